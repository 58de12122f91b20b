package main

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// init lets the commands print. The packaged program is a window program, which
// Windows gives no console, so it borrows that of whatever started it. Streams
// that are redirected stay as they are.
func init() {
	const parentProcess = ^uintptr(0)
	in, out, errs := isOpen(os.Stdin), isOpen(os.Stdout), isOpen(os.Stderr) // Attaching may reuse their handles.
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		if !errs {
			errorBox = messageBox{}
		}
		return // It has a console already, or was started from the desktop.
	}
	reopen(&os.Stdin, in, "CONIN$")
	reopen(&os.Stdout, out, "CONOUT$")
	reopen(&os.Stderr, errs, "CONOUT$")
}

func isOpen(stream *os.File) bool {
	_, err := syscall.GetFileType(syscall.Handle(stream.Fd()))
	return err == nil
}

// reopen connects a stream to the console, unless it was open on something else.
func reopen(stream **os.File, wasOpen bool, device string) {
	var mode uint32
	if wasOpen && syscall.GetConsoleMode(syscall.Handle((*stream).Fd()), &mode) != nil {
		return
	}
	if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		*stream = console
	}
}

// messageBox shows what is written to it.
type messageBox struct{}

func (messageBox) Write(text []byte) (int, error) {
	_, err := windows.MessageBox(0, windows.StringToUTF16Ptr(string(text)), windows.StringToUTF16Ptr("Hanoi"), windows.MB_ICONERROR)
	return len(text), err
}
