//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoi/engine"
	"hanoi/engine/lesson"
	"hanoi/puzzle"
)

const (
	patience = time.Minute // Only a failing test waits this long.
	glance   = 20 * time.Millisecond

	screenWidth, screenHeight = 1280, 720 // The window fills the screen.
)

// TestSmoke runs the real program on a real X server, where it shows the faults
// that Fyne's test driver hides: lost keys, stolen focus and missing repaints.
func TestSmoke(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program and opens its window")
	}
	binary := buildProgram(t)
	for name, test := range map[string]func(*desktop){
		"keys change the scene, and reopening restores it": smokeKeys,
		"the screen follows the scene":                     smokeRepaint,
		"Space plays after a click on a slider":            smokeFocus,
		"presenting fills the screen, and gives it back":   smokePresent,
		"damaged settings are ignored":                     smokeDamage,
		"no display":                                       smokeNoDisplay,
		"no OpenGL":                                        smokeNoOpenGL,
		"commands are quiet in the C locale":               smokeQuiet,
	} {
		t.Run(name, func(t *testing.T) { test(&desktop{T: t, binary: binary, home: t.TempDir()}) })
	}
}

func smokeKeys(d *desktop) {
	d.startScreen()
	d.open()
	d.input("key plus End Left")
	scene := d.quit()
	assert.Equal(d, "AAAAAA", scene.Start.String())
	assert.Equal(d, "CCCCCC", scene.Goal.String())
	assert.Equal(d, puzzle.Count(62), scene.At)

	d.open()
	d.input("key ctrl+g type 41")
	d.input("key Return")
	scene.At = 41
	assert.Equal(d, scene, d.quit())

	d.open()
	d.input("key Right")
	scene.At++
	assert.Equal(d, scene, d.quit())
}

func smokeRepaint(d *desktop) {
	d.startScreen()
	d.open()
	start := d.board()
	d.input("key End")
	d.await("the end is drawn", func() bool { return !bytes.Equal(d.board(), start) })
	d.input("key Home")
	d.await("the start is drawn again", func() bool { return bytes.Equal(d.board(), start) })
	d.quit()
}

func smokeFocus(d *desktop) {
	d.startScreen()
	d.open("--disks", "20")
	last := d.board()
	d.input("mousemove 1200 700 click 1 key space") // the speed slider
	for range 10 {
		d.await("the disks move", func() bool { return !bytes.Equal(d.board(), last) })
		last = d.board()
	}
	scene := d.quit()
	assert.Greater(d, scene.Speed, engine.DefaultScene().Speed, "the click missed the slider")
	assert.Positive(d, scene.At)
}

// A new size may change the theme, and Fyne answers a new theme with a resize.
func smokePresent(d *desktop) {
	d.keep("settings.toml", "width = 960\nheight = 600")
	d.startScreen()
	require.NoError(d, d.command("openbox").Start(), "make test installs openbox")
	d.await("windows are managed", func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil })
	d.start()
	hasSize := func(size string) func() bool {
		return func() bool {
			out, _ := d.command("xdotool", "getactivewindow", "getwindowgeometry").Output()
			return bytes.Contains(out, []byte(size))
		}
	}
	d.await("the window has the focus", hasSize("960x600"))
	d.input("key F5")
	d.await("it fills the screen", hasSize("1280x720"))
	d.input("key Escape")
	d.await("it has its old size", hasSize("960x600"))
	d.quit()
}

func smokeDamage(d *desktop) {
	d.keep("settings.toml", "width = [\x00\xff")
	d.keep("last.hanoi", "version = 1\n[[sli")
	d.startScreen()
	d.open()
	assert.Equal(d, engine.DefaultScene(), d.quit())
}

func smokeNoDisplay(d *desktop) {
	d.start()
	d.refuses("no display")
}

func smokeNoOpenGL(d *desktop) {
	d.startScreen("-extension", "GLX")
	d.start()
	d.refuses("OpenGL")
}

func smokeQuiet(d *desktop) {
	d.start("info")
	got := d.wait()
	assert.Equal(d, outcome{stdout: runLine("info").stdout}, got)
}

// buildProgram builds the program, with the race detector if the tests have it.
func buildProgram(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "hanoi")
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	out, err := exec.Command("go", "build", "-race="+strconv.FormatBool(race), "-o", binary, ".").CombinedOutput()
	require.NoError(t, err, "%s", out)
	return binary
}

