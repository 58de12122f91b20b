package gui

import (
	"context"
	"path/filepath"
	"strings"

	"hanoi/engine"
	"hanoi/gui/export"
	"hanoi/gui/kit"
	"hanoi/gui/picture"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// askExport asks for a format and, for a run of moves, how many.
func (w *Window) askExport() {
	w.session.Pause()
	palette, _ := w.Look()
	job, format := export.Job{Scene: w.session.Scene(), Palette: palette}, export.PNG
	limit := &input{label: "Moves, at most", placeholder: "all, from the playhead on"}
	d := w.form("Export", "", "Export…", func() (err error) {
		if job.Limit = puzzle.MaxCount; strings.TrimSpace(limit.text) != "" && hasMoves(format) {
			if job.Limit, err = notation.ParseCount(limit.text); err != nil {
				return err
			}
		}
		if err = job.Check(format); err == nil {
			w.askTarget("Export as "+format.String(), "hanoi", format.Extension(), func(path string) { w.export(path, job.Save) })
		}
		return err
	}, limit)

	fields := d.body
	d.body = func(s *kit.Sheet, area *picture.Rect) {
		var row picture.Rect
		for i, choice := range export.Formats {
			if i%3 == 0 {
				row = area.CutTop(kit.ButtonHeight + 14)
				area.CutTop(8)
			}
			s.Button(row.Column(i%3, 3, 8), kit.Do(choice.String(), func() { format = choice }).Showing(func() bool { return format == choice }))
		}
		limit.hidden = !hasMoves(format)
		fields(s, area)
	}
}

func hasMoves(format export.Format) bool {
	return format == export.GIF || format == export.Text || format == export.CSV
}

func (w *Window) askWorksheet() {
	title := &input{label: "Title", text: export.DefaultTitle, prose: true}
	puzzles := &input{label: "Puzzles", text: export.DefaultPuzzles}
	count := &input{label: "Moves in each", text: export.DefaultCount}
	goal := &input{label: "Goal", text: export.DefaultGoal}
	disks := &input{label: "Disks", placeholder: "as few as possible"}
	sizes := &input{label: "Disks per peg", placeholder: "any, or such as 2,2,1"}
	seed := &input{label: "Seed", placeholder: "random"}
	w.form("Worksheet", "A different puzzle for each student, and an answer key. Print the file from a browser.", "Save…", func() error {
		sheet, err := export.WorksheetRequest{
			Request: engine.Request{Count: count.text, To: goal.text, Disks: disks.text, Sizes: sizes.text},
			Puzzles: puzzles.text, Seed: seed.text, Title: title.text,
		}.Worksheet()
		if err == nil {
			w.askTarget("Save the worksheet", "worksheet", ".html", func(path string) { w.export(path, sheet.Save) })
		}
		return err
	}, title, puzzles, count, goal, disks, sizes, seed)
}

func (w *Window) export(path string, save func(context.Context, string, func(float64)) error) {
	w.work("Saving "+filepath.Base(path), func(ctx context.Context, progress func(float64)) error {
		return save(ctx, path, progress)
	}, func(err error) {
		if err != nil {
			w.fail("The file was not saved", err)
		} else {
			w.say("Saved " + filepath.Base(path) + ".")
		}
	})
}
