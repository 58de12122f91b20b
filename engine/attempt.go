package engine

import (
	"fmt"
	"iter"
	"slices"
	"sort"

	"hanoi/puzzle"
)

// MaxAttempt is the most moves that an attempt holds.
const MaxAttempt = 1 << 24

// Attempt is a start and the moves made from it, by hand or by someone's
// program. It never changes: With returns a longer one that shares its memory.
type Attempt struct {
	goal   puzzle.Position
	moves  []record
	marks  []mark // marks[i] is the state after i*markEvery moves
	end    mark
	left   puzzle.Count // the fewest moves from the end to the goal
	stored *int         // how many moves the memory under moves holds
}

// markEvery bounds the moves that a seek has to replay.
const markEvery = 128

type mark struct {
	position puzzle.Position
	wasted   puzzle.Count
}

// record is a move in one byte: two bits for each peg, and one if it is wasted.
type record uint8

const wastedBit record = 1 << 4

func (r record) pegs() (from, to puzzle.Peg) { return puzzle.Peg(r >> 2 & 3), puzzle.Peg(r & 3) }

func (m mark) then(r record) mark {
	from, to := r.pegs()
	return mark{m.position.With(m.position.Top(from), to), m.wasted + puzzle.Count(r/wastedBit)}
}

// NewAttempt returns an attempt with no moves yet.
func NewAttempt(start, goal puzzle.Position) *Attempt {
	begin := mark{position: start}
	return &Attempt{goal: goal, marks: []mark{begin}, end: begin, left: puzzle.Solve(start, goal).Len(), stored: new(int)}
}

// With returns the attempt with one more move, or the reason why it is refused.
func (a *Attempt) With(from, to puzzle.Peg) (*Attempt, error) {
	move, err := a.end.position.Legal(from, to)
	if err != nil {
		return nil, err
	}
	if len(a.moves) == MaxAttempt {
		return nil, fmt.Errorf("an attempt holds at most %d moves", MaxAttempt)
	}
	longer := *a
	if *a.stored != len(a.moves) { // Another attempt went on from here.
		longer.moves, longer.marks, longer.stored = slices.Clone(a.moves), slices.Clone(a.marks), new(int)
	}
	longer.add([]puzzle.Move{move}, false)
	return &longer, nil
}

// add makes legal moves in place, on an attempt that nobody else has seen yet.
// If they are known to be perfect, the distance need not be measured after each.
func (a *Attempt) add(moves []puzzle.Move, perfect bool) {
	for _, move := range moves {
		left := a.left - 1
		if !perfect {
			left = puzzle.Solve(a.end.position.Apply(move), a.goal).Len()
		}
		r := record(move.From<<2 | move.To)
		if left >= a.left {
			r |= wastedBit
		}
		a.moves, a.end, a.left = append(a.moves, r), a.end.then(r), left
		if *a.stored = len(a.moves); len(a.moves)%markEvery == 0 {
			a.marks = append(a.marks, a.end)
		}
	}
}

// Until returns the attempt cut off after k moves.
func (a *Attempt) Until(k puzzle.Count) *Attempt {
	end := a.markAt(k)
	return &Attempt{a.goal, a.moves[:k], a.marks[:k/markEvery+1], end, puzzle.Solve(end.position, a.goal).Len(), a.stored}
}

func (a *Attempt) markAt(k puzzle.Count) mark {
	m := a.marks[k/markEvery]
	for _, r := range a.moves[k-k%markEvery : k] {
		m = m.then(r)
	}
	return m
}

// Len returns the number of moves made.
func (a *Attempt) Len() puzzle.Count { return puzzle.Count(len(a.moves)) }

// End returns the position after the last move.
func (a *Attempt) End() puzzle.Position { return a.end.position }

// Solved reports whether the attempt ends on its goal.
func (a *Attempt) Solved() bool { return a.left == 0 }

// Fewest returns the length of the shortest way from the attempt's start.
func (a *Attempt) Fewest() puzzle.Count { return puzzle.Solve(a.After(0), a.goal).Len() }

