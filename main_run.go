package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/alecthomas/kong"

	"hanoi/puzzle/notation"
)

// exitStatus is how a command ends. A command that has nothing more to say
// returns one as its error.
type exitStatus int

const (
	success  exitStatus = 0
	failure  exitStatus = 1
	badUsage exitStatus = 2
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// usageError is an error in what the user gave, rather than in the work.
type usageError struct{ error }

// console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// run does what a command line asks.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) exitStatus {
	err := dispatch(args, console{stdin, stdout, stderr})
	if err == nil {
		return success
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return status
	}
	_, _ = fmt.Fprintln(stderr, notation.Sentence(err))
	if _, ok := errors.AsType[usageError](err); ok {
		return badUsage
	}
	return failure
}

func dispatch(args []string, c console) error {
	answered := false // --help or --version has done all that was asked
	app := metadata()
	parser := kong.Must(&commands{},
		kong.Name("hanoi"),
		kong.Description(description),
		kong.Vars{"version": app.Name + " " + app.Version},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Help(printHelp),
		kong.WithHyphenPrefixedParameters(true),
	)
	command, err := parser.Parse(args)
	switch {
	case answered:
		return nil
	case err != nil:
		return usageError{err}
	}
	return command.Run(c)
}

// printHelp is kong's help, except that the first page has the window's flags
// too: opening the window needs no command.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if app := ctx.Model; ctx.Selected() == nil {
		app.Flags = append(app.Flags, app.DefaultCmd.Flags...)
		options.NoAppSummary = true
		_, _ = fmt.Fprint(ctx.Stdout, "Usage: hanoi [<file>] [flags]\n       hanoi <command> [flags]\n")
	}
	return kong.DefaultHelpPrinter(options, ctx)
}
