package gui

import (
	"errors"
	"fmt"

	"hanoi/engine"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// askChallenge deals a position some exact number of moves from the goal.
func (w *Window) askChallenge() {
	count := &input{label: "Moves from the goal", text: notation.Grouped(w.settings.challenge())}
	w.form("New challenge", "Deals a position that takes exactly this many moves. Can you find them?", "Deal", func() error {
		n, err := notation.ParseCount(count.text)
		if err != nil {
			return err
		}
		if n == 0 {
			return errors.New("a challenge needs at least one move")
		}
		w.settings.Challenge = notation.Grouped(n)
		w.deal(n)
		return nil
	}, count)
}

func (w *Window) deal(count puzzle.Count) {
	target := puzzle.On(puzzle.C)
	if peg, isTower := w.scene.Goal.IsTower(); isTower {
		target = puzzle.On(peg)
	}
	q := puzzle.Question{Disks: max(3, target.DisksFor(count)), Count: count, Target: target}
	w.setMode(byHand)
	w.edit(engine.Answer(q, q.Random(w.random)))
	w.say(fmt.Sprintf("Bring every disk to %s in %s.", w.pegName(puzzle.Peg(target)), moves(count)))
}
