package engine

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// Text returns a file's bytes as UTF-8, heeding a byte order mark if it has one.
// Check, ReadAttempt and GuessPuzzle call it themselves.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(file, 64<<10), unicode.BOMOverride(transform.Nop))
}

// Check judges a file of moves from a start to a goal, in constant memory.
func Check(file io.Reader, start, goal puzzle.Position) Report {
	return judge(file, start, goal, nil)
}

// judge referees a list, and shows each legal move to keep, unless that is nil.
func judge(file io.Reader, start, goal puzzle.Position, keep func(from, to puzzle.Peg) error) Report {
	r := referee{position: start, goal: goal, checked: start, keep: keep}
	r.Fewest = puzzle.Solve(start, goal).Len()
	var err error
	r.Skipped, err = notation.ReadMoves(Text(file), duties(start, goal), r.play)
	r.findWaste()
	if fault, ok := errors.AsType[*notation.LineError](err); ok {
		r.Line, err = fault.Line, fault.Err
	}
	switch {
	case r.illegal != nil && errors.Is(err, r.illegal):
		r.Verdict, r.Reason = Illegal, err
	case err != nil:
		r.Verdict, r.Reason = Unreadable, err
	case r.position != goal:
		r.Verdict, r.Reason = Unfinished, shortfall(start, r.position, goal)
	case r.Moves > r.Fewest:
		r.Verdict = Solved
	default:
		r.Verdict = Optimal
	}
	return r.Report
}

// duties returns the pegs that a list means by source, auxiliary and
// destination: the puzzle's own from tower to tower, and otherwise A, B and C.
func duties(start, goal puzzle.Position) notation.Duties {
	from, leavesAsTower := start.IsTower()
	to, arrivesAsTower := goal.IsTower()
	if leavesAsTower && arrivesAsTower && from != to {
		return notation.Duties{from, puzzle.Third(from, to), to}
	}
	return puzzle.Pegs
}

// shortfall says how the end of a list falls short of the goal.
func shortfall(start, end, goal puzzle.Position) error {
	peg, isTower := end.IsTower()
	if wanted, ok := goal.IsTower(); ok && isTower && end != start {
		return fmt.Errorf("the tower is on %v, and the goal is %v", peg, wanted)
	}
	return fmt.Errorf("it ends %s from the goal", notation.Counted(puzzle.Solve(end, goal).Len(), "move"))
}

// referee makes a list's moves on a board.
type referee struct {
	Report
	position, goal puzzle.Position
	illegal        error
	keep           func(from, to puzzle.Peg) error

	checked puzzle.Position // no move before this position was wasted
	since   []puzzle.Move   // the moves after it
}

// wasteBatch is how many moves pass between two looks at the distance to the goal.
const wasteBatch = 1024

func (r *referee) play(stated puzzle.Move) error {
	move, err := r.position.Legal(stated.From, stated.To)
	if stated.Disk != move.Disk && stated.Disk != puzzle.NoDisk || err != nil {
		r.illegal = cmp.Or(wrongDisk(r.position, stated), err)
		return r.illegal
	}
	if r.keep != nil {
		if err := r.keep(move.From, move.To); err != nil {
			return err
		}
	}
	r.position = r.position.Apply(move)
	if r.Moves++; r.FirstWasted == 0 {
		if r.since = append(r.since, move); len(r.since) == wasteBatch {
			r.findWaste()
		}
	}
	return nil
}

// wrongDisk returns the reason why a move cannot take the disk that it names, or nil.
func wrongDisk(p puzzle.Position, stated puzzle.Move) error {
	switch disk, top := stated.Disk, p.Top(stated.From); {
	case disk > p.Disks():
		return fmt.Errorf("there is no disk %d among %s", disk, notation.Counted(puzzle.Count(p.Disks()), "disk"))
	case disk != puzzle.NoDisk && top != puzzle.NoDisk && disk != top:
		return fmt.Errorf("disk %d is not on top of %v: disk %d is", disk, stated.From, top)
	}
	return nil
}

// findWaste looks for the first wasted move among the latest. No move brings the
// goal more than one nearer, so if they all did together, each of them did, by
// whichever route. Otherwise an attempt replays them one by one.
func (r *referee) findWaste() {
	if r.FirstWasted == 0 && (r.Moves > r.Fewest || puzzle.Solve(r.position, r.goal).Len() != r.Fewest-r.Moves) {
		replay := NewAttempt(r.checked, r.goal)
		for _, move := range r.since {
			_ = replay.add(move.From, move.To) // They were legal the first time.
		}
		wasted, _ := replay.NextWasted(0)
		r.FirstWasted = r.Moves - replay.Len() + wasted
	}
	r.checked, r.since = r.position, r.since[:0]
}
