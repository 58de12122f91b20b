package notation

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"hanoi/puzzle"
)

// ErrHowManyDisks is the error for a position that needs the number of disks.
var ErrHowManyDisks = errors.New("the position does not say how many disks there are")

// ParsePosition reads a peg ("B"), a word ("AABC"), lists by peg ("C: 1; B: 2")
// or stacks ("[[3,2],[1],[]]") of some disks, or of any number given NoDisk.
func ParsePosition(text string, disks puzzle.Disk) (puzzle.Position, error) {
	text, err := tidy("position", text)
	switch {
	case err != nil:
		return puzzle.Position{}, err
	case pegLabel.MatchString(text):
		return parseLists(text, disks)
	case !strings.ContainsFunc(text, unicode.IsLetter) && innerBrackets.MatchString(text):
		return parseStacks(text, disks)
	}
	return parseWord(text, disks)
}

// parseWord reads a letter for each disk, largest first, or one for them all.
func parseWord(text string, disks puzzle.Disk) (puzzle.Position, error) {
	pegs, err := wordPegs(text)
	switch n := puzzle.Disk(len(pegs)); {
	case err != nil:
		return puzzle.Position{}, err
	case n > puzzle.MaxDisks:
		return puzzle.Position{}, fmt.Errorf("the position has %d disks, and the limit is %d", n, puzzle.MaxDisks)
	case n == 1 && disks == puzzle.NoDisk:
		return puzzle.Position{}, ErrHowManyDisks
	case n == 1:
		return puzzle.Tower(disks, pegs[0]), nil
	case n != disks && disks != puzzle.NoDisk:
		return puzzle.Position{}, wrongDisks(n, disks)
	}
	p := puzzle.Tower(puzzle.Disk(len(pegs)), puzzle.A)
	for i, peg := range pegs {
		p = p.With(p.Disks()-puzzle.Disk(i), peg)
	}
	return p, nil
}

func wordPegs(text string) ([]puzzle.Peg, error) {
	if !strings.ContainsFunc(text, unicode.IsLetter) && strings.ContainsFunc(text, unicode.IsDigit) {
		return nil, errors.New("digits do not say which end is the largest disk: use the letters A, B and C, largest disk first")
	}
	var pegs []puzzle.Peg
	for _, r := range text {
		if peg, ok := pegOfLetter(r); ok {
			pegs = append(pegs, peg)
		} else if !isFiller(r) {
			return nil, fmt.Errorf("%s is not a position: %q is none of the pegs A, B and C", quote(text), r)
		}
	}
	if len(pegs) == 0 {
		return nil, fmt.Errorf("%s is not a position: it names no peg", quote(text))
	}
	return pegs, nil
}

// pegOfLetter returns the peg that a letter of either case names.
func pegOfLetter(r rune) (puzzle.Peg, bool) {
	r |= 'a' - 'A'
	return puzzle.Peg(r - 'a'), 'a' <= r && r <= 'c'
}

// isFiller reports whether r only separates or encloses the parts of a position.
func isFiller(r rune) bool { return strings.ContainsRune(" \n,;|/'\"`()[]{}", r) }

func wrongDisks(found, wanted puzzle.Disk) error {
	return fmt.Errorf("the position has %s, not %d", Counted(puzzle.Count(found), "disk"), wanted)
}
