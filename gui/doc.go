// Package gui is the window.
//
// The whole window is drawn afresh from the engine's scene whenever anything
// happens, starting at Window.Draw. Each part has a file, and declares its
// controls as it draws them; package kit turns that into pixels and events.
// What the user can do by menu or key is declared once, in actions.go.
//
// Everything here runs on Fyne's main goroutine, except the jobs of work.go.
package gui
