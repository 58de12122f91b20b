package export

import (
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"

	"hanoi/gui/picture"
)

func writeSVG(w io.Writer, d *picture.Drawing) error {
	_, err := io.WriteString(w, svg(d))
	return err
}

// svg returns a drawing of a board as an SVG element. A board has only boxes,
// outlines and text, and clips nothing.
func svg(d *picture.Drawing) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]v" height="%[2]v" viewBox="0 0 %[1]v %[2]v" `+
		`font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle">`+"\n", d.Bounds.W, d.Bounds.H)
	fmt.Fprintf(&b, `<path d="M0 0H%vV%vH0z"%s/>`+"\n", d.Bounds.W, d.Bounds.H, svgPaint("fill", d.Stage))
	for _, s := range d.Shapes {
		switch s.Kind {
		case picture.BoxShape:
			fmt.Fprintf(&b, "<rect %s%s/>\n", svgBox(s.Rect, s.Radius), svgPaint("fill", s.Color))
		case picture.OutlineShape:
			half := s.Width / 2 // SVG centres a line on the edge.
			fmt.Fprintf(&b, `<rect %s fill="none" stroke-width="%s"%s/>`+"\n",
				svgBox(s.Rect.Inset(half, half), s.Radius-half), svgNumber(s.Width), svgPaint("stroke", s.Color))
		case picture.TextShape:
			b.WriteString(svgText(s))
		}
	}
	return b.String() + "</svg>\n"
}

func svgBox(r picture.Rect, radius float64) string {
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s" rx="%s"`,
		svgNumber(r.X), svgNumber(r.Y), svgNumber(r.W), svgNumber(r.H), svgNumber(max(radius, 0)))
}

var svgFaces = [...]string{
	picture.Sans:     ``,
	picture.SansBold: ` font-weight="600"`,
	picture.Mono:     ` font-family="JetBrains Mono, Menlo, Courier New, monospace"`,
	picture.MonoBold: ` font-family="JetBrains Mono, Menlo, Courier New, monospace" font-weight="bold"`,
}

// svgText pins a text's middle and length, since the viewer may lack its font.
func svgText(s picture.Shape) string {
	text := strings.TrimLeft(s.Text, " ")
	width := s.Font.Width(text)
	middle := s.Points[0].Add(s.Font.Width(s.Text)-width/2, 0)
	length := ""
	if len(text) > 2 {
		length = ` textLength="` + svgNumber(width) + `"`
	}
	return fmt.Sprintf(`<text x="%s" y="%s" font-size="%s"%s%s%s>%s</text>`+"\n", svgNumber(middle.X), svgNumber(middle.Y),
		svgNumber(s.Font.Size), svgFaces[s.Font.Face], length, svgPaint("fill", s.Color), html.EscapeString(text))
}

func svgPaint(attribute string, c picture.Color) string {
	paint := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		paint += fmt.Sprintf(` %s-opacity="%s"`, attribute, svgNumber(float64(c.A)/255))
	}
	return paint
}

func svgNumber(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }
