package notation

import (
	"bytes"
	"cmp"
	"fmt"

	"hanoi/puzzle"
)

const (
	window     = 4 * MaxMoveText // how much of a long line is read at a time
	maxMemoKey = 128             // the longest line whose move is remembered
	maxMemo    = 4096            // how many are
)

var errTooLong = fmt.Errorf("one move's text is longer than the limit of %d KiB", MaxMoveText>>10)

// scanPieces splits text into lines with their ends, and a long line into
// pieces that end between words.
func scanPieces(text []byte, atEOF bool) (int, []byte, error) {
	for i, c := range text[:min(len(text), window)] {
		switch {
		case c > '\r':
		case c == '\r' && i+1 == len(text) && !atEOF:
			return 0, nil, nil // A line feed may follow.
		case c == '\r' && i+1 < len(text) && text[i+1] == '\n':
			return i + 2, text[:i+2], nil
		case c == '\n', c == '\r':
			return i + 1, text[:i+1], nil
		}
	}
	size := 0
	if len(text) >= window {
		size = cmp.Or(bytes.LastIndexAny(text[:window], " \t,;|)]}")+1, window)
	} else if atEOF {
		size = len(text)
	}
	if size == 0 {
		return 0, nil, nil
	}
	return size, text[:size], nil
}

// lineReader cuts the lines of a list into phrases.
type lineReader struct {
	tokenizer
	list     sequence
	columns  columns
	wrapped  bool                   // the line goes on until a bracket closes, as in indented JSON
	inSeries bool                   // the line holds several moves
	scratch  phrase                 // a copy of the tokens, to interpret
	memo     map[string]puzzle.Move // a list repeats a few lines: each is parsed once
}

// read takes in a line, or a piece of a long one.
func (r *lineReader) read(piece []byte) error {
	fresh := len(r.tokens) == 0 && r.list.isSteady()
	if fresh {
		if move, ok := r.memo[string(piece)]; ok {
			r.line++
			return onLine(r.line-1, r.list.use(move))
		}
	}
	before := r.list.moves
	ended, err := r.take(piece)
	if ended && fresh && r.list.moves == before+1 && r.list.isSteady() && len(piece) <= maxMemoKey && len(r.memo) < maxMemo {
		r.memo[string(piece)] = r.list.last
	}
	return err
}

// take tokenizes a piece, parses as much as can be, and reports whether that
// was all of its line.
func (r *lineReader) take(piece []byte) (ended bool, err error) {
	known := len(r.tokens)
	if err := r.scan(piece); err != nil {
		return false, onLine(r.line, err)
	}
	added := phrase(r.tokens[known:])
	r.wrapped = r.wrapped && !added.has(closing) || len(added) > 0 && added[len(added)-1].kind == opening
	if end := piece[len(piece)-1]; end == '\n' || end == '\r' {
		if ended = !r.wrapped; r.wrapped {
			r.add(token{kind: separator})
		}
		r.line++
	}
	if ended || len(r.tokens) > 0 && r.offset-r.tokens[0].offset >= window {
		err = r.parse(!ended)
	}
	return ended, err
}

// parse reads the moves in the tokens. If more of the line is to come, it keeps
// the last tokens, whose meaning may depend on it.
func (r *lineReader) parse(more bool) error {
	r.scratch = append(r.scratch[:0], r.tokens...)
	line := r.scratch
	rest, err := r.parseLine(line, more)
	r.tokens = append(r.tokens[:0], r.tokens[len(line)-len(rest):]...)
	r.inSeries = r.inSeries && more
	return err
}

func (r *lineReader) parseLine(line phrase, more bool) (rest phrase, err error) {
	if line.isBlank() {
		return nil, nil
	}
	if r.list.moves == 0 && !more {
		if header := line.header(); header != nil {
			r.columns = header
			return nil, nil
		}
	}
	if r.columns != nil {
		r.columns.apply(line)
	}
	if line.interpret(); line.showsPegs() && !more {
		r.list.skip(line, errPicture)
		return nil, nil
	}
	numbered := !line.has(pegName)
	for err == nil && !line.isBlank() {
		if more && r.offset-line[0].offset < window/2 {
			return line, nil
		}
		move, rest, another := line.cut(numbered)
		if !another && more {
			return nil, onLine(line[0].line, errTooLong)
		}
		if !another && (!r.inSeries || !rest.isForeign()) { // The rest belongs to this move, unless it sums up a series.
			move, rest = line, nil
		}
		first := !r.inSeries
		r.inSeries = r.inSeries || another
		err, line = r.list.add(move, r.inSeries), rest
		if first && !more && r.list.stray != nil { // A line that begins as prose is prose to its end.
			break
		}
	}
	return nil, err
}