// desktop is a private home folder, perhaps a screen, and the program running there.
type desktop struct {
	*testing.T
	binary, home, display string

	program        *exec.Cmd
	stdout, stderr strings.Builder
}

func (d *desktop) settings(name string) string { return filepath.Join(d.home, "hanoi", name) }

// keep puts a file among the settings, as if an earlier run had.
func (d *desktop) keep(name, text string) {
	require.NoError(d, os.MkdirAll(d.settings(""), 0o700))
	require.NoError(d, os.WriteFile(d.settings(name), []byte(text), 0o600))
}

// command prepares a process that sees nothing of the real desktop, and ends with the test.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.Context(), 2*patience)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // Xvfb then removes its socket.
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	cmd.Dir, cmd.WaitDelay = d.home, 5*time.Second
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + d.home, "XDG_CONFIG_HOME=" + d.home, "DISPLAY=" + d.display,
		"LANG=C", "FYNE_SCALE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:", "GORACE=atexit_sleep_ms=0",
	}
	d.Cleanup(func() { cancel(); _ = cmd.Wait() })
	return cmd
}

// startScreen starts an X server that keeps its pixels in a file and never repeats a key.
func (d *desktop) startScreen(args ...string) {
	size := strconv.Itoa(screenWidth) + "x" + strconv.Itoa(screenHeight) + "x24"
	server := d.command("Xvfb", append(args,
		"-screen", "0", size, "-fbdir", d.home, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-r")...)
	out, err := server.StdoutPipe()
	require.NoError(d, err)
	require.NoError(d, server.Start(), "make test installs Xvfb")
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(d, err, "Xvfb did not start")
	d.display = ":" + strings.TrimSpace(number)
}

// rows returns some of the screen's rows, at four bytes a pixel.
func (d *desktop) rows(from, to int) []byte {
	const row = 4 * screenWidth
	file, err := os.ReadFile(filepath.Join(d.home, "Xvfb_screen0"))
	require.NoError(d, err)
	return file[len(file)-screenHeight*row:][from*row : to*row]
}

// board returns a band of the screen that crosses the disks.
func (d *desktop) board() []byte { return d.rows(screenHeight/2, screenHeight*2/3) }

func (d *desktop) await(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(glance) {
		require.True(d, time.Now().Before(deadline), "gave up waiting until %s", what)
	}
}

// input sends real key presses and clicks, in xdotool's words.
func (d *desktop) input(words string) {
	out, err := d.command("xdotool", strings.Fields(words)...).CombinedOutput()
	require.NoError(d, err, "%s", out)
}

func (d *desktop) start(args ...string) {
	d.stdout.Reset()
	d.stderr.Reset()
	d.program = d.command(d.binary, args...)
	d.program.Stdout, d.program.Stderr = &d.stdout, io.MultiWriter(&d.stderr, d.Output())
	require.NoError(d, d.program.Start())
}

func (d *desktop) wait() outcome {
	_ = d.program.Wait() // The status says how it went.
	return outcome{exitStatus(d.program.ProcessState.ExitCode()), d.stdout.String(), d.stderr.String()}
}

// open starts the program, and waits until it is drawn down to the transport.
func (d *desktop) open(args ...string) {
	d.await("the screen is clear", func() bool { return !d.drawn() })
	d.start(args...)
	d.await("the window is drawn", d.drawn)
}

func (d *desktop) drawn() bool {
	row := d.rows(screenHeight-30, screenHeight-29)
	return !bytes.Equal(row[4:], row[:len(row)-4]) // It is not all one colour.
}

// quit presses Ctrl+Q, and returns the scene that the program stored.
func (d *desktop) quit() engine.Scene {
	d.input("key ctrl+q")
	defer time.AfterFunc(patience, func() { _ = d.program.Process.Kill() }).Stop()
	require.Equal(d, outcome{status: success}, d.wait(), "a status of -1 is a hang")
	last, err := lesson.Open(d.settings("last.hanoi"))
	require.NoError(d, err)
	return last.Slides[0].Scene
}

// refuses checks that the program fails with one sentence that names a cause.
func (d *desktop) refuses(cause string) {
	got := d.wait()
	assert.Equal(d, outcome{status: failure, stderr: got.stderr}, got)
	assert.Regexp(d, `^[A-Z][^\n]*`+cause+`[^\n]*\.\n$`, got.stderr)
}
