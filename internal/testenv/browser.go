package testenv

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience is how long a browser may take over what must happen.
const patience = 2 * time.Minute

// Browser is a Chromium with software WebGL, driven over the DevTools protocol from one goroutine.
type Browser struct {
	socket *websocket.Conn
	calls  int
	logs   map[string][]string // what each tab has printed or thrown
}

// Params are those of a command of the protocol.
type Params = map[string]any

// StartBrowser starts one that lasts as long as the test.
func StartBrowser(t testing.TB, args ...string) *Browser {
	t.Helper()
	command := Chromium(t, append(args, "--remote-debugging-port=0", "--enable-unsafe-swiftshader", "--mute-audio", "about:blank")...)
	command.Cancel = func() error { return command.Process.Signal(os.Interrupt) } // so that it ends its other processes
	command.WaitDelay = 5 * time.Second
	messages, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	for lines := bufio.NewScanner(messages); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "DevTools listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, messages) }()
			socket, _, err := websocket.Dial(t.Context(), address, nil)
			if err != nil {
				t.Fatal(err)
			}
			socket.SetReadLimit(-1)
			return &Browser{socket: socket, logs: map[string][]string{}}
		}
	}
	t.Fatal("Chromium ended before it could be driven")
	return nil
}

// Tab is one page. Its methods end the test if they fail.
type Tab struct {
	t       testing.TB
	browser *Browser
	session string
}

// NewTab opens an empty tab of that size, with a touch screen. It is closed when the test ends.
func (b *Browser) NewTab(t testing.TB, width, height int) *Tab {
	t.Helper()
	var made struct{ TargetID, SessionID string }
	tab := &Tab{t: t, browser: b}
	tab.Do("Target.createTarget", Params{"url": "about:blank", "newWindow": true}, &made)
	tab.Do("Target.attachToTarget", Params{"targetId": made.TargetID, "flatten": true}, &made)
	tab.session = made.SessionID
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the tab's console:\n%s", tab.Log())
		}
		_ = (&Tab{t: t, browser: b}).try("Target.closeTarget", Params{"targetId": made.TargetID}, nil) // the browser may have gone first
	})
	tab.Do("Runtime.enable", nil, nil)
	tab.Do("Page.enable", nil, nil)
	tab.Do("Emulation.setTouchEmulationEnabled", Params{"enabled": true, "maxTouchPoints": 5}, nil)
	tab.Resize(width, height, 1)
	return tab
}

// Do carries out a command, and decodes its result into result unless that is nil.
func (tab *Tab) Do(method string, params Params, result any) {
	tab.t.Helper()
	if err := tab.try(method, params, result); err != nil {
		tab.t.Fatalf("%s: %v", method, err)
	}
}

type protocolError struct{ Message string }

func (e *protocolError) Error() string { return e.Message }

func (tab *Tab) try(method string, params Params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	b := tab.browser
	b.calls++
	err := wsjson.Write(ctx, b.socket, Params{"id": b.calls, "method": method, "params": params, "sessionId": tab.session})
	for err == nil {
		var message struct {
			ID                int
			Method, SessionID string
			Result, Params    json.RawMessage
			Error             *protocolError
		}
		switch err = wsjson.Read(ctx, b.socket, &message); {
		case message.ID != b.calls:
			b.note(message.SessionID, message.Method, message.Params)
		case message.Error != nil:
			return message.Error
		case result == nil:
			return nil
		default:
			return json.Unmarshal(message.Result, result)
		}
	}
	return err
}

func (b *Browser) note(session, event string, params json.RawMessage) {
	var printed struct{ Args []struct{ Value string } }
	if event == "Runtime.exceptionThrown" {
		b.logs[session] = append(b.logs[session], string(params))
	} else if event == "Runtime.consoleAPICalled" && json.Unmarshal(params, &printed) == nil && len(printed.Args) > 0 {
		b.logs[session] = append(b.logs[session], printed.Args[0].Value)
	}
}
