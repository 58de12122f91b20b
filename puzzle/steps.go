package puzzle

import "iter"

// Step is a run of moves that is shown as one motion: either a single move, or
// all that the smallest disks do between two moves of larger ones.
type Step struct {
	Before, After Position
	Moves         Count
	Block         Disk // disks 1 to Block travel together; 0 for a single move
}

// Steps yields the solution from move k on, with the disks up to block taken
// together. With a block of 0, each move is a step.
func (s Solution) Steps(k Count, block Disk) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		list, p := s.List(k, 0), s.After(k)
		for len(list) > 0 {
			step := Step{Before: p}
			for more := true; more; {
				done := list.Next(block)
				p = done.Apply(p)
				step.Moves += done.Moves()
				step.Block = max(step.Block, done.Disk)
				// A tower can always begin with a small disk; a single disk may not be one.
				more = done.Disk <= block && len(list) > 0 && (list.Top().IsTower() || list.Top().Disk <= block)
			}
			step.After = p
			if step.Moves == 1 {
				step.Block = 0
			}
			if !yield(step) {
				return
			}
		}
	}
}
