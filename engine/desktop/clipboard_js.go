package desktop

import (
	"errors"
	"sync/atomic"
	"syscall/js"
)

// pasted is what the browser last gave the page. Reading the clipboard in any other way asks the player for leave.
var pasted atomic.Pointer[string]

func watchPastes() {
	listen(document, "paste", func(event js.Value) {
		pasted.Store(new(event.Get("clipboardData").Call("getData", "text/plain").String()))
	})
}

func readClipboard() (string, error) {
	if text := pasted.Load(); text != nil {
		return *text, nil
	}
	return "", errors.New("nothing has been pasted")
}

func writeClipboard(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() { // on a page that came by plain HTTP
		return errors.ErrUnsupported
	}
	clipboard.Call("writeText", text)
	return nil
}

var document = js.Global().Get("document")

// listen calls hear, which must not block, for as long as the page lives.
func listen(target js.Value, kind string, hear func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		hear(args[0])
		return nil
	}))
}
