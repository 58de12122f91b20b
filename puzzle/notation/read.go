package notation

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"hanoi/puzzle"
)

// MaxMoveText is the most bytes in the text of one move.
const MaxMoveText = 1 << 10

// Line is the number of a line of text, from 1.
type Line int64

// LineError is a fault on one line of a move list.
type LineError struct {
	Line Line
	Err  error
}

// Error returns the line's number and its fault.
func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the fault alone.
func (e *LineError) Unwrap() error { return e.Err }

// Duties holds the pegs that a list calls source, auxiliary and destination.
type Duties [3]puzzle.Peg

// Skipped counts the lines that are not moves, before the first move and after
// the last.
type Skipped struct{ Before, After puzzle.Count }

// onLine returns err, unless it is nil, as a fault on a line.
func onLine(line Line, err error) error {
	if err == nil {
		return nil
	}
	return &LineError{line, err}
}

// ReadMoves calls use with each move of a list, in constant memory. A move that
// names no disk has NoDisk. It stops at the first fault in the text or error
// from use, and returns that as a *LineError.
//
// Every list goes through the same stages, each with a file:
//
//	lines.go      takes the text a line at a time, and a long line in pieces
//	tokens.go     splits that into numbers, marks and the words of vocabulary.go
//	columns.go    gives the tokens roles by a table's header
//	phrase.go     gives them roles by the words around them, and cuts out moves
//	statement.go  reads one move, or says why the text is none
//	sequence.go   tells titles and totals from faults between the moves
//	numbering.go  settles what the numbers mean
func ReadMoves(text io.Reader, duties Duties, use func(puzzle.Move) error) (Skipped, error) {
	r := lineReader{tokenizer: tokenizer{duties: duties, line: 1}, list: sequence{use: use}, memo: map[string]puzzle.Move{}}
	pieces := bufio.NewScanner(text)
	pieces.Buffer(make([]byte, bufio.MaxScanTokenSize), bufio.MaxScanTokenSize)
	pieces.Split(scanPieces)
	var err error
	for err == nil && pieces.Scan() {
		err = r.read(pieces.Bytes())
	}
	if err == nil {
		err = r.parse(false)
	}
	// Moves that still wait for the numbering come before any fault in the text.
	if err = cmp.Or(pieces.Err(), r.list.settle(), err); err != nil {
		return Skipped{Before: r.list.skipped.Before}, err
	}
	if r.list.moves == 0 {
		return r.list.skipped, r.list.noMoves()
	}
	return r.list.skipped, nil
}
