package gui

import (
	"time"

	"fyne.io/fyne/v2"
)

// longestFrame caps the time that one frame lets pass. Resizing a window can
// hold frames back for seconds, and play should not leap when it ends.
const longestFrame = 250 * time.Millisecond

// clock is the one frame callback. It runs only while something moves.
type clock struct {
	animation *fyne.Animation
	manual    bool // tests call tick themselves
	running   bool
}

func (w *Window) runClock(run bool) {
	c := &w.clock
	if run == c.running {
		return
	}
	switch c.running = run; {
	case c.manual:
	case run:
		last := time.Now()
		c.animation = fyne.NewAnimation(time.Hour, func(float32) {
			now := time.Now()
			elapsed := min(now.Sub(last), longestFrame)
			last = now
			w.tick(elapsed)
		})
		c.animation.RepeatCount = fyne.AnimationRepeatForever
		c.animation.Start()
	default:
		c.animation.Stop()
	}
}

// tick lets time pass and draws the result.
func (w *Window) tick(elapsed time.Duration) {
	w.session.Advance(elapsed)
	w.motion.advance(elapsed)
	if w.pollJob(elapsed) {
		w.surface.Refresh()
	}
	w.surface.Animate()
}
