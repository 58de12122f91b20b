package gui

import (
	"fmt"
	"math"
)

// textSizes are the steps of Larger text and Smaller text.
var textSizes = [...]float64{1, 1.125, 1.25, 1.5, 1.75, 2}

// The smallest window, in points, that the layout is made for.
const layoutWidth, layoutHeight = 800, 500

// zoom returns how many Fyne units make a point. Everything grows with a large
// window, with the text size and when presenting, as far as the layout still fits.
func (w *Window) zoom() float64 {
	size := w.window.Canvas().Size()
	fit := func(width, height float64) float64 {
		return math.Floor(16*min(float64(size.Width)/width, float64(size.Height)/height)) / 16
	}
	if w.presenting {
		return max(1, fit(layoutWidth, layoutHeight+70))
	}
	return max(1, min(max(1, fit(1440, 840))*textSizes[w.settings.TextSize], fit(layoutWidth, layoutHeight+30)))
}

func (w *Window) changeTextSize(by int) {
	before := w.zoom()
	w.settings.TextSize = min(max(w.settings.TextSize+by, 0), len(textSizes)-1)
	for by < 0 && w.settings.TextSize > 0 && w.zoom() == before { // These steps were too large to fit.
		w.settings.TextSize--
	}
	full := by > 0 && w.zoom() == before
	w.say(pick(full, "The text is as large as this window has room for.", fmt.Sprintf("Text size %.0f%%.", 100*w.zoom())))
}

// present goes full screen with large type and no menus, or comes back.
func (w *Window) present(on bool) {
	if on && !w.presenting {
		w.noteSize()
	}
	w.presenting, w.mode, w.usualMode = on, byHand, byHand
	w.surface.Paging = on
	w.window.SetFullScreen(on)
}
