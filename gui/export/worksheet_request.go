package export

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"hanoi/engine"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// The limits of a worksheet.
const (
	MaxPuzzles                    = 500
	maxTitle                      = 120 // characters
	MaxWorksheetDisks puzzle.Disk = 12
)

// What a worksheet's fields hold if they are not given.
const (
	DefaultPuzzles = "30"
	DefaultCount   = "11"
	DefaultGoal    = "C"
	DefaultTitle   = "Tower of Hanoi"
)

// WorksheetRequest is a worksheet as someone typed it; an empty field was not
// given. Of the scene's fields, Count, To, Disks and Sizes apply.
type WorksheetRequest struct {
	Request              engine.Request
	Puzzles, Seed, Title string
}

// Worksheet chooses the puzzles, or returns the reason why it cannot.
func (r WorksheetRequest) Worksheet() (Worksheet, error) {
	pool, poolErr := r.pool()
	wanted, wantedErr := r.puzzles()
	seed, seedErr := r.seed()
	title, titleErr := r.title()
	if err := cmp.Or(poolErr, wantedErr, seedErr, titleErr); err != nil {
		return Worksheet{}, err
	}
	starts, err := pool.choose(wanted, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		return Worksheet{}, err
	}
	sheet := Worksheet{Title: title, Seed: seed, Count: pool.count}
	for _, start := range starts {
		sheet.Puzzles = append(sheet.Puzzles, puzzle.Solve(start, puzzle.Tower(start.Disks(), pool.target.Peg(start))))
	}
	return sheet, nil
}

// pool returns the positions that the scene's fields allow.
func (r WorksheetRequest) pool() (pool, error) {
	request := r.Request
	if request.From != "" || request.Answer != "" || request.At != "" {
		return pool{}, errors.New("a worksheet chooses its own starts: leave out --from, --answer and --at")
	}
	request.Count, request.To = cmp.Or(request.Count, DefaultCount), cmp.Or(request.To, DefaultGoal)
	scene, err := request.Scene()
	if err != nil {
		return pool{}, err
	}
	target, _ := scene.Target() // A count with a custom goal has been refused.
	count := scene.Solution().Len()
	p := pool{count: count, target: target, fewest: target.DisksFor(count), most: MaxWorksheetDisks}
	if request.SaysDisks() {
		p.fewest, p.most = scene.Disks(), scene.Disks()
	}
	if request.Sizes != "" {
		p.sizes = scene.Start.Sizes()
	}
	switch {
	case count == 0:
		return pool{}, &engine.FieldError{Field: "count", Err: errors.New("a puzzle needs at least 1 move")}
	case p.fewest > MaxWorksheetDisks:
		return pool{}, fmt.Errorf("these puzzles would have %d disks, and a worksheet's limit is %d", p.fewest, MaxWorksheetDisks)
	}
	return p, nil
}

func (r WorksheetRequest) puzzles() (int, error) {
	puzzles, err := notation.ParseCount(cmp.Or(r.Puzzles, DefaultPuzzles))
	if err == nil && (puzzles < 1 || puzzles > MaxPuzzles) {
		err = fmt.Errorf("a worksheet holds from 1 to %d puzzles, not %s", MaxPuzzles, notation.Grouped(puzzles))
	}
	if err != nil {
		return 0, &engine.FieldError{Field: "puzzles", Err: err}
	}
	return int(puzzles), nil
}

func (r WorksheetRequest) title() (string, error) {
	title := cmp.Or(strings.TrimSpace(strings.ToValidUTF8(r.Title, "?")), DefaultTitle)
	if utf8.RuneCountInString(title) > maxTitle {
		return "", &engine.FieldError{Field: "title", Err: fmt.Errorf("the title is longer than the limit of %d characters", maxTitle)}
	}
	return title, nil
}

// seed returns the given seed, or a random one that is short enough to type again.
func (r WorksheetRequest) seed() (uint64, error) {
	if r.Seed == "" {
		return rand.Uint64N(1e6), nil
	}
	seed, err := notation.ParseCount(r.Seed)
	if err != nil {
		return 0, &engine.FieldError{Field: "seed", Err: err}
	}
	return uint64(seed), nil
}
