package notation

import (
	"fmt"
	"slices"

	"hanoi/puzzle"
)

// sampleMoves is how many moves settle a list's numbering.
const sampleMoves = 8

// numbering is what the numbers in a list mean.
type numbering struct {
	firstPeg  uint64 // the number of peg A
	firstDisk uint64 // the number of the smallest disk
	disk      int    // which of a statement's bare numbers is its disk, or -1
}

// numberingOf returns the numbering that a list's first moves use.
func numberingOf(sample []statement) numbering {
	n := numbering{firstPeg: 1, firstDisk: 1}
	isZero := func(t token) bool { return t.kind == number && t.number == 0 }
	if slices.ContainsFunc(sample, func(s statement) bool { return isZero(s.from) || isZero(s.to) }) {
		n.firstPeg = 0
	}
	if countsSteps(sample) {
		if n.disk = 1; sample[len(sample)-1].numbers[1].kind != number {
			n.disk = -1
		}
	}
	if slices.ContainsFunc(sample, func(s statement) bool { return isZero(s.disk) }) {
		n.firstDisk = 0
	}
	return n
}

// countsSteps reports whether the last bare numbers go up by one from each move
// to the next. Disks never do that three times running: after disks d and d+1
// have moved, disk d+2 has nowhere to go. Fewer numbers must look like "1.".
func countsSteps(sample []statement) bool {
	var steps []token
	for _, s := range sample {
		if step := s.numbers[0]; step.kind == number && len(steps) < 3 {
			steps = append(steps, step)
		}
	}
	for i, step := range steps {
		if step.number != steps[0].number+uint64(i) {
			return false
		}
	}
	return len(steps) == 3 || len(steps) > 0 && steps[0].ordinal && steps[0].number <= 1
}

// move returns the move that a statement means, with NoDisk if it names none.
func (n numbering) move(s *statement) (puzzle.Move, error) {
	from, err := n.peg(s.from)
	if err != nil {
		return puzzle.Move{}, err
	}
	to, err := n.peg(s.to)
	if err != nil {
		return puzzle.Move{}, err
	}
	disk := s.disk
	if disk.kind != number && n.disk >= 0 {
		disk = s.numbers[n.disk]
	}
	if disk.kind != number {
		return puzzle.Move{From: from, To: to}, nil
	}
	if disk.number-n.firstDisk >= uint64(puzzle.MaxDisks) {
		return puzzle.Move{}, noSuchDisk(fmt.Sprint(disk.number))
	}
	return puzzle.Move{Disk: puzzle.Disk(disk.number-n.firstDisk) + 1, From: from, To: to}, nil
}

func (n numbering) peg(t token) (puzzle.Peg, error) {
	switch {
	case t.kind != number:
		return t.peg, nil
	case t.number-n.firstPeg > uint64(puzzle.C):
		return 0, fmt.Errorf("there is no peg %d: the first moves number the pegs from %d to %d", t.number, n.firstPeg, n.firstPeg+2)
	}
	return puzzle.Peg(t.number - n.firstPeg), nil
}
