package desktop

import (
	"image"
	"syscall"
	"unsafe"
)

var (
	user32                  = syscall.NewLazyDLL("user32.dll")
	getCursorPos            = user32.NewProc("GetCursorPos")
	setCursorPos            = user32.NewProc("SetCursorPos")
	setThreadExecutionState = syscall.NewLazyDLL("kernel32.dll").NewProc("SetThreadExecutionState")
)

func shiftPointer(by image.Point) {
	var at struct{ x, y int32 }
	if ok, _, _ := getCursorPos.Call(uintptr(unsafe.Pointer(&at))); ok != 0 {
		_, _, _ = setCursorPos.Call(uintptr(int(at.x)+by.X), uintptr(int(at.y)+by.Y)) // at worst it stays
	}
}

func postponeSleep() bool {
	const displayRequired = 2
	previous, _, _ := setThreadExecutionState.Call(displayRequired)
	return previous != 0
}
