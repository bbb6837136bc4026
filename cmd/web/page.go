//go:build js

package main

import (
	"syscall/js"

	"hotdeck/engine/client"
	"hotdeck/engine/desktop"
	"hotdeck/engine/gfx"
)

// page is the object that internal/pack/web/start.js leaves for the runtime.
type page struct{ js.Value }

func findPage() page { return page{js.Global().Get("hotdeck")} }

func (p page) archive() []byte {
	given := p.Call("takeArchive")
	archive := make([]byte, given.Length())
	js.CopyBytesToGo(archive, given)
	return archive
}

func (p page) isInvited() bool { return p.Call("isInvited").Bool() }

// askToJoin waits for the player. failure is why their last answer got them no place, or nil.
func (p page) askToJoin(failure error) (invitation string, player client.Options) {
	answers := make(chan js.Value, 1)
	hear := js.FuncOf(func(_ js.Value, args []js.Value) any {
		answers <- args[0]
		return nil
	})
	defer hear.Release()
	p.Call("askToJoin", wordsOf(failure)).Call("then", hear)
	answer := <-answers
	return answer.Get("invitation").String(), client.Options{Name: answer.Get("name").String(), Token: answer.Get("token").String()}
}

func (p page) keepToken(token string) { p.Call("keepToken", token) }
func (p page) started()               { p.Call("started") }
func (p page) ended(failure error)    { p.Call("ended", wordsOf(failure)) }

func wordsOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// firstFrame is a window that says when it first has something to show.
type firstFrame struct {
	*desktop.Window
	shown func()
}

// Present implements gfx.Display.
func (f *firstFrame) Present(frame gfx.Surface) {
	f.Window.Present(frame)
	if f.shown != nil {
		f.shown()
		f.shown = nil
	}
}
