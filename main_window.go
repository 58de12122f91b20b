package main

import (
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hanoi/engine"
	"hanoi/engine/lesson"
	"hanoi/gui"
	_ "hanoi/gui/quiet" // keeps Fyne's log off standard error
)

type windowCommand struct {
	File string `arg:"" optional:"" help:"A .hanoi lesson to open, or a list of moves to review."`
	sceneFlags
	Play    bool  `help:"Start playing at once."`
	Speed   typed `placeholder:"N" help:"Moves a second, such as 0.5 or 1e17."`
	Panel   typed `placeholder:"NAME" help:"The panel to open: edit, recursion, list, tops, graph, moves or none."`
	Present bool  `help:"Start full screen, as F5 does."`
}

// Run opens the window, once all that was given has been checked.
func (cmd windowCommand) Run(console) error {
	launch, err := cmd.launch()
	if err != nil {
		return usageError{err}
	}
	details := metadata()
	app.SetMetadata(fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Icon: gui.Icon,
		Migrations: map[string]bool{"fyneDo": true},
	})
	return launch.Run(app.NewWithID(details.ID))
}

// launch lays the flags over the lesson's first slide. With no lesson they
// describe a scene of their own, and with neither the app goes on where it was.
func (cmd windowCommand) launch() (launch gui.Launch, err error) {
	launch = gui.Launch{File: cmd.File, Play: cmd.Play, Present: cmd.Present}
	if config, err := os.UserConfigDir(); err == nil {
		launch.Settings = filepath.Join(config, "hanoi")
	}
	request := cmd.request()
	describesScene := request != engine.Request{}
	request.Speed, request.Panel = string(cmd.Speed), string(cmd.Panel)

	switch {
	case lesson.IsLesson(cmd.File):
		if launch.Lesson, err = lesson.Open(cmd.File); err == nil {
			launch.Scene, err = request.Over(launch.Lesson.Slides[0].Scene)
		}
	case cmd.File != "" && !exists(cmd.File):
		err = fmt.Errorf("there is no command or file %q: see hanoi --help", cmd.File)
	case describesScene:
		launch.Scene, err = request.Scene()
	default:
		launch.Scene, err = request.Over(gui.LastScene(launch.Settings))
	}
	return launch, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
