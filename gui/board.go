package gui

import (
	"math"

	"hanoi/gui/kit"
	"hanoi/gui/picture"
	"hanoi/puzzle"
)

// drawBoard draws the pegs and disks, and all that is said over them.
func (w *Window) drawBoard(s *kit.Sheet, area picture.Rect) {
	position := w.previewed()
	layout := picture.NewLayout(area, position.Disks(), s.Scale)
	board := picture.NewBoard(layout, position, w.scene.Goal)
	var step puzzle.Step
	board.Flight, step = w.flight(layout, position)
	w.motion.drawn = board.Pose
	w.caption(&board)
	board.Faded = w.faded(position, step)

	w.drawDropTarget(s, layout, position)
	slowBlock := step.Block > 0 && !w.session.Playing()
	if slowBlock {
		drawRoute(s, func(t float64) picture.Point { return layout.Fly(step, t).Token.Center() }, layout.PegTop, s.Accent)
	}
	s.Board(&board)
	w.drawMarks(s, &board)
	w.drawSuggestion(s, layout, position)
	w.drawParty(s, layout)

	label := s.Body().Bold().Centered().In(s.Accent)
	switch top := area.At(0.5, 0).Add(0, 14); {
	case w.drawNotice(s, area):
	case w.frame.Block > 0: // A label that flew at this speed could not be read.
		block := min(w.frame.Block, position.Disks())
		s.Write(top.Add(0, -6), "One block: "+w.blockName(block, puzzle.TowerMoves(w.frame.Block)), label)
	case slowBlock:
		name := w.blockName(step.Block, step.Moves)
		half := label.Width(name) / 2
		at := board.Token.At(0.5, 0).Add(0, -11)
		at.X = min(max(at.X, area.X+half), area.Right()-half)
		s.Write(at, name, label.In(picture.Fade(s.Accent, 3*board.Lift-2)))
	case !w.presenting && !w.session.Playing() && w.grip.disk == puzzle.NoDisk:
		s.Label(picture.Around(top, area.W, 20), w.invitation(), s.Body().Centered().In(s.Muted))
	}

	spot := pick(w.mode == byHand, w.handSpot, w.arrangeSpot)(layout)
	spot.Name, spot.Area = "board", area
	spot.Cursor = pick(w.pointed.disk != puzzle.NoDisk, kit.Hand, 0)
	s.Add(spot)
}

func (w *Window) blockName(block puzzle.Disk, moves puzzle.Count) string {
	return pick(w.scene.Hidden, disks(block), picture.BlockName(block, moves))
}

// invitation tells a newcomer what the mouse does here.
func (w *Window) invitation() string {
	switch {
	case w.pointed.position.Disks() > 0:
		return "This is a preview of the point in the graph."
	case w.mode == arrangingGoal:
		return "This is the goal. Drag any disk to the peg where it should end."
	case w.mode == arranging:
		return "Drag any disk, however deep, to any peg."
	case w.frame.At == 0 && w.scene.Attempt == nil && w.scene.Start != w.scene.Goal:
		return "Drag a top disk to another peg, never onto a smaller disk. Or press Play to watch."
	}
	return ""
}

// caption sets the words under the pegs.
func (w *Window) caption(board *picture.Board) {
	for _, peg := range puzzle.Pegs {
		board.Names[peg] = w.pegName(peg)
	}
	switch call := w.currentCall(); {
	case w.rate() > readableRate || w.scene.Masked:
		board.Captions = [3]string{}
	case call.Size > 0:
		board.Captions[call.From], board.Captions[call.Via()], board.Captions[call.To] = "from", "via", "to"
	}
}

// faded returns which disks to play down: those outside the call that is
// pointed at, or under the top disks of a masked board.
func (w *Window) faded(position puzzle.Position, step puzzle.Step) func(puzzle.Disk) bool {
	switch call := w.pointed.call; {
	case call.Size > 0:
		return func(d puzzle.Disk) bool { return d > call.Disk || d <= call.Disk-call.Size }
	case w.scene.Masked:
		position = pick(step.Moves > 0, step.Before, position)
		return func(d puzzle.Disk) bool { return position.Top(position.Peg(d)) != d }
	}
	return nil
}

