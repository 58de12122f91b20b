package picture

import (
	"embed"
	"image"
	"math"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Face is one of the typefaces that are built in.
type Face uint8

// The faces.
const (
	Sans Face = iota
	SansBold
	Mono
	MonoBold
)

// Font is a face at a size.
type Font struct {
	Face Face
	Size float64
}

//go:embed fonts/*.?tf
var fontFiles embed.FS

var typefaces = [...]func() *typeface{
	Sans:     loadTypeface("Inter-Regular.otf"),
	SansBold: loadTypeface("Inter-SemiBold.otf"),
	Mono:     loadTypeface("JetBrainsMono-Regular.ttf"),
	MonoBold: loadTypeface("JetBrainsMono-Bold.ttf"),
}

// File returns the name and contents of the face's font file.
func (f Face) File() (string, []byte) { return typefaces[f]().name, typefaces[f]().file }

// Width returns how wide a text is.
func (f Font) Width(text string) float64 {
	return f.Size * typefaces[f.Face]().walk(text, func(*glyph, float64) {})
}

// Covers reports whether the font has a glyph for every character of a text.
func (f Font) Covers(text string) bool {
	covers := true
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		typefaces[f.Face]().walk(text, func(g *glyph, _ float64) { covers = covers && g.index != 0 })
	}
	return covers
}

// typeface is a parsed font file. It remembers every glyph that it has drawn,
// so that text which changes on each frame costs no more than copying pixels.
type typeface struct {
	name string
	file []byte
	font *sfnt.Font

	mutex  sync.Mutex // for the rest: exports draw while the window does
	buffer sfnt.Buffer
	glyphs map[rune]*glyph
	kerns  map[[2]sfnt.GlyphIndex]float64
	masks  map[maskKey]*image.Alpha
}

type glyph struct {
	index   sfnt.GlyphIndex
	advance float64 // in ems
}

// maskKey names a glyph's picture: its size in pixels and its offset within a
// pixel, both in quarters.
type maskKey struct {
	index       sfnt.GlyphIndex
	size, shift int32
}

const (
	measuringSize = 1 << 16 // the size, in 64ths of a pixel, at which glyphs are measured
	maxMasks      = 8192    // resizing a window asks for ever more sizes
)

func loadTypeface(name string) func() *typeface {
	return sync.OnceValue(func() *typeface {
		file, _ := fontFiles.ReadFile("fonts/" + name) // Parse refuses a missing file.
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic(err)
		}
		return &typeface{
			name: name, file: file, font: parsed,
			glyphs: map[rune]*glyph{}, kerns: map[[2]sfnt.GlyphIndex]float64{}, masks: map[maskKey]*image.Alpha{},
		}
	})
}

// walk shows each glyph of a text to see, with its offset, and returns the
// text's width. Both are in ems.
func (t *typeface) walk(text string, see func(g *glyph, x float64)) float64 {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var x float64
	var previous sfnt.GlyphIndex
	for _, r := range text {
		g := t.glyph(r)
		x += t.kern(previous, g.index)
		see(g, x)
		x, previous = x+g.advance, g.index
	}
	return x
}

// The errors below only say that the font lacks a glyph or a kerning pair, and
// come with the zero that is wanted then.

func (t *typeface) glyph(r rune) *glyph {
	g := t.glyphs[r]
	if g == nil {
		index, _ := t.font.GlyphIndex(&t.buffer, r)
		advance, _ := t.font.GlyphAdvance(&t.buffer, index, measuringSize, font.HintingNone)
		if g = (&glyph{index, float64(advance) / measuringSize}); index == 0 {
			g.advance = 1 // Leave room for another font's widest.
		}
		t.glyphs[r] = g
	}
	return g
}

func (t *typeface) kern(left, right sfnt.GlyphIndex) float64 {
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, known := t.kerns[pair]
	if !known {
		units, _ := t.font.Kern(&t.buffer, left, right, measuringSize, font.HintingNone)
		kern = float64(units) / measuringSize
		t.kerns[pair] = kern
	}
	return kern
}

// mask returns a glyph's coverage, in pixels from the start of its baseline.
func (t *typeface) mask(key maskKey) *image.Alpha {
	if mask := t.masks[key]; mask != nil {
		return mask
	}
	if len(t.masks) >= maxMasks {
		clear(t.masks)
	}
	outline, _ := t.font.LoadGlyph(&t.buffer, key.index, fixed.Int26_6(key.size*16), nil)
	box := outline.Bounds()
	mask := image.NewAlpha(image.Rect(box.Min.X.Floor(), box.Min.Y.Floor(), box.Max.X.Ceil()+1, box.Max.Y.Ceil()))
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i] = float32(p.X)/64 + float32(key.shift)/4 - float32(mask.Rect.Min.X)
			y[i] = float32(p.Y)/64 - float32(mask.Rect.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	for i, cover := range mask.Pix { // Unhinted stems look thin without this.
		mask.Pix[i] = uint8(255*math.Pow(float64(cover)/255, 0.85) + 0.5)
	}
	t.masks[key] = mask
	return mask
}
