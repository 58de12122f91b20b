package export

import (
	"context"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"hanoi/gui/picture"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// Worksheet is a puzzle for each student, all Count moves long.
type Worksheet struct {
	Title   string
	Seed    uint64 // chose the puzzles
	Count   puzzle.Count
	Puzzles []puzzle.Solution
}

// The most moves that there is room to write.
const (
	halfPageMoves  puzzle.Count = 20
	wholePageMoves puzzle.Count = 64
)

//go:embed worksheet.html
var worksheetHTML string

var worksheetPage = template.Must(template.New("").Funcs(template.FuncMap{"counted": notation.Counted}).Parse(worksheetHTML))

// page is what worksheet.html is filled with.
type page struct {
	Worksheet
	Asked    puzzle.Count // how many of the moves to write down
	HalfPage bool
	Cards    []card
}

// card is one student's puzzle, and its answer.
type card struct {
	Number  int
	Start   puzzle.Position
	Goal    puzzle.Peg
	Picture template.HTML
	Moves   string
}

// Save writes the puzzles and their key as one HTML file that needs no other.
// It reports progress as Job.Save does.
func (w Worksheet) Save(ctx context.Context, path string, progress func(done float64)) error {
	return save(ctx, path, progress, func(out output) error {
		p := page{Worksheet: w, Asked: min(w.Count, wholePageMoves), HalfPage: w.Count <= halfPageMoves}
		for i, solution := range w.Puzzles {
			if err := out.reached(float64(i) / float64(len(w.Puzzles))); err != nil {
				return err
			}
			p.Cards = append(p.Cards, card{
				Number: i + 1, Start: solution.Start(), Goal: solution.Goal().Peg(1),
				Picture: puzzlePicture(solution), Moves: firstMoves(solution, p.Asked),
			})
		}
		return worksheetPage.Execute(out, p)
	})
}

// puzzlePicture returns the start of a solution, drawn for white paper.
func puzzlePicture(s puzzle.Solution) template.HTML {
	paper := picture.Light
	paper.Stage = paper.Card
	d := picture.NewDrawing(780, 220, 4, paper)
	area := d.Bounds.Inset(1, 0)
	area.CutTop(-36) // Nothing flies, so the lane may lie off the paper.
	board := picture.NewBoard(picture.NewLayout(area, s.Start().Disks(), d.Scale), s.Start(), s.Goal())
	board.Captions = [3]string{}
	d.Board(&board)
	return template.HTML(svg(d))
}

// firstMoves returns moves such as "1 A→C", which a line break cannot part.
func firstMoves(s puzzle.Solution, moves puzzle.Count) string {
	texts := make([]string, moves)
	for k := range moves {
		move := s.Move(k + 1)
		texts[k] = fmt.Sprintf("%d\u00a0%v→%v", move.Disk, move.From, move.To)
	}
	return strings.Join(texts, ", ")
}
