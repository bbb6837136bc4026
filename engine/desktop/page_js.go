package desktop

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"math"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

const (
	inBrowser  = true
	wheelNotch = 100 // a browser's wheel turns in pixels
)

var document = js.Global().Get("document")

var touchKinds = map[string]input.Kind{
	"touchstart": input.TouchDown, "touchmove": input.TouchMove, "touchend": input.TouchUp, "touchcancel": input.TouchUp,
}

// page hears what Ebitengine misses in a browser. That only samples the fingers, and so loses a tap that is shorter than a frame.
// It needs no lock, as there is one thread and nothing here waits.
type page struct {
	touches []input.Event // in the page's units
}

func (p *page) watch() {
	allowSound()
	watchPastes()
	for name, kind := range touchKinds {
		listen(document.Call("querySelector", "canvas"), name, func(event js.Value) {
			changed := event.Get("changedTouches")
			for i := range changed.Length() {
				touch := changed.Index(i)
				p.touches = append(p.touches, input.Event{
					Kind: kind, Finger: touch.Get("identifier").Int(), X: touch.Get("clientX").Float(), Y: touch.Get("clientY").Float(),
				})
			}
		})
	}
}

// read returns the touches since the last call, placed in a game of that size which is centred on the page.
func (p *page) read(size image.Point) []input.Event {
	followDensity()
	touches := p.touches
	if p.touches = nil; touches == nil {
		return nil
	}
	body := document.Get("body")
	width, height := body.Get("clientWidth").Float(), body.Get("clientHeight").Float()
	scale := max(float64(size.X)/width, float64(size.Y)/height)
	place := func(at, page float64, game int) float64 {
		return min(max(math.Floor((at-page/2)*scale+float64(game)/2), 0), float64(game-1))
	}
	for i, e := range touches {
		touches[i].X, touches[i].Y = place(e.X, width, size.X), place(e.Y, height, size.Y)
	}
	return touches
}

// followDensity has Ebitengine look again when the page is zoomed or moved to another screen. It keeps the first ratio for good.
func followDensity() {
	window := js.Global()
	if monitor := ebiten.Monitor(); monitor.DeviceScaleFactor() != window.Get("devicePixelRatio").Float() {
		*monitor = ebiten.MonitorType{}
		window.Call("dispatchEvent", window.Get("Event").New("resize"))
	}
}

func isVisible() bool { return !document.Get("hidden").Bool() }

func setTitle(title string) {
	if title != "Untitled" { // LÖVE's default says less than the page's own
		document.Set("title", title)
	}
}

func setIcon(icon *image.NRGBA) {
	var file bytes.Buffer
	if link := document.Call("querySelector", "link[rel=icon]"); link.Truthy() && png.Encode(&file, icon) == nil {
		link.Set("href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(file.Bytes()))
	}
}

// listen calls hear, which must not block, for as long as the page lives.
func listen(target js.Value, kind string, hear func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}))
}
