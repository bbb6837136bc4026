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
	setErrorHandler  func(handler uintptr) uintptr
	rootWindow       func(display uintptr) uintptr
	internAtom       func(display uintptr, name string, onlyIfExists int32) uintptr
	mapWindow        func(display, window uintptr) int32
	sendEvent        func(display, window uintptr, propagate int32, mask uintptr, event *clientMessage) int32
	free             func(items *uintptr) int32
	getProperty      func(display, window, name, offset, length, remove, wanted uintptr,
		kind *uintptr, format *int32, count, left *uintptr, items **uintptr) int32
}

// connectX gives nil if there is no server.
var connectX = sync.OnceValue(func() *xlib {
	library, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return nil
	}
	var x xlib
	var open func(name *byte) uintptr
	for name, function := range map[string]any{
		"XOpenDisplay": &open, "XWarpPointer": &x.warpPointer, "XResetScreenSaver": &x.resetScreenSaver, "XSync": &x.sync,
		"XSetErrorHandler": &x.setErrorHandler, "XDefaultRootWindow": &x.rootWindow, "XInternAtom": &x.internAtom,
		"XMapWindow": &x.mapWindow, "XSendEvent": &x.sendEvent, "XFree": &x.free, "XGetWindowProperty": &x.getProperty,
	} {
		purego.RegisterLibFunc(function, library, name)
	}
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
