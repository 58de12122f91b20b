package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"hanoi/gui/export"
)

type worksheetCommand struct {
	Out string `arg:"" help:"The .html file to write."`
	sceneFlags
	Puzzles typed  `placeholder:"N" help:"How many different puzzles, up to 500. By default 30."`
	Seed    typed  `placeholder:"N" help:"The same seed gives the same sheet. By default a random one, printed on the key."`
	Title   string `placeholder:"TEXT" help:"The heading of each puzzle."`
}

// Help returns the command's examples.
func (worksheetCommand) Help() string {
	return `Every puzzle is --count moves from the goal: by default 11 moves to C. Without --disks or --sizes, they have as few disks as give enough puzzles, and at most 12.

Examples:

	hanoi worksheet class.html
	hanoi worksheet class.html --count 15 --to nearest --puzzles 48 --title "Year 9"`
}

// Run saves a worksheet and its answer key.
func (cmd worksheetCommand) Run(console) error {
	if extension := strings.ToLower(filepath.Ext(cmd.Out)); extension != ".html" && extension != ".htm" {
		return usageError{fmt.Errorf("a worksheet is a web page: end the name %q with .html", filepath.Base(cmd.Out))}
	}
	sheet, err := export.WorksheetRequest{
		Request: cmd.request(), Puzzles: string(cmd.Puzzles), Seed: string(cmd.Seed), Title: cmd.Title,
	}.Worksheet()
	if err != nil {
		return usageError{err}
	}
	return saveUntilInterrupted(sheet.Save, cmd.Out)
}
