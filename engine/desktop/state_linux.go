package desktop

import (
	"os"
	"slices"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

// From X.h, the ICCCM and the EWMH.
const (
	clientMessageType = 33
	substructureMasks = 1<<19 | 1<<20
	iconicState       = 3
	removeState       = 0
	addState          = 1
	fromApplication   = 1
)

// clientMessage is an XEvent, in which a C long is a uintptr.
type clientMessage struct {
	kind            int32
	_               uintptr // serial
	_               int32   // send_event
	_               uintptr // display
	window, message uintptr
	format          int32
	data            [24]uintptr
}

var ignoreXError = sync.OnceValue(func() uintptr { return purego.NewCallback(func(_, _ uintptr) uintptr { return 0 }) })

// requestState asks the window manager itself. Ebitengine would wait for the change, and so for ever
// if the manager refuses or there is none.
func requestState(state gfx.WindowState) {
	x := connectX()
	if x == nil {
		return
	}
	minimized := ebiten.IsWindowMinimized()
	defer x.setErrorHandler(x.setErrorHandler(ignoreXError())) // a listed window may have gone
	defer x.sync(x.display, 0)
	root := x.rootWindow(x.display)
	windows := x.numbers(root, "_NET_CLIENT_LIST")
	i := slices.IndexFunc(windows, func(window uintptr) bool {
		return slices.Contains(x.numbers(window, "_NET_WM_PID"), uintptr(os.Getpid()))
	})
	if i < 0 {
		return
	}
	send := func(name string, data ...uintptr) {
		message := clientMessage{kind: clientMessageType, window: windows[i], message: x.atom(name), format: 32}
		copy(message.data[:], data)
		x.sendEvent(x.display, root, 0, substructureMasks, &message)
	}
	tall, wide := x.atom("_NET_WM_STATE_MAXIMIZED_VERT"), x.atom("_NET_WM_STATE_MAXIMIZED_HORZ")
	switch {
	case state == gfx.WindowMinimized:
		send("WM_CHANGE_STATE", iconicState)
	case state == gfx.WindowMaximized:
		send("_NET_WM_STATE", addState, tall, wide, fromApplication)
	case minimized:
		x.mapWindow(x.display, windows[i])
	default:
		send("_NET_WM_STATE", removeState, tall, wide, fromApplication)
	}
}

func (x *xlib) atom(name string) uintptr { return x.internAtom(x.display, name, 0) }

// numbers reads a window's property of 32-bit items, if it has one.
func (x *xlib) numbers(window uintptr, name string) []uintptr {
	const most = 4096
	var kind, count, left uintptr
	var format int32
	var items *uintptr
	if x.getProperty(x.display, window, x.atom(name), 0, most, 0, 0, &kind, &format, &count, &left, &items) != 0 || items == nil {
		return nil
	}
	defer x.free(items)
	if format != 32 {
		return nil
	}
	return slices.Clone(unsafe.Slice(items, count))
}
