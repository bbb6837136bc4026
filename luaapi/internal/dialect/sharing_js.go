package dialect

import (
	"runtime"
	"syscall/js"
	"time"
)

// Slowness is how many times as long as on a desktop a time limit should be. WebAssembly is slower, and a phone more so.
const Slowness = 4

// timeSlice is how long Lua may keep the browser from its input, sound and painting.
const timeSlice = 12 * time.Millisecond

// browserTurn is a message that has been posted to the page, which can deliver it only when every goroutine waits.
var browserTurn struct {
	port      js.Value
	posted    time.Time
	delivered chan struct{} // nil if none is on its way
}

// away is the time for which the page has been hidden.
var away struct {
	before time.Duration
	since  time.Time // zero while it shows
}

func init() {
	channel := js.Global().Get("MessageChannel").New()
	browserTurn.port = channel.Get("port1")
	channel.Get("port2").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(browserTurn.delivered)
		browserTurn.delivered = nil
		return nil
	}))
	if document := js.Global().Get("document"); document.Truthy() {
		note := js.FuncOf(func(js.Value, []js.Value) any {
			if away.before, away.since = timeAway(), (time.Time{}); document.Get("hidden").Bool() {
				away.since = time.Now()
			}
			return nil
		})
		document.Call("addEventListener", "visibilitychange", note)
		note.Invoke()
	}
}

// shareProcessor stands in for pre-emption. A browser has one thread for itself, the view, its threads and Go's timers.
func shareProcessor() {
	switch turn := &browserTurn; {
	case turn.delivered == nil:
		turn.posted, turn.delivered = time.Now(), make(chan struct{})
		turn.port.Call("postMessage", nil)
	case time.Since(turn.posted) > timeSlice:
		<-turn.delivered
	}
	runtime.Gosched()
}

// timeAway does not count against a limit, as a hidden page gets no frames, and so a game that draws must wait.
func timeAway() time.Duration {
	if away.since.IsZero() {
		return away.before
	}
	return away.before + time.Since(away.since)
}
