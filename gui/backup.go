package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"hanoi/engine/lesson"
)

// backup is a file that follows the open lesson for as long as that is unsaved.
// If the app is ended with no chance to ask, the file is left for the next start.
type backup struct {
	folder string // "" to keep none
	path   string // "" while there is nothing to keep
	slides []lesson.Slide
	err    error // from the last write
}

func newBackup(settingsFolder string) backup {
	return backup{folder: pick(settingsFolder == "", "", filepath.Join(settingsFolder, "unsaved"))}
}

// keep brings the file up to date, or removes it once the lesson is saved or discarded.
func (b *backup) keep(c *course) {
	switch {
	case b.folder == "":
	case !c.unsaved():
		if b.path != "" {
			_ = os.Remove(b.path) // At worst it is offered again.
		}
		*b = backup{folder: b.folder}
	case !slices.Equal(b.slides, c.Slides):
		if b.path == "" { // Other windows, past or present, have files here too.
			b.path = filepath.Join(b.folder, "Unsaved lesson "+time.Now().Format("2006-01-02 15.04.05.000")+lesson.Extension)
		}
		b.slides = slices.Clone(c.Slides)
		b.err = errors.Join(os.MkdirAll(b.folder, 0o700), c.Save(b.path))
	}
}

// others returns the files that other windows have left, the latest first.
func (b *backup) others() (paths []string) {
	entries, _ := os.ReadDir(b.folder) // Usually there is no such folder.
	for _, entry := range slices.Backward(entries) {
		if path := filepath.Join(b.folder, entry.Name()); path != b.path && filepath.Ext(path) == lesson.Extension {
			paths = append(paths, path)
		}
	}
	return paths
}
