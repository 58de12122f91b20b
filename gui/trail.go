package gui

import (
	"slices"

	"hanoi/gui/kit"
	"hanoi/gui/picture"
	"hanoi/puzzle"
)

// trail returns the attempt's positions around the playhead, and how many moves
// lead to the first of them.
func (w *Window) trail() (trail []puzzle.Position, first puzzle.Count) {
	const reach = 256
	attempt := w.scene.Attempt
	at := pick(w.scene.Reviewing, w.frame.StepAt, attempt.Len())
	first = at - min(at, reach)
	trail = append(trail, attempt.After(first))
	for move := range attempt.Moves(first) {
		if trail = append(trail, trail[len(trail)-1].Apply(move)); first+puzzle.Count(len(trail)) > at+reach {
			break
		}
	}
	return trail, first
}

// reviewedAt reports whether the attempt under review passes through p near the
// playhead, and after how many moves.
func (w *Window) reviewedAt(p puzzle.Position) (puzzle.Count, bool) {
	if !w.scene.Reviewing {
		return 0, false
	}
	trail, first := w.trail()
	i := slices.Index(trail, p)
	return first + puzzle.Count(max(i, 0)), i >= 0
}

// drawAttempt draws the trail as a thin line, with a key.
func (w *Window) drawAttempt(s *kit.Sheet, t triangle) {
	trail, _ := w.trail()
	for i, q := range trail[1:] {
		if p := trail[i]; t.region.Contains(p) && t.region.Contains(q) {
			s.Line(t.point(p).Add(0, -5), t.point(q).Add(0, -5), 2, s.Bad)
		}
	}
	key := picture.Pt(t.area.X, t.area.Y)
	s.Line(key, key.Add(16, 0), 4.5, s.Accent)
	s.Write(key.Add(24, 0), "shortest", s.Note())
	s.Line(key.Add(0, 18), key.Add(16, 18), 2, s.Bad)
	s.Write(key.Add(24, 18), "attempt", s.Note())
}
