// Package safefile replaces a file all at once or not at all.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write fills a temporary file beside path and then renames it, so that if
// write or anything else fails, the old file is whole and nothing is left over.
func Write(path string, write func(io.Writer) error) error {
	if err := replace(path, write); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, Cause(err))
	}
	return nil
}

// Cause returns a file error without the system call and the path that it names.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func replace(path string, write func(io.Writer) error) error {
	old, err := replaceable(path)
	if err != nil {
		return err
	}
	path = followLinks(path)
	folder, _ := filepath.Split(path)
	// os.CreateTemp would make a new file private, whatever the user's umask.
	temporary, err := os.OpenFile(folder+"."+rand.Text()+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist")
	} else if err != nil {
		return err
	}
	defer func() { _, _ = temporary.Close(), os.Remove(temporary.Name()) }() // Both fail once it is renamed.

	if old != nil {
		_ = temporary.Chmod(old.Mode().Perm()) // A memory stick may have no permissions to keep.
	}
	buffered := bufio.NewWriter(temporary)
	if err := write(buffered); err != nil {
		return err
	}
	if err := cmp.Or(buffered.Flush(), temporary.Sync(), temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}

// replaceable returns the file at path, nil if there is none, or the reason
// why it must stay. A rename alone would replace even a read-only file.
func replaceable(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case old.IsDir():
		return nil, errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0:
		return nil, errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // It may be someone else's.
	if err != nil {
		return nil, err
	}
	return old, file.Close()
}

// followLinks returns where a chain of symbolic links ends, even if no file is
// there yet. The chain must have no loop.
func followLinks(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		folder, _ := filepath.Split(path)
		target = folder + target // Join would cancel a ".." against a linked folder.
	}
	return followLinks(target)
}
