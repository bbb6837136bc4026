package testenv

import (
	"encoding/json"
	"errors"
	"strings"
	"time"
)

// Open goes to an address, and forgets what the last page printed.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	tab.leave("Page.navigate", Params{"url": address})
}

// Reload is Open for the same page.
func (tab *Tab) Reload() { tab.t.Helper(); tab.leave("Page.reload", nil) }

func (tab *Tab) leave(method string, params Params) {
	tab.t.Helper()
	tab.Eval("globalThis.left = true")
	delete(tab.browser.logs, tab.session)
	tab.Do(method, params, nil)
	tab.Await(`!globalThis.left && document.readyState == "complete"`)
}

// Resize sets the page's size, and how many pixels it has to a unit.
func (tab *Tab) Resize(width, height int, density float64) {
	tab.t.Helper()
	tab.Do("Emulation.setDeviceMetricsOverride", Params{"width": width, "height": height, "deviceScaleFactor": density, "mobile": false}, nil)
}

// Tap puts a finger down and lifts it at once.
func (tab *Tab) Tap(x, y int) {
	tab.t.Helper()
	tab.Do("Input.dispatchTouchEvent", Params{"type": "touchStart", "touchPoints": []Params{{"x": x, "y": y}}}, nil)
	tab.Do("Input.dispatchTouchEvent", Params{"type": "touchEnd", "touchPoints": []Params{}}, nil)
}

// Eval returns the value of some JavaScript, or of the promise that it gives.
func (tab *Tab) Eval(script string) any {
	tab.t.Helper()
	value, err := tab.eval(script)
	if err != nil {
		tab.t.Fatalf("%s: %v", script, err)
	}
	return value
}

func (tab *Tab) eval(script string) (any, error) {
	var answer struct {
		Result           struct{ Value any }
		ExceptionDetails json.RawMessage
	}
	err := tab.try("Runtime.evaluate", Params{"expression": script, "awaitPromise": true, "returnByValue": true}, &answer)
	if answer.ExceptionDetails != nil {
		err = errors.New(string(answer.ExceptionDetails))
	}
	return answer.Result.Value, err
}

// Await waits until an expression of JavaScript is true. Until then it may fail, as it does between two pages.
func (tab *Tab) Await(expression string) {
	tab.t.Helper()
	tab.Until(expression, func() bool {
		value, _ := tab.eval("(async () => Boolean(await (" + expression + ")))()")
		return value == true
	})
}

// AwaitLog waits until the page has printed some text.
func (tab *Tab) AwaitLog(text string) {
	tab.t.Helper()
	tab.Until("the page to print "+text, func() bool { return strings.Contains(tab.Log(), text) })
}

// Log returns what the page has printed or thrown.
func (tab *Tab) Log() string {
	_, _ = tab.eval("0") // which reads all that came before its answer
	return strings.Join(tab.browser.logs[tab.session], "\n")
}

// Until waits for a condition.
func (tab *Tab) Until(what string, holds func() bool) {
	tab.t.Helper()
	for start := time.Now(); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > patience {
			text, _ := tab.eval("document.body.innerText")
			tab.t.Fatalf("waited in vain for %s; the page says:\n%v", what, text)
		}
	}
}