// After returns the position after k moves.
func (a *Attempt) After(k puzzle.Count) puzzle.Position { return a.markAt(k).position }

// Move returns move k, counted from 1.
func (a *Attempt) Move(k puzzle.Count) puzzle.Move { return a.After(k - 1).MoveTo(a.After(k)) }

// Moves yields the moves that follow move k.
func (a *Attempt) Moves(k puzzle.Count) iter.Seq[puzzle.Move] {
	return func(yield func(puzzle.Move) bool) {
		p := a.After(k)
		for _, r := range a.moves[k:] {
			from, to := r.pegs()
			move := puzzle.Move{Disk: p.Top(from), From: from, To: to}
			if p = p.Apply(move); !yield(move) {
				return
			}
		}
	}
}

// IsWasted reports whether move k failed to bring the goal nearer.
func (a *Attempt) IsWasted(k puzzle.Count) bool { return a.moves[k-1]&wastedBit != 0 }

// Cost returns how many moves are lost by move k: 1 if it leaves the goal as far
// away as it was, and 2 if it leads further off. The costs add up to the excess.
func (a *Attempt) Cost(k puzzle.Count) puzzle.Count {
	return 1 + puzzle.Solve(a.After(k), a.goal).Len() - puzzle.Solve(a.After(k-1), a.goal).Len()
}

// WrongTower reports whether the moves after move k take the shortest way to a
// tower that is neither the start nor the goal, and on which peg.
func (a *Attempt) WrongTower(k puzzle.Count) (puzzle.Peg, bool) {
	here := a.After(k)
	for _, peg := range puzzle.Pegs {
		tower, way := puzzle.Tower(here.Disks(), peg), here.Distance(peg)
		if way > 0 && way <= a.Len()-k && a.After(k+way) == tower && tower != a.goal && tower != a.After(0) {
			return peg, true
		}
	}
	return 0, false
}

// Wasted returns how many of the first k moves are wasted.
func (a *Attempt) Wasted(k puzzle.Count) puzzle.Count { return a.markAt(k).wasted }

// NextWasted returns the number of the first wasted move after move k, if any.
func (a *Attempt) NextWasted(k puzzle.Count) (puzzle.Count, bool) {
	before := a.Wasted(k)
	next := sort.Search(len(a.moves)+1, func(i int) bool { return a.Wasted(puzzle.Count(i)) > before })
	return puzzle.Count(next), next <= len(a.moves)
}

// steps groups the moves as a solution's are, except that small disks may
// wander for ever, so a step also ends after a tower's worth of moves.
func (a *Attempt) steps(k puzzle.Count, direction Direction, block puzzle.Disk) iter.Seq[puzzle.Step] {
	return func(yield func(puzzle.Step) bool) {
		p, longest := a.After(k), puzzle.TowerMoves(block)
		if block >= p.Disks() {
			longest = block.Weight() // No larger disk will take the other half of the time.
		}
		for k != direction.end(a) {
			step := puzzle.Step{Before: p}
			for more := true; more && k != direction.end(a); {
				move := a.moveFrom(p, k, direction)
				if move.Disk > block && step.Moves > 0 {
					break
				}
				p, k = p.Apply(move), direction.from(k, 1)
				step.Moves++
				step.Block = max(step.Block, move.Disk)
				more = move.Disk <= block && step.Moves < longest
			}
			if step.After = p; step.Moves == 1 {
				step.Block = 0
			}
			if !yield(step) {
				return
			}
		}
	}
}

// moveFrom returns the move that leaves p, the position after k moves.
func (a *Attempt) moveFrom(p puzzle.Position, k puzzle.Count, direction Direction) puzzle.Move {
	if direction == Backward {
		to, from := a.moves[k-1].pegs()
		return puzzle.Move{Disk: p.Top(from), From: from, To: to}
	}
	from, to := a.moves[k].pegs()
	return puzzle.Move{Disk: p.Top(from), From: from, To: to}
}
