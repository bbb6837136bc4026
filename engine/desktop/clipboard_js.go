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
