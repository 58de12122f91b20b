package picture

import (
	"cmp"
	"strconv"
	"strings"

	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// NumberedPitch is the height from which a disk has room for its number.
const NumberedPitch = 11

// Board is a board to draw: pegs, disks and the words under the pegs.
type Board struct {
	Layout
	Flight
	Goal     puzzle.Position
	Names    [3]string
	Captions [3]string
	Faded    func(puzzle.Disk) bool // the disks to play down, if any
	Tagged   puzzle.Tops            // disks that show their numbers even if they are too thin
}

// NewBoard returns a board on which a position rests. Set its Flight to show a
// step in motion instead.
func NewBoard(layout Layout, position, goal puzzle.Position) Board {
	b := Board{Layout: layout, Flight: Flight{Pose: layout.Rest(position)}, Goal: goal}
	for peg, disks := range position.Sizes() {
		b.Names[peg] = puzzle.Peg(peg).String()
		b.Captions[peg] = notation.Counted(puzzle.Count(disks), "disk")
	}
	return b
}

// Mask plays down all of a position but its top disks.
func (b *Board) Mask(p puzzle.Position) {
	b.Captions, b.Tagged = [3]string{}, p.Tops()
	b.Faded = func(d puzzle.Disk) bool { return d != p.Top(p.Peg(d)) }
}

// BlockName returns the label of a block, such as "37 disks · 137 billion moves".
func BlockName(disks puzzle.Disk, moves puzzle.Count) string {
	return notation.Counted(puzzle.Count(disks), "disk") + " · " + notation.Approximate(float64(moves)) + " moves"
}

// Board draws a board.
func (d *Drawing) Board(b *Board) {
	d.stand(b)
	if _, isTower := b.Goal.IsTower(); !isTower {
		for disk := range b.Disks { // A custom goal shows as ghosts of the disks.
			ghost := b.Seat(b.Goal, disk+1).Inset(0, d.diskGap(b.Pitch)/2)
			d.Outline(ghost, diskRadius(ghost), 1, Fade(DiskColor(disk+1, b.Disks), min(0.9, b.Pitch/14)))
		}
	}
	if opacity := Unit(3*b.Lift - 2); opacity > 0 {
		d.Framed(b.Token, 10*b.Unit, Fade(d.Tint, opacity), Fade(d.Accent, opacity))
	}
	for disk := b.Disks; disk >= 1; disk-- {
		if b.Faded != nil && b.Faded(disk) {
			d.disk(b.Pose[disk], Fade(d.Rule, 0.75), "")
		} else {
			d.Disk(b.Pose[disk], disk, b.Disks)
		}
	}
	for _, disk := range b.Tagged {
		if disk != puzzle.NoDisk && b.Pitch < NumberedPitch {
			d.Disk(Around(b.Pose[disk].At(0.5, 0).Add(0, -16*b.Unit), 44*b.Unit, 28*b.Unit), disk, b.Disks)
		}
	}
}

// stand draws the pegs, the base and the captions.
func (d *Drawing) stand(b *Board) {
	thick := 6 * b.Unit
	goal, hasGoalPeg := b.Goal.IsTower()
	for _, peg := range puzzle.Pegs {
		d.Box(Rect{b.PegX(peg) - thick/2, b.PegTop, thick, b.Base - b.PegTop + thick}, thick/2, d.Peg)

		name, note := d.Body().Bold().Sized(17*b.Unit), d.Note().Sized(13*b.Unit)
		caption := b.Captions[peg]
		if hasGoalPeg && peg == goal {
			name, caption = name.In(d.Accent), joined(caption, "goal")
		} else if !hasGoalPeg && caption != "" && b.Disks <= 10 { // A ghost may be hidden behind a disk.
			caption = joined(caption, "goal: "+stackNames(b.Goal, peg))
			note = note.Fitting(caption, b.slot()-44*b.Unit)
		}
		if caption != "" {
			caption = "  " + caption
		}
		start := Point{b.PegX(peg) - (name.Width(b.Names[peg])+note.Width(caption))/2, b.Base + 24*b.Unit}
		d.Write(d.Write(start, b.Names[peg], name).Add(0, 1.4*b.Unit), caption, note)
	}
	d.Box(Rect{b.Area.X, b.Base, b.Area.W, thick}, thick/2, d.Peg)
}

func joined(first, second string) string { return strings.TrimPrefix(first+" · "+second, " · ") }

func stackNames(p puzzle.Position, peg puzzle.Peg) string {
	var names []string
	for disk := range p.Stack(peg) {
		names = append(names, strconv.Itoa(int(disk)))
	}
	return cmp.Or(strings.Join(names, " "), "none")
}

// Disk draws one of some disks, with its number if that fits.
func (d *Drawing) Disk(r Rect, disk, disks puzzle.Disk) {
	d.disk(r, DiskColor(disk, disks), strconv.Itoa(int(disk)))
}

func (d *Drawing) disk(r Rect, c Color, number string) {
	numbered := r.H >= NumberedPitch && number != ""
	r.H -= d.diskGap(r.H)
	if d.Box(r, diskRadius(r), c); numbered {
		d.Write(r.Center(), number, d.Body().Bold().Centered().In(OnDisk).Sized(min(r.H*0.9, 5+r.H*0.33)))
	}
}

// diskGap returns the space under a disk of a height: whole pixels, and none
// where disks are too thin to spare one.
func (d *Drawing) diskGap(height float64) float64 {
	if height*d.Scale < 3.9 {
		return 0
	}
	return float64(1+int(height*d.Scale/24)) / d.Scale
}

func diskRadius(r Rect) float64 { return min(r.H/2, 3+r.H/5) }
