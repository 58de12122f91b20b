package engine

import "hanoi/puzzle"

// Board returns the setup that an edit starts from: the position on the board
// as the start, with the same goal.
func (s *Session) Board() Setup {
	board := Setup{Start: s.Frame().Position, Goal: s.scene.Goal}
	board.Nearest = s.scene.Nearest && board.WithTarget(puzzle.Nearest).Goal == board.Goal
	return board
}

// Edit pauses and replaces the setup, as one step of the undo history.
func (s *Session) Edit(setup Setup) {
	s.Pause()
	s.change(Scene{Setup: setup})
}

// Resize adds or removes the largest disks, and plays on if it was playing. A
// puzzle that has been solved is set up afresh, for it would stay solved.
func (s *Session) Resize(disks puzzle.Disk) {
	setup := s.Board()
	if disks == setup.Disks() {
		return
	}
	if setup.Start == setup.Goal || s.Playing() && s.Direction() == Backward {
		s.Pause()
	}
	if setup.Start == setup.Goal {
		setup = s.scene.Setup
	}
	s.change(Scene{Setup: setup.WithStart(setup.Start.Resized(disks))})
}

// Move makes a move by hand, or returns the reason why it is illegal. It goes
// on from the move under review; part-way through a solution it begins a new
// attempt there.
func (s *Session) Move(from, to puzzle.Peg) error {
	s.Pause()
	setup := s.scene.Setup
	switch at := s.player.At(); {
	case s.scene.Reviewing:
		setup.Attempt = setup.Attempt.Until(at)
	case at > 0 || setup.Attempt == nil:
		setup = s.Board()
		setup.Attempt = NewAttempt(setup.Start, setup.Goal)
	}
	var err error
	if setup.Attempt, err = setup.Attempt.With(from, to); err == nil {
		s.Edit(setup)
	}
	return err
}

// Hint returns the best move from the board, or false if it shows the goal.
func (s *Session) Hint() (puzzle.Move, bool) {
	solution := s.Board().Solution()
	if solution.Len() == 0 {
		return puzzle.Move{}, false
	}
	return solution.Move(1), true
}
