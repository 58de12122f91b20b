package main

import (
	"errors"

	"github.com/alecthomas/kong"

	"hanoi/engine"
	"hanoi/puzzle"
	"hanoi/puzzle/notation"
)

// sceneFlags describe a scene, in the same way for every command.
type sceneFlags struct {
	Disks  typed `group:"Scene:" placeholder:"N" help:"The number of disks, 1 to 64. By default what the positions or sizes say, else 64 with --count, else 5."`
	From   typed `group:"Scene:" placeholder:"POSITION" help:"The start: a peg (B), a word (AABC), lists by peg (\"C: 1; B: 2\") or stacks ([[3,2],[1],[]]). By default the tower on A."`
	To     typed `group:"Scene:" placeholder:"POSITION" help:"The goal, or \"nearest\" for the peg that takes fewest moves. By default C from a tower, and nearest from a mixed start."`
	Count  typed `group:"Scene:" placeholder:"M" help:"In place of --from: derive a start exactly M moves from the goal (1023, 2^64-1, 1e18, 0b101)."`
	Sizes  typed `group:"Scene:" placeholder:"A,B,C" help:"With --count: the disks on each peg. By default fewest on C, then fewest on B."`
	Answer typed `group:"Scene:" placeholder:"I" help:"With --count: which of the positions with those sizes, from 1, in alphabetical order."`
	At     typed `group:"Scene:" placeholder:"K" help:"The playhead: begin after K moves."`
}

func (f sceneFlags) request() engine.Request {
	return engine.Request{
		Disks: string(f.Disks), From: string(f.From), To: string(f.To),
		Count: string(f.Count), Sizes: string(f.Sizes), Answer: string(f.Answer),
		At: string(f.At),
	}
}

func (f sceneFlags) scene() (engine.Scene, error) {
	scene, err := f.request().Scene()
	if err != nil {
		return scene, usageError{err}
	}
	return scene, nil
}

// typed is a flag's value as the user typed it, empty only if it was not given.
type typed string

// Decode takes the value from the command line.
func (t *typed) Decode(ctx *kong.DecodeContext) error {
	var text string
	switch err := ctx.Scan.PopValueInto("value", &text); {
	case err != nil, text == "":
		return errors.New("this flag needs a value")
	case *t != "" && *t != typed(text):
		return errors.New("this flag is given twice, with different values")
	}
	*t = typed(text)
	return nil
}

// count returns the count in the flag with a name, or otherwise if it was not given.
func (t typed) count(name string, otherwise puzzle.Count) (puzzle.Count, error) {
	if t == "" {
		return otherwise, nil
	}
	count, err := notation.ParseCount(string(t))
	if err != nil {
		return 0, usageError{&engine.FieldError{Field: name, Err: err}}
	}
	return count, nil
}
