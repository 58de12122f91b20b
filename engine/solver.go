package engine

import (
	"iter"

	"hanoi/puzzle"
)

// lookahead is how many steps the solver may work ahead of the screen.
const lookahead = 4

// solver is a goroutine that works out steps and sends them down a channel.
// Each solver has a channel of its own, so once it is stopped, none of its
// steps can reach the screen.
type solver struct {
	steps  chan puzzle.Step
	cancel chan struct{}
}

func startSolver(steps iter.Seq[puzzle.Step]) *solver {
	s := &solver{make(chan puzzle.Step, lookahead), make(chan struct{})}
	go func() {
		defer close(s.steps)
		for step := range steps {
			select {
			case s.steps <- step:
			case <-s.cancel:
				return
			}
		}
	}()
	return s
}

// stop cancels the goroutine and waits for it to finish.
func (s *solver) stop() {
	close(s.cancel)
	for range s.steps { //nolint:revive // The steps are stale: throw them away.
	}
}
