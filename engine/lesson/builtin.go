package lesson

import (
	"embed"
	"path/filepath"
	"strings"
)

//go:embed builtin/*.hanoi
var builtinFiles embed.FS

// Builtin is a lesson that comes with the app, as an ordinary file inside it.
type Builtin struct{ Title, file string }

// Builtins lists them in the order in which they are meant to be taught.
var Builtins = []Builtin{
	{"The rules, and guessing the minimum", "rules"},
	{"Recursion and the list of obligations", "recursion"},
	{"Counting in binary, and the graph", "binary"},
	{"The legend of the 64 disks", "legend"},
	{"IBM’s Ponder This, both parts", "ponder"},
}

// Lesson reads the lesson.
func (b Builtin) Lesson() (Lesson, error) {
	file, err := builtinFiles.ReadFile("builtin/" + b.file + Extension)
	if err != nil {
		return Lesson{}, err
	}
	return Read(strings.NewReader(string(file)))
}

// IsLesson reports whether a file's name says that it is a lesson.
func IsLesson(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }
