package export

import (
	"context"
	"fmt"
	"image/png"

	"hanoi/engine"
	"hanoi/engine/lesson"
	"hanoi/gui/picture"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// The most moves in one export.
const (
	MaxGIFMoves  puzzle.Count = 255
	MaxListMoves puzzle.Count = 1 << 28
)

// Job is a scene to export, from its playhead on along its track.
type Job struct {
	Scene   engine.Scene
	Limit   puzzle.Count // the most moves wanted; puzzle.MaxCount for all
	Palette picture.Palette
}

// Moves returns how many moves a GIF or a move list would hold.
func (j Job) Moves() puzzle.Count { return min(j.Limit, j.Scene.Track().Len()-j.Scene.At) }

// MaxMoves returns the most moves that a file of the format may hold.
func (f Format) MaxMoves() puzzle.Count {
	switch f {
	case GIF:
		return MaxGIFMoves
	case Text, CSV:
		return MaxListMoves
	default:
		return puzzle.MaxCount
	}
}

// Check returns the limit that the job would pass in a format, or nil.
func (j Job) Check(format Format) error {
	if format == Scene {
		return lesson.Single(j.Scene).Check()
	}
	if most := format.MaxMoves(); j.Moves() > most {
		return fmt.Errorf("a %s file holds at most %s moves, and this run has %s: set a limit, start later or use fewer disks",
			format.Extension(), notation.Grouped(most), notation.Grouped(j.Moves()))
	}
	return nil
}

// Save writes the format that path's extension names. It calls progress, unless
// that is nil, with the fraction done, on the caller's goroutine.
func (j Job) Save(ctx context.Context, path string, progress func(done float64)) error {
	format, err := FormatOf(path)
	if err != nil {
		return err
	}
	if err := j.Check(format); err != nil {
		return err
	}
	return save(ctx, path, progress, func(out output) error {
		switch format {
		case PNG:
			return png.Encode(out, j.still().Image())
		case SVG:
			return writeSVG(out, j.still())
		case GIF:
			return newFilm(j).write(out)
		case Text, CSV:
			return j.writeMoves(out, format)
		default:
			return lesson.Single(j.Scene).Write(out)
		}
	})
}
