package gui

import (
	_ "embed" // the icon
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"hanoi/engine"
	"hanoi/engine/lesson"
)

//go:embed icon.png
var icon []byte

// Icon is the app's icon.
var Icon = fyne.NewStaticResource("hanoi.png", icon)

// Launch is how the window starts.
type Launch struct {
	Scene    engine.Scene
	Lesson   lesson.Lesson // to hold open at its first slide, if it has any
	File     string        // that lesson's file, or else a list of moves to load
	Settings string        // the folder that keeps the settings and the last scene; "" for none

	Play, Present bool
}

func (l Launch) open(app fyne.App) *Window {
	w := newWindow(app, l.Settings, l.Scene)
	switch {
	case len(l.Lesson.Slides) > 0:
		w.takeUp(l.Lesson, l.File)
	case l.File != "":
		w.open(l.File)
	case len(w.backup.others()) > 0:
		w.say("A lesson was left unsaved. It is in File → Open recent.")
	}
	if l.Play {
		w.session.Play(engine.Forward)
	}
	return w
}

// Run shows the window until the user closes it.
func (l Launch) Run(app fyne.App) error {
	w, err := l.openOnDisplay(app)
	if err != nil {
		return err
	}
	defer w.close()
	if w.window.Show(); !isOnScreen(w.window) { // Fyne would run on, with no window.
		return errors.New("the window needs OpenGL 2.1, which this display does not offer")
	}
	app.Lifecycle().SetOnStarted(func() {
		if l.Present {
			w.present(true)
		}
		w.surface.Refresh()
	})
	if app.Run(); l.Settings == "" {
		return nil
	}
	if err := w.store(l.Settings); err != nil {
		return fmt.Errorf("the settings were not saved: %w", err)
	}
	return nil
}

// openOnDisplay turns Fyne's panic, when there is no display, into an error.
func (l Launch) openOnDisplay(app fyne.App) (w *Window, err error) {
	defer func() {
		if failure := recover(); failure != nil && len(app.Driver().AllWindows()) > 0 {
			panic(failure)
		} else if failure != nil {
			err = errors.New("there is no display to open the window on; the commands in \"hanoi --help\" need none")
		}
	}()
	return l.open(app), nil
}

// isOnScreen reports whether the system has given a window a handle.
func isOnScreen(window fyne.Window) bool {
	shown := true
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			switch context {
			case driver.X11WindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
				shown = false
			}
		})
	}
	return shown
}
