package gui

import (
	"fmt"

	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// beforeWasted reports whether a review has stopped just before a wasted move.
func (w *Window) beforeWasted() bool {
	scene := w.scene
	return scene.Reviewing && !scene.Hidden && !w.session.Playing() && w.grip.disk == puzzle.NoDisk &&
		scene.At < scene.Attempt.Len() && scene.Attempt.IsWasted(scene.At+1)
}

func (w *Window) explainWasted() {
	k := w.scene.At + 1
	text := fmt.Sprintf("Move %s, %s, is wasted. ", notation.Grouped(k), w.moveName(w.scene.Attempt.Move(k)))
	better, ok := w.session.Hint()
	w.say(text + pick(ok, "Better: "+w.moveName(better)+".", "The puzzle is already solved."))
	w.notice.hint = better
}

// jumpToWasted goes to just before the next wasted move, and round to the first.
func (w *Window) jumpToWasted() {
	scene := w.session.Scene()
	next, ok := scene.Attempt.NextWasted(min(scene.At+1, scene.Attempt.Len()))
	if !ok || !scene.Reviewing {
		next, _ = scene.Attempt.NextWasted(0)
	}
	w.notice = notice{}
	w.showing(func() { w.session.Review(next - 1) })
}
