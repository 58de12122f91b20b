package engine

import (
	"iter"

	"hanoi/puzzle"
)

// Track is a run of moves that can be played and sought: a solution or an attempt.
type Track interface {
	// Len returns the number of moves.
	Len() puzzle.Count
	// After returns the position after k moves.
	After(k puzzle.Count) puzzle.Position
	// Move returns move k, counted from 1.
	Move(k puzzle.Count) puzzle.Move

	// steps yields the way from move k to one end, small disks in a block.
	steps(k puzzle.Count, direction Direction, block puzzle.Disk) iter.Seq[puzzle.Step]
}

// Direction is the way that the playhead runs.
type Direction bool

// The directions.
const (
	Forward  Direction = false
	Backward Direction = true
)

// from returns the playhead some moves on from k.
func (d Direction) from(k, moves puzzle.Count) puzzle.Count {
	if d == Backward {
		return k - moves
	}
	return k + moves
}

// end returns the playhead at which play stops.
func (d Direction) end(track Track) puzzle.Count {
	if d == Backward {
		return 0
	}
	return track.Len()
}

type solutionTrack struct{ puzzle.Solution }

func (t solutionTrack) steps(k puzzle.Count, direction Direction, block puzzle.Disk) iter.Seq[puzzle.Step] {
	if direction == Backward {
		return t.Reversed().Steps(t.Len()-k, block)
	}
	return t.Steps(k, block)
}
