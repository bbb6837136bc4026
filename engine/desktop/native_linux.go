package desktop

import (
	"image"
	"sync"

	"github.com/ebitengine/purego"
)

// xlib is a connection to the X server beside Ebitengine's, for what that has no call for.
type xlib struct {
	display          uintptr
	warpPointer      func(display, from, to uintptr, fromX, fromY int32, width, height uint32, x, y int32) int32
	resetScreenSaver func(display uintptr) int32
	sync             func(display uintptr, discard int32) int32
}

// connectX gives nil if there is no server.
var connectX = sync.OnceValue(func() *xlib {
	library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	var x xlib
	var open func(name *byte) uintptr
	purego.RegisterLibFunc(&open, library, "XOpenDisplay")
	purego.RegisterLibFunc(&x.warpPointer, library, "XWarpPointer")
	purego.RegisterLibFunc(&x.resetScreenSaver, library, "XResetScreenSaver")
	purego.RegisterLibFunc(&x.sync, library, "XSync")
	if x.display = open(nil); x.display == 0 {
		return nil
	}
	return &x
})

// shiftPointer moves the desktop's pointer by so many of the monitor's pixels.
func shiftPointer(by image.Point) {
	if x := connectX(); x != nil {
		x.warpPointer(x.display, 0, 0, 0, 0, 0, 0, int32(by.X), int32(by.Y))
		x.sync(x.display, 0)
	}
}

// postponeSleep starts the wait for the screen saver anew.
func postponeSleep() bool {
	x := connectX()
	if x != nil {
		x.resetScreenSaver(x.display)
		x.sync(x.display, 0)
	}
	return x != nil
}
