// Package quiet silences the standard log, which only Fyne uses. Fyne reports
// there what it recovers from, such as the C locale, and does so before main
// begins; that would spoil every command's standard error.
//
// Go initialises each package as soon as its imports allow, in alphabetical
// order. This one needs only the log, so it comes before any of Fyne that logs.
package quiet

import (
	"io"
	"log"
)

func init() { log.SetOutput(io.Discard) }
