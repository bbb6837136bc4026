//go:build js

// Command web is the runtime of a game that is packed for a browser. The page that starts it is in internal/pack.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"hotdeck/engine/client"
	"hotdeck/engine/desktop"
	"hotdeck/engine/modfs"
	"hotdeck/engine/wire"
	"hotdeck/luaapi"
)

const (
	// gcPercent is half the runner's, as a page never gives memory back, and a phone has little.
	gcPercent = 200
	// memoryLimit leaves room for garbage in the 4 GiB that WebAssembly can address.
	memoryLimit = 1 << 30
)

func main() {
	debug.SetGCPercent(gcPercent)
	page := findPage()
	page.ended(play(page))
	select {} // the page's events still call in
}

func play(page page) error {
	files, err := modfs.MountArchive("the game", page.archive())
	if err != nil {
		return err
	}
	mod, err := luaapi.OpenFS("the game", files, luaapi.Options{Packed: true, Stdout: os.Stdout, Stderr: os.Stderr, MemoryLimit: memoryLimit})
	if err != nil {
		return err
	}
	if !mod.HasRules() {
		return run(page, mod.NewGame)
	}
	saveDir, err := mod.SaveDir()
	if err != nil {
		fmt.Fprintln(os.Stderr, "warning:", err)
	}
	if page.isInvited() {
		remote := join(page, mod, saveDir)
		defer remote.Close()
		return run(page, remote.NewGame)
	}
	session, err := mod.NewSession(luaapi.SessionOptions{SaveDir: saveDir})
	if err != nil {
		return err
	}
	defer session.Close()
	return run(page, session.NewGame)
}

// join asks the player for an invitation and a name, until they get a place.
func join(page page, mod *luaapi.Mod, saveDir string) *luaapi.Remote {
	var err error
	for {
		invitation, player := page.askToJoin(err)
		options := luaapi.RemoteOptions{Client: player, SaveDir: saveDir, KeepToken: page.keepToken}
		var remote *luaapi.Remote
		remote, err = mod.Join(context.Background(), invitation, options)
		if bye, ok := errors.AsType[*wire.Error](err); ok && bye.Code == wire.UnknownToken { // that match has ended
			page.keepToken("")
			options.Client = client.Options{Name: player.Name}
			remote, err = mod.Join(context.Background(), invitation, options)
		}
		if err == nil {
			return remote
		}
	}
}

func run(page page, newGame func(luaapi.GameOptions) (*luaapi.Game, error)) error {
	window := desktop.NewWindow()
	game, err := newGame(luaapi.GameOptions{
		Display: &firstFrame{Window: window, shown: page.started}, Input: window, Speaker: new(desktop.Speaker),
		OnError: func(err error) { fmt.Fprintln(os.Stderr, strings.TrimSpace(err.Error()+"\n"+luaapi.Traceback(err))) },
	})
	if err != nil {
		return err
	}
	return window.Run(context.Background(), func(ctx context.Context) error {
		_, err := game.Run(ctx) // a page has no use for an exit status
		return err
	})
}
