package picture

import "math"

// Kind is what a shape is.
type Kind uint8

// The kinds of shape.
const (
	BoxShape      Kind = iota // Rect, filled, with corners of Radius
	OutlineShape              // the same, as a line of Width just inside it
	LineShape                 // from Points[0] to Points[1], Width wide, with round ends
	TriangleShape             // Points, filled
	TextShape                 // Text in Font, with its baseline starting at Points[0]
)

// Shape is one mark in a drawing. Rect bounds it, whatever its kind, and only
// the part inside Clip shows.
type Shape struct {
	Kind          Kind
	Color         Color
	Rect, Clip    Rect
	Points        [3]Point
	Radius, Width float64
	Font          Font
	Text          string
}

// Drawing is a list of shapes over the palette's Stage colour, back to front.
type Drawing struct {
	Palette
	Bounds Rect
	Scale  float64 // pixels to a point
	Clip   Rect    // what is drawn from now on shows only inside this
	Shapes []Shape
}

// NewDrawing returns an empty drawing of a size in points.
func NewDrawing(width, height, scale float64, palette Palette) *Drawing {
	d := new(Drawing)
	d.Reset(width, height, scale, palette)
	return d
}

// Reset empties the drawing, and keeps its memory for the next one.
func (d *Drawing) Reset(width, height, scale float64, palette Palette) {
	bounds := Rect{W: width, H: height}
	*d = Drawing{Palette: palette, Bounds: bounds, Scale: scale, Clip: bounds, Shapes: d.Shapes[:0]}
}

func (d *Drawing) add(s Shape) {
	if s.Clip = d.Clip; s.Color.A > 0 && !s.Rect.Intersect(s.Clip).Empty() {
		d.Shapes = append(d.Shapes, s)
	}
}

// Within runs draw with nothing showing outside an area.
func (d *Drawing) Within(area Rect, draw func()) {
	outer := d.Clip
	d.Clip = outer.Intersect(area)
	draw()
	d.Clip = outer
}

// Box fills a rectangle with rounded corners.
func (d *Drawing) Box(r Rect, radius float64, c Color) {
	d.add(Shape{Kind: BoxShape, Rect: r, Radius: radius, Color: c})
}

// Outline draws a line just inside a rectangle with rounded corners.
func (d *Drawing) Outline(r Rect, radius, width float64, c Color) {
	d.add(Shape{Kind: OutlineShape, Rect: r, Radius: radius, Width: width, Color: c})
}

// Framed fills a rectangle with rounded corners and gives it a thin border.
func (d *Drawing) Framed(r Rect, radius float64, fill, border Color) {
	d.Box(r, radius, fill)
	d.Outline(r, radius, 1, border)
}

// Line draws a line with round ends.
func (d *Drawing) Line(from, to Point, width float64, c Color) {
	bounds := Around(from, width, width).Union(Around(to, width, width))
	d.add(Shape{Kind: LineShape, Rect: bounds, Points: [3]Point{from, to}, Width: width, Color: c})
}

// Dot fills a circle.
func (d *Drawing) Dot(center Point, radius float64, c Color) { d.Line(center, center, 2*radius, c) }

// Triangle fills a triangle.
func (d *Drawing) Triangle(p, q, r Point, c Color) {
	bounds := Around(p, 0, 0).Union(Around(q, 0, 0)).Union(Around(r, 0, 0))
	d.add(Shape{Kind: TriangleShape, Rect: bounds, Points: [3]Point{p, q, r}, Color: c})
}

// Path draws lines through the points.
func (d *Drawing) Path(points []Point, width float64, c Color) {
	for i := 1; i < len(points); i++ {
		d.Line(points[i-1], points[i], width, c)
	}
}

// Arrow draws a path that ends in an arrowhead.
func (d *Drawing) Arrow(points []Point, width float64, c Color) {
	last := len(points) - 1
	d.Path(points, width, c)
	from, tip := points[last-1], points[last]
	sin, cos := math.Sincos(math.Atan2(tip.Y-from.Y, tip.X-from.X))
	size := 2.5 + 1.4*width
	d.Triangle(tip.Add(1.2*size*cos, 1.2*size*sin),
		tip.Add(-size*(0.6*cos+sin), -size*(0.6*sin-cos)), tip.Add(-size*(0.6*cos-sin), -size*(0.6*sin+cos)), c)
}
