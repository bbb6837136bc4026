//go:build js

// Command web is the runtime of a game that is packed for a browser. The page that starts it is in internal/pack.
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"os"
	"syscall/js"

	"hotdeck/engine/desktop"
	"hotdeck/luaapi"
)

func main() {
	page := js.Global().Get("hotdeck")
	if err := play(page); err != nil {
		page.Call("failed", err.Error())
	}
}

func play(page js.Value) error {
	archive := make([]byte, page.Get("archive").Length())
	js.CopyBytesToGo(archive, page.Get("archive"))
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	mod, err := luaapi.OpenFS(page.Get("name").String(), files, luaapi.Options{Stdout: os.Stdout, Stderr: os.Stderr})
	if err != nil {
		return err
	}
	window := desktop.NewWindow()
	game, err := mod.NewGame(luaapi.GameOptions{Display: window, Input: window, Speaker: new(desktop.Speaker)})
	if err != nil {
		return err
	}
	return window.Run(context.Background(), func(ctx context.Context) error {
		_, err := game.Run(ctx)
		return err
	})
}
