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

// judge referees a list, and adds its legal moves to kept, unless that is nil.
func judge(file io.Reader, start, goal puzzle.Position, kept *Attempt) Report {
	r := referee{position: start, goal: goal, checked: puzzle.Solve(start, goal), kept: kept}
	r.Fewest = r.checked.Len()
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
	if peg, wanted, ok := OnWrongPeg(start, end, goal); ok {
		return fmt.Errorf("the tower is on %v, and the goal is %v", peg, wanted)
	}
	return fmt.Errorf("it ends %s from the goal", notation.Counted(puzzle.Solve(end, goal).Len(), "move"))
}

// OnWrongPeg reports whether moves from start have built a tower on one peg when
// the goal is a tower on another.
func OnWrongPeg(start, end, goal puzzle.Position) (peg, wanted puzzle.Peg, ok bool) {
	peg, built := end.IsTower()
	wanted, asked := goal.IsTower()
	return peg, wanted, built && asked && peg != wanted && end != start
}

// referee makes a list's moves on a board.
type referee struct {
	Report
	position, goal puzzle.Position
	illegal        error
	kept           *Attempt

	checked puzzle.Solution // the way to the goal, at the last look for waste
	since   []puzzle.Move   // the moves after that look
}

// wasteBatch is how many moves pass between two looks at the distance to the goal.
const wasteBatch = 1024

func (r *referee) play(stated puzzle.Move) error {
	move, err := r.position.Legal(stated.From, stated.To)
	if stated.Disk != move.Disk && stated.Disk != puzzle.NoDisk || err != nil {
		r.illegal = cmp.Or(wrongDisk(r.position, stated), err)
		return r.illegal
	}
	if r.kept != nil && r.Moves == MaxAttempt {
		return fmt.Errorf("the list is longer than the limit of %s", notation.Counted(MaxAttempt, "move"))
	}
	r.position = r.position.Apply(move)
	if r.Moves++; r.FirstWasted == 0 || r.kept != nil {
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

// findWaste looks for wasted moves among the latest. No move brings the goal
// more than one nearer, so if they all did together, each of them did, by
// whichever route. Otherwise an attempt replays them one by one.
func (r *referee) findWaste() {
	way, made := puzzle.Solve(r.position, r.goal), puzzle.Count(len(r.since))
	perfect := made <= r.checked.Len() && way.Len() == r.checked.Len()-made
	if !perfect && r.FirstWasted == 0 {
		replay := NewAttempt(r.checked.Start(), r.goal)
		replay.add(r.since, false)
		wasted, _ := replay.NextWasted(0)
		r.FirstWasted = r.Moves - made + wasted
	}
	if r.kept != nil {
		r.kept.add(r.since, perfect)
	}
	r.checked, r.since = way, r.since[:0]
}
