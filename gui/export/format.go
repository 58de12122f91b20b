package export

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/engine/lesson"
)

// Format is a kind of file that a scene can be saved as.
type Format int

// The formats.
const (
	PNG Format = iota
	SVG
	GIF
	Text
	CSV
	Scene
)

// Formats lists the formats.
var Formats = []Format{PNG, SVG, GIF, Text, CSV, Scene}

var (
	extensions  = []string{".png", ".svg", ".gif", ".txt", ".csv", lesson.Extension}
	formatNames = []string{"PNG picture", "SVG picture", "GIF animation", "Text move list", "CSV move list", "Hanoi scene"}
)

// FormatOf returns the format that a file's extension names, in either case.
func FormatOf(path string) (Format, error) {
	i := slices.Index(extensions, strings.ToLower(filepath.Ext(path)))
	if i < 0 {
		return 0, fmt.Errorf("the name %q does not say what to export: end it with one of %s",
			filepath.Base(path), strings.Join(extensions, ", "))
	}
	return Format(i), nil
}

// Extension returns the end of a file's name in this format, such as ".png".
func (f Format) Extension() string { return extensions[f] }

// String returns the format in words, such as "PNG picture".
func (f Format) String() string { return formatNames[f] }
