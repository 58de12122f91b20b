package safefile_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoi/engine/safefile"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// oldFile returns a file that is alone in its folder.
func oldFile(t *testing.T, mode os.FileMode) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte("old"), mode))
	return path
}

func assertAlone(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, want, string(text))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func modeOf(t *testing.T, path string) os.FileMode {
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode()
}

func TestNewFileIsLikeAnyOther(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("n", 250))
	require.NoError(t, safefile.Write(path, writeNew))
	assertAlone(t, path, "new")
	assert.Equal(t, modeOf(t, oldFile(t, 0o666)), modeOf(t, path))
}

func TestPermissionsAreKept(t *testing.T) {
	path := oldFile(t, 0o640)
	before := modeOf(t, path)
	require.NoError(t, safefile.Write(path, writeNew))
	assertAlone(t, path, "new")
	assert.Equal(t, before, modeOf(t, path))
}

func TestFailureLeavesTheOldFile(t *testing.T) {
	path := oldFile(t, 0o644)
	err := safefile.Write(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<16))
		return context.Canceled
	})
	require.ErrorIs(t, err, context.Canceled)
	assertAlone(t, path, "old")
}

func TestLinksAreFollowed(t *testing.T) {
	for _, target := range []string{oldFile(t, 0o644), filepath.Join(t.TempDir(), "missing")} {
		link := filepath.Join(t.TempDir(), "link")
		relative, err := filepath.Rel(filepath.Dir(link), target)
		require.NoError(t, err)
		if os.Symlink(relative, link) != nil {
			t.Skip("no symbolic links here")
		}
		require.NoError(t, safefile.Write(link, writeNew))
		assertAlone(t, target, "new")
		assertAlone(t, link, "new")
	}
}

func TestRefusalsNameThePath(t *testing.T) {
	readOnly := oldFile(t, 0o444)
	for path, reason := range map[string]string{
		readOnly:    "it is read-only",
		t.TempDir(): "it is a folder",
		filepath.Join(t.TempDir(), "missing", "file"): "its folder does not exist",
	} {
		require.EqualError(t, safefile.Write(path, writeNew), "cannot save "+path+": "+reason)
	}
	assertAlone(t, readOnly, "old")
}
