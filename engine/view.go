package engine

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/puzzle"
)

// View is how a scene is looked at.
type View struct {
	Panel  Panel
	Page   Page
	Stage  Stage
	Round  puzzle.Disk // the disk that the working is placing; NoDisk for the largest
	Hidden bool        // everything that gives the count away is covered
	Masked bool        // the board shows its top disks only
}

// Panel is one of the explanations beside the board.
type Panel int

// The panels, in the order of their tabs.
const (
	EditPanel Panel = iota
	RecursionPanel
	ListPanel
	TopsPanel
	GraphPanel
	MovesPanel
	NoPanel
)

var panelNames = []string{"edit", "recursion", "list", "tops", "graph", "moves", "none"}

// String returns the panel's name in flags and files.
func (p Panel) String() string { return panelNames[p] }

// ParsePanel returns the panel with a name.
func ParsePanel(name string) (Panel, error) { return parseName[Panel]("panel", panelNames, name) }

// Page is one of the pages of the Moves panel.
type Page int

// The pages.
const (
	CounterPage Page = iota
	DisksPage
	TablePage
)

var pageNames = []string{"counter", "disks", "table"}

// String returns the page's name in files.
func (p Page) String() string { return pageNames[p] }

// ParsePage returns the page with a name.
func ParsePage(name string) (Page, error) { return parseName[Page]("page", pageNames, name) }

// Stage is what stands in the board's place.
type Stage int

// The stages.
const (
	BoardStage   Stage = iota
	WorkingStage       // the dynamic program from a count to a position
	GraphStage
)

var stageNames = []string{"board", "working", "graph"}

// String returns the stage's name in files.
func (s Stage) String() string { return stageNames[s] }

// ParseStage returns the stage with a name.
func ParseStage(name string) (Stage, error) { return parseName[Stage]("stage", stageNames, name) }

func parseName[T ~int](kind string, names []string, name string) (T, error) {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return 0, fmt.Errorf("there is no %s %.40q: choose from %s", kind, name, strings.Join(names, ", "))
	}
	return T(i), nil
}
