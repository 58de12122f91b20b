// Package lesson reads and writes .hanoi files: slides that each hold a title,
// a note and a whole scene. docs/lesson-format.md describes the format.
package lesson

import (
	"errors"
	"fmt"
	"io"
	"os"

	"hanoi/engine"
	"hanoi/engine/safefile"
)

const (
	// Extension ends the name of a lesson file.
	Extension = ".hanoi"
	// MaxSlides is the most slides in a lesson.
	MaxSlides = 1000
	// MaxBytes is the size of the largest lesson file.
	MaxBytes = 1 << 20

	version = 1
)

var errTooLarge = fmt.Errorf("the lesson is larger than the limit of %d MiB", MaxBytes>>20)

// Lesson is a list of slides, perhaps with a title.
type Lesson struct {
	Title  string
	Slides []Slide
}

// Slide is a scene and the plain text that goes with it.
type Slide struct {
	Title, Note string
	Scene       engine.Scene
}

// Single returns the lesson that saves one scene.
func Single(scene engine.Scene) Lesson { return Lesson{Slides: []Slide{{Scene: scene}}} }

// Open reads the lesson in a file.
func Open(path string) (Lesson, error) {
	lesson, err := readFile(path)
	if err != nil {
		return Lesson{}, fmt.Errorf("cannot open %s: %w", path, safefile.Cause(err))
	}
	return lesson, nil
}

func readFile(path string) (Lesson, error) {
	file, err := os.Open(path)
	if err != nil {
		return Lesson{}, err
	}
	defer func() { _ = file.Close() }()
	return Read(file)
}

// Save writes the lesson to a file; if it fails, the old file is whole.
func (l Lesson) Save(path string) error { return safefile.Write(path, l.Write) }

// Check returns the reason why the lesson cannot be saved, or nil.
func (l Lesson) Check() error { return l.Write(io.Discard) }

func checkSlides(slides int) error {
	switch {
	case slides == 0:
		return errors.New("the lesson has no slides: each begins with a line [[slide]]")
	case slides > MaxSlides:
		return fmt.Errorf("the lesson has %d slides, and the limit is %d", slides, MaxSlides)
	}
	return nil
}
