package lesson

import (
	"errors"
	"fmt"
	"strings"

	"hanoi/engine"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

const (
	maxAttempt   = MaxBytes / puzzle.Count(len("AC ")) // no file has room for more moves
	movesPerLine = 25
)

// attemptText returns an attempt's moves as pairs of pegs: "AC AB CB".
func attemptText(attempt *engine.Attempt) string {
	var text strings.Builder
	written := 0
	for move := range attempt.Moves(0) {
		gap := " "
		if written++; written%movesPerLine == 0 {
			gap = "\n"
		}
		text.WriteString(move.From.String() + move.To.String() + gap)
	}
	return strings.TrimSpace(text.String())
}

// parseAttempt reads a list of legal moves, with nothing before or after it.
func parseAttempt(moves string, setup engine.Setup) (*engine.Attempt, error) {
	if strings.TrimSpace(moves) == "" {
		return engine.NewAttempt(setup.Start, setup.Goal), nil
	}
	attempt, report := engine.ReadAttempt(strings.NewReader(moves), setup.Start, setup.Goal)
	switch {
	case report.Verdict == engine.Unreadable:
		return nil, report.Reason
	case report.Verdict == engine.Illegal:
		return nil, fmt.Errorf("move %s is illegal: %w", notation.Grouped(report.Moves+1), report.Reason)
	case report.Skipped != notation.Skipped{}:
		return nil, errors.New("there is text before or after the moves")
	}
	return attempt, nil
}
