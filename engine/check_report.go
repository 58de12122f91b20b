package engine

import (
	"fmt"
	"strings"

	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// Verdict is what a move list amounts to.
type Verdict int

// The verdicts, from best to worst.
const (
	Optimal    Verdict = iota // it ends on the goal, in the fewest moves
	Solved                    // it ends on the goal
	Unfinished                // it is legal, but ends elsewhere
	Illegal                   // one of its moves breaks the rules
	Unreadable                // it is not a list of moves
)

var verdictNames = []string{"optimal", "solved", "unfinished", "illegal", "unreadable"}

// String returns the verdict's name in JSON.
func (v Verdict) String() string { return verdictNames[v] }

// Report is the judgement of a move list.
type Report struct {
	Verdict     Verdict
	Moves       puzzle.Count  // the legal moves read
	Fewest      puzzle.Count  // the length of the shortest solution
	FirstWasted puzzle.Count  // the first move that failed to bring the goal nearer, or 0
	Line        notation.Line // where the list became illegal or unreadable, or 0
	Reason      error         // why it does not solve the puzzle, or nil
	Skipped     notation.Skipped
}

// String returns the report in plain words.
func (r Report) String() string {
	moves, where := notation.Counted(r.Moves, "move"), ""
	if r.Line != 0 {
		where = fmt.Sprintf(" at line %d", r.Line)
	}
	var finding error
	switch r.Verdict {
	case Optimal:
		finding = fmt.Errorf("optimal: solved in %s", moves)
	case Solved:
		finding = fmt.Errorf("solved in %s, where %s would do: move %s is the first wasted",
			moves, notation.Grouped(r.Fewest), notation.Grouped(r.FirstWasted))
	case Unfinished:
		finding = fmt.Errorf("unfinished after %s: %w", moves, r.Reason)
	case Illegal:
		finding = fmt.Errorf("illegal%s, move %s: %w", where, notation.Grouped(r.Moves+1), r.Reason)
	case Unreadable:
		return notation.Sentence(fmt.Errorf("unreadable%s: %w", where, r.Reason))
	}
	return notation.Sentence(finding) + r.skippedLines()
}

func (r Report) skippedLines() string {
	var places []string
	if r.Skipped.Before > 0 {
		places = append(places, notation.Counted(r.Skipped.Before, "line")+" before the first move")
	}
	if r.Skipped.After > 0 {
		places = append(places, notation.Counted(r.Skipped.After, "line")+" after the last move")
	}
	if places == nil {
		return ""
	}
	return " Skipped " + strings.Join(places, " and ") + "."
}
