package export

import (
	"fmt"
	"math/rand/v2"

	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// pool is the positions from which a worksheet's puzzles are drawn.
type pool struct {
	count        puzzle.Count
	target       puzzle.Target
	fewest, most puzzle.Disk
	sizes        puzzle.Sizes // all zero if any will do
}

// choose returns different positions in a random order, with as few disks as
// give enough. Each number of disks has equally many positions, two to the power
// of the count's 1 bits for each peg, so a large class gets more than one number.
func (p pool) choose(wanted int, random *rand.Rand) ([]puzzle.Position, error) {
	var chosen []puzzle.Position
	for disks := p.fewest; disks <= p.most && len(chosen) < wanted; disks++ {
		all := shuffled(p.positions(disks), random)
		chosen = append(chosen, all[:min(len(all), wanted-len(chosen))]...)
	}
	if len(chosen) < wanted {
		return nil, p.tooFew(len(chosen), wanted)
	}
	return shuffled(chosen, random), nil
}

func shuffled(positions []puzzle.Position, random *rand.Rand) []puzzle.Position {
	random.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	return positions
}

// positions returns all that have a number of disks.
func (p pool) positions(disks puzzle.Disk) []puzzle.Position {
	var all []puzzle.Position
	question := puzzle.Question{Disks: disks, Count: p.count, Target: p.target}
	for onA := range disks + 1 {
		for onB := range disks - onA + 1 {
			if sizes := (puzzle.Sizes{onA, onB, disks - onA - onB}); sizes == p.sizes || p.sizes.Total() == 0 {
				answers := question.Answers(sizes)
				for i := range answers.Len() {
					all = append(all, answers.At(i+1))
				}
			}
		}
	}
	return all
}

func (p pool) tooFew(found, wanted int) error {
	kind, cure := notation.Counted(puzzle.Count(p.most), "disk"), "choose a count with more 1s in binary"
	switch {
	case p.sizes.Total() > 0:
		kind, cure = "sizes "+notation.Sizes(p.sizes), "leave out the sizes"
	case p.fewest < p.most:
		kind = "up to " + kind
	}
	return fmt.Errorf("there are not %d different puzzles of %s with %s, only %d: ask for fewer, or %s",
		wanted, notation.Counted(p.count, "move"), kind, found, cure)
}
