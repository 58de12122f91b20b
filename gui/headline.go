package gui

import (
	"fmt"

	"hanoi/gui/kit"
	"hanoi/gui/picture"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

const headlineHeight = 100

// drawHeadline draws the moves made and left, and the board's own controls.
func (w *Window) drawHeadline(s *kit.Sheet, area picture.Rect) {
	area.CutTop(10)
	top, middle, bottom := area.CutTop(30), area.CutTop(32), area.CutTop(28)
	if !w.presenting {
		modes := []*kit.Action{w.do.byHand, w.do.arrange}
		s.Switch(top.CutRight(kit.ButtonsWidth(modes...)), modes...)
		top.CutRight(8)
	}
	if buttons := w.boardButtons(); len(buttons) > 0 {
		s.Buttons(bottom.CutRight(kit.ButtonsWidth(buttons...)).Inset(0, 1), nil, buttons...)
		bottom.CutRight(8)
	}
	w.drawCaption(s, top)

	big, note := s.Code().Bold().Sized(pick(area.W < 700, 26.0, 30)), s.Note().Sized(13)
	left := w.movesLeft()
	switch attempt := w.scene.Attempt; {
	case w.scene.Hidden && left > 0:
		s.Label(middle, pick(w.scene.Masked, "What is the next move?", "How many moves?"), s.Body().Bold().Sized(26))
	case left == 0 && attempt != nil && attempt.Solved():
		s.Label(middle, "Solved in "+moves(attempt.Len()), s.Body().Bold().Sized(26).In(s.Good))
		if !w.scene.Hidden {
			s.Label(bottom, score(attempt.Len(), attempt.Fewest()), s.Body())
		}
	case left == 0:
		s.Label(middle, pick(w.frame.At > 0, "Solved", "Already on the goal"), s.Body().Bold().Sized(26).In(s.Good))
	default:
		suffix := pick(w.frame.At > 0 || attempt != nil, " to go", "")
		big = big.Fitting(notation.Grouped(left)+suffix, middle.W)
		s.Write(drawCount(s, middle.At(0, 0.5), left, w.rate(), big).Add(0, 2), suffix, s.Body().Bold().Sized(big.Size*0.8))
		s.Label(bottom, notation.Duration(float64(left))+" at one move a second", note)
	}
}

// movesLeft returns the fewest moves from the board to the goal.
func (w *Window) movesLeft() puzzle.Count { return w.session.Board().Solution().Len() }

func score(made, fewest puzzle.Count) string {
	if made == fewest {
		return "Perfect: no shorter way exists."
	}
	return fmt.Sprintf("The fewest is %s, so %s more than needed.", notation.Grouped(fewest), notation.Grouped(made-fewest))
}

// drawCaption says how many moves have been made, and by whom.
func (w *Window) drawCaption(s *kit.Sheet, r picture.Rect) {
	style, at, attempt := s.Note().Sized(13), w.frame.At, w.scene.Attempt
	wasted := func(k puzzle.Count) string {
		return pick(w.scene.Hidden, "", " · "+notation.Grouped(attempt.Wasted(k))+" wasted")
	}
	switch {
	case attempt != nil && !w.scene.Reviewing:
		text := moves(attempt.Len()) + " by hand" + wasted(attempt.Len())
		if at > 0 && !w.scene.Hidden {
			text += " · then " + notation.Approximate(float64(at)) + " played"
		}
		s.Label(r, text, style)
	case w.scene.Hidden && w.scene.Masked:
		s.Label(r, "Only the top disks are shown", style)
	case w.scene.Hidden || at == 0 && attempt == nil:
		s.Label(r, "Fewest moves to the goal", style)
	default:
		lead, tail := "Move ", " of "+notation.Grouped(w.scene.Track().Len())
		if w.scene.Reviewing {
			lead, tail = "Review: move ", tail+wasted(at)
		}
		digits := s.Code().Sized(13).In(s.Muted)
		if style.Width(lead+tail)+digits.Width(notation.Grouped(w.scene.Track().Len())) > r.W {
			tail = ""
		}
		s.Write(drawCount(s, s.Write(r.At(0, 0.5), lead, style), at, w.rate(), digits), tail, style)
	}
}

// boardButtons returns what is worth doing next, as things stand.
func (w *Window) boardButtons() []*kit.Action {
	switch {
	case w.scene.Hidden:
		return []*kit.Action{kit.Do("Reveal the answer", w.do.hide.Do).Key(w.do.hide.Keys...)}
	case w.presenting:
		return nil
	case w.mode == arrangingGoal:
		return []*kit.Action{kit.Do("Done with the goal", func() { w.setMode(arranging) })}
	case w.scene.Reviewing:
		return []*kit.Action{w.do.nextWasted, w.do.endReview}
	case w.scene.Attempt != nil && w.scene.Attempt.Solved():
		return []*kit.Action{w.do.review, w.do.challenge}
	case w.scene.Attempt != nil:
		return []*kit.Action{w.do.hint, w.do.undo, w.do.redo, w.do.review}
	case w.mode == byHand:
		return []*kit.Action{w.do.hint, w.do.challenge}
	default:
		return []*kit.Action{w.do.undo, w.do.redo}
	}
}
