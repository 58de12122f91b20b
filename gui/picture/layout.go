package picture

import (
	"math"

	"hanoi/puzzle"
)

// Layout is the geometry of a board with some disks in an area. From the top:
// a lane in which disks fly, the pegs, the base, and a row of captions.
type Layout struct {
	Area   Rect
	Disks  puzzle.Disk
	Pitch  float64 // the height of a disk
	Base   float64 // the y on which the disks stand
	PegTop float64
	Unit   float64 // 1 on a board of ordinary size; sizes the trimmings
}

// NewLayout fits a board into an area, for a scale in pixels to a point.
func NewLayout(area Rect, disks puzzle.Disk, scale float64) Layout {
	l := Layout{Area: area, Disks: disks, Unit: min(max(min(area.W/860, area.H/400), 0.9), 2.5)}
	l.Base = math.Round((area.Bottom()-40*l.Unit)*scale) / scale
	room, stack := l.Base-area.Y, float64(disks)+0.6
	pitch := min(max(l.slot()*0.145, min(l.slot()*0.2, 30)), (room-38*l.Unit)/stack, room/(stack+1.7))
	if l.Pitch = math.Floor(pitch*scale) / scale; pitch*scale < 3 {
		l.Pitch = max(pitch, 0.1) // Whole pixels would waste too much of a small board.
	}
	l.PegTop = l.Base - max(l.Pitch*stack, room*0.5)
	return l
}

func (l Layout) slot() float64 { return l.Area.W / 3 }

// Slot returns the third of the area that belongs to a peg.
func (l Layout) Slot(peg puzzle.Peg) Rect { return l.Area.Column(int(peg), 3, 0) }

// PegX returns the x of a peg's middle.
func (l Layout) PegX(peg puzzle.Peg) float64 { return l.Slot(peg).Center().X }

// PegAt returns the peg nearest to an x.
func (l Layout) PegAt(x float64) puzzle.Peg {
	return puzzle.Peg(min(2, 3*Unit((x-l.Area.X)/l.Area.W)))
}

func (l Layout) width(d puzzle.Disk) float64 {
	smallest := 0.12 + 0.9/float64(l.Disks+2)
	return l.slot() * Mix(smallest, 0.92, float64(d-1)/float64(max(l.Disks-1, 1)))
}

// Pose is where each disk is drawn. Index 0 is not used.
type Pose [puzzle.MaxDisks + 1]Rect

// Rest returns the pose of a position in which nothing moves.
func (l Layout) Rest(p puzzle.Position) Pose {
	var pose Pose
	for d := range p.Disks() {
		pose[d+1] = l.Seat(p, d+1)
	}
	return pose
}

// Seat returns where disk d rests in a position.
func (l Layout) Seat(p puzzle.Position, d puzzle.Disk) Rect {
	y := l.Base - l.Pitch*(float64(p.Level(d))+0.5)
	return Around(Point{l.PegX(p.Peg(d)), y}, l.width(d), l.Pitch)
}

// Raised returns where disk d is when it is held in the lane at an x.
func (l Layout) Raised(d puzzle.Disk, x float64) Rect {
	x = min(max(x, l.PegX(puzzle.A)), l.PegX(puzzle.C))
	return Around(Point{x, l.floor() - l.hop(l.Pitch) - l.Pitch/2}, l.width(d), l.Pitch)
}

// DiskAt returns the disk at a point's height on the peg nearest to it, or NoDisk.
// The whole slot counts, and a little above the top disk, as disks can be thin.
func (l Layout) DiskAt(p puzzle.Position, at Point) puzzle.Disk {
	if !l.Area.Contains(at) || at.Y > l.Base+4 {
		return puzzle.NoDisk
	}
	peg := l.PegAt(at.X)
	for d := range p.Stack(peg) {
		if top := l.Seat(p, d).Y; at.Y >= top || d == p.Top(peg) && at.Y >= top-6 {
			return d
		}
	}
	return puzzle.NoDisk
}
