// Package notation reads and writes positions, counts and moves as text.
//
// One reader for each kind serves the window, the clipboard, files and flags.
// An ordinary form gives the same result as the clean one, and an ambiguous one
// is refused: nothing is guessed. Letter case and line ends never matter.
//
// An error is a lower-case clause that names the cause, and Sentence makes it
// fit to show.
package notation
