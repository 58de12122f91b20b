// Package picture holds the geometry and colours of a board, and the means to
// draw them. It knows nothing of Fyne.
//
// A Drawing is a list of plain shapes. The window and every export build one
// with the same code, then turn it into pixels with Paint or write it as SVG.
// Lengths are in points: pixels at a scale of 1, with y growing downwards.
package picture
