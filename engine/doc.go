// Package engine decides what is shown and when. It knows nothing of Fyne.
//
// A Scene is a value that describes everything on show. A Player walks the
// scene's Track, fed by a solver goroutine, and turns elapsed time into Frames.
// A Session ties the two to the user's edits, hand moves and undo history.
//
// Nothing here reads a clock: time is passed in, so the same calls always give
// the same frames. Only one goroutine may use a Player or a Session.
package engine
