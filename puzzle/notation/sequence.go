package notation

import (
	"errors"
	"fmt"

	"hanoi/puzzle"
)

// sequence turns the phrases of a list into its moves.
type sequence struct {
	use       func(puzzle.Move) error
	moves     puzzle.Count // how many phrases were moves
	last      puzzle.Move
	sample    []statement // the first moves, until they settle the numbering
	numbering *numbering
	named     bool // the moves have called their pegs by name

	skipped     Skipped
	lastSkipped Line
	stray       *LineError // why the first line since the last move is not one
}

// isSteady reports whether the next move would go straight to use.
func (q *sequence) isSteady() bool { return q.numbering != nil && q.stray == nil }

// add takes in a phrase that is one move or none.
func (q *sequence) add(p phrase, inSeries bool) error {
	line := p.line()
	s, err := p.statement(inSeries)
	if err == nil && q.named && s.isBare() {
		err = errNumbers
	}
	if err == nil && !q.named && s.from.kind == pegName {
		q.beginNamed()
	}
	_, otherText := errors.AsType[notAMove](err)
	switch {
	case p[len(p)-1].offset-p[0].offset >= MaxMoveText:
		return onLine(line, errTooLong)
	case otherText:
		q.skip(p, err)
		return nil
	case err != nil:
		return onLine(line, err)
	case q.stray != nil && q.moves > 0:
		return onLine(q.stray.Line, fmt.Errorf("this line stands between moves but is not one: %w", q.stray.Err))
	}
	q.moves, q.stray = q.moves+1, nil
	if q.numbering != nil {
		return q.deliver(&s)
	}
	if q.sample = append(q.sample, s); len(q.sample) < sampleMoves {
		return nil
	}
	return q.settle()
}

// beginNamed notes that the list names its pegs, so that a lone "2 3" before it
// was a title: the disks and the moves, perhaps.
func (q *sequence) beginNamed() {
	if q.named = true; q.moves == 1 && q.sample[0].isBare() {
		q.moves, q.sample = 0, nil
		q.skipped = Skipped{Before: q.skipped.Before + 1 + q.skipped.After}
	}
}

// settle decides the numbering, unless that is done, and delivers the sample.
func (q *sequence) settle() error {
	if q.numbering != nil {
		return nil
	}
	q.numbering = new(numberingOf(q.sample))
	for i := range q.sample {
		if err := q.deliver(&q.sample[i]); err != nil {
			return err
		}
	}
	return nil
}

func (q *sequence) deliver(s *statement) (err error) {
	if q.last, err = q.numbering.move(s); err == nil {
		err = q.use(q.last)
	}
	return onLine(s.from.line, err)
}

// skip notes text that is not a move. It is a fault only if a move follows.
func (q *sequence) skip(p phrase, cause error) {
	line := p.line()
	if q.stray == nil || q.moves == 0 && errors.Is(q.stray.Err, errProse) {
		q.stray = &LineError{line, cause}
	}
	switch {
	case line == q.lastSkipped:
	case q.moves == 0:
		q.skipped.Before++
	default:
		q.skipped.After++
	}
	q.lastSkipped = line
}

// noMoves returns the error for a list without moves, with the first line that
// came near to being one.
func (q *sequence) noMoves() error {
	if q.stray == nil || errors.Is(q.stray.Err, errProse) {
		return errors.New("no moves found")
	}
	return onLine(q.stray.Line, fmt.Errorf("no moves found: %w", q.stray.Err))
}
