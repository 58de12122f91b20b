package gui

import (
	"time"

	"hanoi/gui/picture"
	"hanoi/puzzle"
)

// motion lets the picture catch up with a change that has already happened.
// The next change simply replaces it, so input never waits.
type motion struct {
	drawn       picture.Pose // as last on screen
	from        picture.Pose
	step        puzzle.Step   // to fly, if it has moves; otherwise disks go from their old pose
	calls       []puzzle.Call // that make the step, if it was a step over or out
	straight    bool          // rather than over the pegs
	left, total time.Duration
	party       time.Duration // what is left of a celebration
}

const (
	moveTime  = 320 * time.Millisecond
	blockTime = 1300 * time.Millisecond
	slideTime = 200 * time.Millisecond
	partyTime = 1800 * time.Millisecond
)

func (m *motion) running() bool { return m.left > 0 || m.party > 0 }

func (m *motion) advance(elapsed time.Duration) {
	m.left, m.party = max(0, m.left-elapsed), max(0, m.party-elapsed)
}

func (m *motion) progress() float64 { return 1 - float64(m.left)/float64(m.total) }

func (w *Window) startMotion(step puzzle.Step, straight bool, length time.Duration) {
	m := &w.motion
	m.from, m.step, m.calls, m.straight, m.total = m.drawn, step, nil, straight, length
	m.left = pick(w.app.Settings().ShowAnimations(), length, 0)
}

// fly shows a step that has been made, if it moved anything.
func (w *Window) fly(step puzzle.Step) {
	if step.Moves > 0 {
		w.startMotion(step, false, pick(step.Block > 0, blockTime, moveTime))
	}
}

// carry takes the disks from where they are drawn to where they belong, over the pegs.
func (w *Window) carry() { w.startMotion(puzzle.Step{}, false, moveTime*3/4) }

// slide takes them there in straight lines, as no rule of the puzzle applies.
func (w *Window) slide() { w.startMotion(puzzle.Step{}, true, slideTime) }

// showing makes a change and animates it: as a move if it is one, or else as a slide.
func (w *Window) showing(change func()) {
	before := w.session.Frame().Position
	change()
	after := w.session.Frame().Position
	if before.Disks() == after.Disks() && puzzle.Solve(before, after).Len() == 1 {
		w.fly(puzzle.Step{Before: before, After: after, Moves: 1})
	} else {
		w.slide()
	}
}

// flight returns where the disks are now, and the step that they are flying, if any.
func (w *Window) flight(layout picture.Layout, position puzzle.Position) (picture.Flight, puzzle.Step) {
	m := &w.motion
	switch {
	case w.session.Playing() && position == w.frame.Position && w.app.Settings().ShowAnimations():
		return layout.Fly(w.frame.Step, w.frame.Progress), w.frame.Step
	case m.left > 0 && m.step.Moves > 0 && m.step.After == position:
		return layout.Fly(m.step, m.progress()), m.step
	}
	pose := layout.Rest(position)
	w.grip.hold(layout, &pose)
	if m.left > 0 && m.step.Moves == 0 {
		t := picture.Ease(m.progress())
		for d := range position.Disks() {
			switch from, to := m.from[d+1], &pose[d+1]; {
			case from.Empty(): // a new disk
				*to = picture.Around(to.Center(), to.W*t, to.H)
			case m.straight:
				*to = from.Toward(*to, t)
			default:
				*to = layout.Carry(from, *to, t)
			}
		}
	}
	return picture.Flight{Pose: pose}, puzzle.Step{}
}
