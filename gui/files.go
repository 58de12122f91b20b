package gui

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/engine/lesson"
)

func (w *Window) askOpen() {
	w.browse("Open a lesson or a list of moves", "Open", "", func(path string) error {
		if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
			return errors.New("there is no file " + filepath.Base(path))
		}
		w.open(path)
		return nil
	})
}

func (w *Window) dropped(files []fyne.URI) {
	if len(files) == 1 {
		w.open(files[0].Path())
	} else {
		w.complain(errors.New("drop one file at a time; the command “hanoi check” judges many at once"))
	}
}

// open is the one way in for files: from the menus, a drop or an argument.
// Nothing that is open changes until the file has been checked whole.
func (w *Window) open(path string) {
	if lesson.IsLesson(path) {
		w.begin(func() (lesson.Lesson, error) { return lesson.Open(path) }, path)
	} else {
		w.loadMoves(filepath.Base(path), func() (io.ReadCloser, int64, error) { return openSized(path) }, func() { w.remember(path) })
	}
}

func openSized(path string) (io.ReadCloser, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not a file")
	}
	file, err := os.Open(path)
	return file, info.Size(), err
}

func (w *Window) remember(path string) {
	w.settings.remember(path)
	w.listRecent()
}

// save writes the open lesson, or the scene as a lesson of one slide, and then
// does whatever was waiting for that.
func (w *Window) save(elsewhere bool, then func()) {
	c := &w.course
	w.session.Pause()
	write := func() {
		saving := w.lessonToSave()
		if err := saving.Check(); err != nil {
			w.fail("This cannot be saved", err)
			return
		}
		to := func(path string) { w.saveTo(path, saving, then) }
		if elsewhere || c.path == "" {
			w.askTarget("Save the lesson", cmp.Or(fileStem(c.path), "lesson"), lesson.Extension, to)
		} else {
			to(c.path)
		}
	}
	if len(c.Slides) > 1 && w.strayed() && then == nil {
		w.tell("Update the slide first?", "The scene on screen is not the one that this slide holds.",
			w.closing("Cancel", nil), w.closing("Save without it", write), w.closing("Update and save", func() { w.updateSlide(); write() }))
		return
	}
	write()
}

// lessonToSave returns the open lesson. One of a single slide is a saved scene,
// so it takes the scene on screen.
func (w *Window) lessonToSave() lesson.Lesson {
	if !w.course.isOpen() {
		return lesson.Single(w.session.Scene())
	}
	saving := lesson.Lesson{Title: w.course.Title, Slides: slices.Clone(w.course.Slides)}
	if len(saving.Slides) == 1 {
		saving.Slides[0].Scene = w.session.Scene()
	}
	return saving
}

func (w *Window) saveTo(path string, saving lesson.Lesson, then func()) {
	if err := saving.Save(path); err != nil {
		w.fail("The lesson was not saved", err)
		return
	}
	w.course.hold(saving, path)
	w.remember(path)
	if w.say("Saved " + filepath.Base(path) + "."); then != nil {
		then()
	}
}

// unlessUnsaved does something that discards the lesson, after asking if that would lose work.
func (w *Window) unlessUnsaved(discard func()) {
	if !w.course.unsaved() {
		discard()
		return
	}
	w.tell("Save the lesson?", "It has changes that are not saved.",
		w.closing("Cancel", nil), w.closing("Discard", discard), w.closing("Save", func() { w.save(false, discard) }))
}

func (w *Window) quit() {
	w.job.abandon()
	w.job = nil
	w.unlessUnsaved(func() {
		w.course.close()
		w.window.Close()
	})
}

func fileStem(path string) string {
	return pick(path == "", "", strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
