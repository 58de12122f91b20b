// Hanoi watches, explores and teaches the Tower of Hanoi, exact up to 64 disks.
package main

import (
	"cmp"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// commands is the command line. Each command has a main_*.go file, with a struct
// that embeds sceneFlags and has a method Run(console) error.
type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Open      windowCommand    `cmd:"" default:"withargs" help:"Open the window. This is what hanoi does with no command."`
	Info      infoCommand      `cmd:"" help:"Print a scene's facts."`
	Moves     movesCommand     `cmd:"" help:"Print the shortest solution, one move to a line."`
	Check     checkCommand     `cmd:"" help:"Judge lists of moves."`
	Export    exportCommand    `cmd:"" help:"Save a picture, an animation, a move list or a scene."`
	Worksheet worksheetCommand `cmd:"" help:"Save a printable puzzle for each student, and an answer key."`
}

const description = `Watch, explore and teach the Tower of Hanoi, exact up to 64 disks.

Pegs are A, B and C, and disk 1 is the smallest. A position is a word with a letter for each disk, largest first.

Examples:

	hanoi
	hanoi --disks 64 --play --speed 1e18 --panel recursion
	hanoi lesson.hanoi --present
	hanoi info --from ACC --to CAA
	hanoi info --count 3141592653589793238 --sizes 35,18,11
	hanoi moves --disks 64 --at 2^63 --limit 10
	hanoi check class/*.txt --disks 4

The exit status is 0 for success, 1 if a list does not solve the puzzle or the work fails, and 2 for bad usage or input.`

// errorBox shows errors where a program has no standard error, as on a Windows desktop.
var errorBox io.Writer

func main() {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A closed pipe is then an error, not the end of the program.
	os.Exit(int(run(os.Args[1:], os.Stdin, os.Stdout, cmp.Or[io.Writer](errorBox, os.Stderr))))
}
