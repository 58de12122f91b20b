package export

import (
	"image"
	"image/gif"

	"hanoi/gui/picture"
)

// write saves the film as a looping GIF. Each frame is only the rectangle that
// changed, and is transparent where that did not.
func (f film) write(out output) error {
	colors := f.colors()
	movie := gif.GIF{Config: image.Config{ColorModel: colors.palette, Width: slideWidth, Height: slideHeight}}
	frames := 1 + f.perMove*int(f.Moves())
	screen := newScreen()
	for d := range f.drawings(f.perMove) {
		if err := out.reached(0.9 * float64(len(movie.Image)) / float64(frames)); err != nil {
			return err
		}
		patch := screen.repaint(d)
		frame := image.NewPaletted(patch.Rect, colors.palette)
		screen.update(patch, func(i int, c pixel) { frame.Pix[i] = colors.nearest(c) })
		movie.Image, movie.Delay = append(movie.Image, frame), append(movie.Delay, f.delay)
		movie.Disposal = append(movie.Disposal, gif.DisposalNone)
	}
	movie.Delay[0], movie.Delay[frames-1] = firstRest, lastRest
	return gif.EncodeAll(out, &movie)
}

// colors chooses the film's colours from a rehearsal with two frames a move.
func (f film) colors() *colorTable {
	used, screen := map[pixel]int{}, newScreen()
	for d := range f.drawings(2) {
		screen.update(screen.repaint(d), func(_ int, c pixel) { used[c]++ })
	}
	return newColorTable(used)
}

// screen is what the viewer of a film sees so far.
type screen struct {
	shapes []picture.Shape
	pixels []pixel
}

func newScreen() *screen { return &screen{pixels: make([]pixel, slideWidth*slideHeight)} }

// repaint returns the part of the next drawing in which it differs from the last.
func (s *screen) repaint(d *picture.Drawing) *image.RGBA {
	changed := d.Bounds.Pixels(d.Scale)
	if s.shapes != nil {
		changed = difference(s.shapes, d.Shapes, d.Scale).Union(difference(d.Shapes, s.shapes, d.Scale))
	}
	if s.shapes = d.Shapes; changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	patch := image.NewRGBA(changed)
	picture.Paint(patch, d.Stage, d.Shapes, d.Scale)
	return patch
}

// difference returns the pixels of the shapes that the others do not have in
// the same place in their list.
func difference(shapes, others []picture.Shape, scale float64) image.Rectangle {
	var area image.Rectangle
	for i := range shapes {
		if i >= len(others) || shapes[i] != others[i] {
			area = area.Union(shapes[i].Pixels(scale))
		}
	}
	return area
}

// update puts a patch on the screen, and shows each pixel that this changes to
// see, with its index in the patch.
func (s *screen) update(patch *image.RGBA, see func(i int, c pixel)) {
	i := 0
	for y := patch.Rect.Min.Y; y < patch.Rect.Max.Y; y++ {
		row := s.pixels[y*slideWidth:][patch.Rect.Min.X:patch.Rect.Max.X]
		for x := range row {
			if c := pixel(patch.Pix[4*i:]); c != row[x] {
				row[x] = c
				see(i, c)
			}
			i++
		}
	}
}
