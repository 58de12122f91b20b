package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"hanoi/engine"
	"hanoi/engine/lesson"
	"hanoi/gui/export"
	"hanoi/gui/picture"
	"hanoi/puzzle"
)

type exportCommand struct {
	Out    string `arg:"" help:"The file to write: a .png, .svg, .gif, .txt, .csv or .hanoi."`
	Lesson string `arg:"" optional:"" help:"A .hanoi file to take the scene from. Flags are laid over it."`
	sceneFlags
	Slide typed `placeholder:"N" help:"Which of the lesson's slides, from 1."`
	Limit typed `placeholder:"N" help:"Stop a GIF or a move list after N moves."`
	Dark  bool  `help:"Draw in the dark theme."`
}

// Help returns the command's examples.
func (exportCommand) Help() string {
	return `Examples:

	hanoi export board.png --from CABA
	hanoi export run.gif --disks 4 --dark
	hanoi export moves.csv --disks 64 --at 2^63 --limit 1000
	hanoi export slide.svg lesson.hanoi --slide 3`
}

// Run saves the scene in the format that the file's name gives.
func (cmd exportCommand) Run(console) error {
	format, formatErr := export.FormatOf(cmd.Out)
	scene, sceneErr := cmd.source()
	limit, limitErr := cmd.Limit.count("limit", puzzle.MaxCount)
	if err := cmp.Or(formatErr, sceneErr, limitErr); err != nil {
		return usageError{err}
	}
	job := export.Job{Scene: scene, Limit: limit, Palette: picture.Light}
	if cmd.Dark {
		job.Palette = picture.Dark
	}
	if err := job.Check(format); err != nil {
		return usageError{err}
	}
	return saveUntilInterrupted(job.Save, cmd.Out)
}

// source returns the scene of the flags, laid over a slide if a lesson is given.
func (cmd exportCommand) source() (engine.Scene, error) {
	switch {
	case cmd.Lesson == "" && cmd.Slide != "":
		return engine.Scene{}, errors.New("--slide needs a lesson file")
	case cmd.Lesson == "":
		return cmd.scene()
	case sameFile(cmd.Out, cmd.Lesson):
		return engine.Scene{}, errors.New("that would replace the lesson with one of its scenes: choose another name")
	}
	l, openErr := lesson.Open(cmd.Lesson)
	slide, slideErr := cmd.Slide.count("slide", 1)
	if err := cmp.Or(openErr, slideErr); err != nil {
		return engine.Scene{}, err
	}
	if slide < 1 || slide > puzzle.Count(len(l.Slides)) {
		return engine.Scene{}, fmt.Errorf("there is no slide %d: they are numbered from 1 to %d", slide, len(l.Slides))
	}
	return cmd.request().Over(l.Slides[slide-1].Scene)
}

func sameFile(path, other string) bool {
	a, aErr := os.Stat(path)
	b, bErr := os.Stat(other)
	return aErr == nil && bErr == nil && os.SameFile(a, b)
}

// saveUntilInterrupted lets Ctrl+C cancel a save, so that it can clear up.
func saveUntilInterrupted(save func(context.Context, string, func(float64)) error, path string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := save(ctx, path, nil)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("cancelled: nothing was written to %s", path)
	}
	return err
}