// focusDisk returns the disk that is held, pointed at or selected, in that order.
func (w *Window) focusDisk() puzzle.Disk {
	switch {
	case w.grip.disk != puzzle.NoDisk:
		return w.grip.disk
	case w.pointed.disk != puzzle.NoDisk:
		return w.pointed.disk
	default:
		return w.selected
	}
}

// markedDisk is focusDisk, unless a mere selection would distract.
func (w *Window) markedDisk() puzzle.Disk {
	if w.mode == byHand && w.grip.disk == puzzle.NoDisk || w.session.Playing() {
		return w.pointed.disk
	}
	return w.focusDisk()
}

// drawMarks outlines the marked disk, and numbers those that are too thin to
// carry a number but need one.
func (w *Window) drawMarks(s *kit.Sheet, board *picture.Board) {
	tag := func(d puzzle.Disk) {
		if r := board.Pose[d]; r.H < 11 {
			s.Disk(picture.Around(r.At(0.5, 0).Add(0, -13), 30, 20), d, board.Disks)
		}
	}
	if w.scene.Masked && !w.session.Playing() {
		for _, top := range w.frame.Position.Tops() {
			if top != puzzle.NoDisk {
				tag(top)
			}
		}
	} else if d := w.markedDisk(); d != puzzle.NoDisk && d <= board.Disks {
		r := board.Pose[d].Inset(-2, -1.5)
		s.Disk(board.Pose[d], d, board.Disks) // A dragged disk passes in front of the rest.
		s.Outline(r.Inset(-1, -1), min(r.H/2+1, 12), 1, s.Stage)
		s.Outline(r, min(r.H/2, 11), 1.6, s.Text)
		if board.Pitch < 11 {
			tagAt := r.At(1, 0.5).Add(20, 0)
			tagAt.X = min(tagAt.X, board.Area.Right())
			s.Framed(picture.Around(tagAt, 30, 20), 6, s.Text, s.Stage)
			s.Write(tagAt, number(d), s.Note().Bold().Centered().In(s.Stage))
		}
	}
}

// drawSuggestion draws a hint, or the better move before a wasted one under review.
func (w *Window) drawSuggestion(s *kit.Sheet, layout picture.Layout, position puzzle.Position) {
	route := func(move puzzle.Move, color picture.Color) {
		from, to := layout.Seat(position, move.Disk), layout.Seat(position.Apply(move), move.Disk)
		drawRoute(s, func(t float64) picture.Point { return layout.Carry(from, to, t).Center() }, layout.PegTop, color)
		s.Outline(from.Inset(-2, -1.5), min(from.H/2+1, 11), 2, color)
		s.Outline(to, min(to.H/2, 10), 1.5, color)
	}
	if w.notice.text == "" && w.beforeWasted() {
		w.explainWasted()
	}
	if move := w.notice.hint; move.Disk != puzzle.NoDisk && position == w.frame.Position {
		route(move, s.Good)
	}
}

// drawRoute draws the part of a flight that is above a height, as a dotted arrow.
func drawRoute(s *kit.Sheet, flight func(t float64) picture.Point, above float64, color picture.Color) {
	var dots []picture.Point
	for i := range 400 {
		if p := flight(float64(i) / 400); p.Y < above-8 && (dots == nil || p.Distance(dots[len(dots)-1]) > 8) {
			dots = append(dots, p)
			s.Dot(p, 1.5, color)
		}
	}
	if len(dots) >= 2 {
		s.Arrow(dots[len(dots)-2:], 2, color)
	}
}

// drawParty throws a little confetti from the top of the finished tower.
func (w *Window) drawParty(s *kit.Sheet, layout picture.Layout) {
	if w.motion.party == 0 || w.frame.Position != w.scene.Goal {
		return
	}
	const pieces, goldenAngle = 48, 2.39996
	t, origin := 1-float64(w.motion.party)/float64(partyTime), layout.Seat(w.scene.Goal, 1).Center()
	for i := range puzzle.Disk(pieces) {
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		reach := layout.Unit * (70 + 2.5*float64(i)) * (1 - math.Exp(-6*t))
		at := origin.Add(cos*reach, (0.7*sin-0.5)*reach+150*t*t)
		s.Dot(at, layout.Unit*(2.5+float64(i%3)), picture.Fade(picture.DiskColor(i+1, pieces), 3*(1-t)))
	}
}
