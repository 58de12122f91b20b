package engine

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"hanoi/puzzle"
)

// Speed is a rate of play, in moves a second.
type Speed float64

const (
	// MinSpeed is the slowest speed.
	MinSpeed Speed = 0.25
	// DefaultSpeed is the speed of a scene that names none.
	DefaultSpeed Speed = 2

	everyMoveSpeed Speed = 10 // the fastest at which every move is drawn
	blockSteps     Speed = 4  // the most steps a second that a block should make
)

// MaxSpeed returns the speed that plays a number of moves in five seconds, but
// at least 60 moves a second.
func MaxSpeed(moves puzzle.Count) Speed { return max(60, Speed(moves)/5) }

// Within returns the nearest speed that is allowed for a number of moves.
func (s Speed) Within(moves puzzle.Count) Speed { return min(max(s, MinSpeed), MaxSpeed(moves)) }

// notches are the round speeds that the keys step through.
var notches = func() []Speed {
	speeds := []Speed{MinSpeed, 0.5, 1, DefaultSpeed, 4, everyMoveSpeed, 30}
	for speed := Speed(100); speed < 10*MaxSpeed(puzzle.MaxCount); speed *= 10 {
		speeds = append(speeds, speed)
	}
	return speeds
}()

// Faster returns the next round speed up.
func (s Speed) Faster() Speed {
	return notches[slices.IndexFunc(notches, func(notch Speed) bool { return notch > s })]
}

// Slower returns the next round speed down.
func (s Speed) Slower() Speed {
	i, _ := slices.BinarySearch(notches, s)
	return notches[max(0, i-1)]
}

// block returns how many of the smallest disks travel together, so that the
// eye has a few steps a second to follow. A block of m disks and the move after
// it are two steps for 2^m moves.
func (s Speed) block(moves puzzle.Count) puzzle.Disk {
	if s <= everyMoveSpeed {
		return 0
	}
	m := int(math.Ceil(math.Log2(float64(2 * s / blockSteps))))
	return puzzle.Disk(max(0, min(m, bits.Len64(uint64(moves))-1)))
}

// stepTime returns how long each step is on screen. Steps share time equally.
func (s Speed) stepTime(block puzzle.Disk) time.Duration {
	seconds := float64(max(block, 1).Weight()) / float64(s)
	return time.Duration(max(seconds, float64(1/everyMoveSpeed)) * float64(time.Second))
}
