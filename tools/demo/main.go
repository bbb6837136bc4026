// Command demo makes the README's animation, by editing a joker in a copy of the poker game while that runs.
//
//	go run ./tools/demo [FILE.gif]
//
// Run it at the top of a checkout. It opens a window; on a machine with no display, put xvfb-run before it.
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	file := "docs/demo.gif"
	switch {
	case len(os.Args) == 2 && filepath.Ext(os.Args[1]) == ".gif":
		file = os.Args[1]
	case len(os.Args) > 1:
		fmt.Fprintln(os.Stderr, "usage: demo [FILE.gif]")
		os.Exit(2)
	}
	if err := record(file); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func record(file string) error {
	scratch, err := os.MkdirTemp("", "hotdeck-demo")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	runner, mod := filepath.Join(scratch, "runner.exe"), filepath.Join(scratch, "balatro-like")
	if err := os.CopyFS(mod, os.DirFS("mods/balatro-like")); err != nil {
		return fmt.Errorf("run this at the top of a checkout: %w", err)
	}
	if output, err := exec.Command("go", "build", "-o", runner, "./cmd/runner").CombinedOutput(); err != nil {
		return fmt.Errorf("building the runner: %w\n%s", err, output)
	}
	pane, err := openEditor(mod, "jokers/magpie.lua")
	if err != nil {
		return err
	}
	g, err := startGame(runner, mod, scratch)
	if err != nil {
		return err
	}
	f := &film{game: g, editor: pane}
	f.story()
	if err := g.close(); err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := encodeGIF(&encoded, f.frames, frameDelay); err != nil {
		return err
	}
	fmt.Printf("%s: %.1f s, %d KiB\n", file, float64(len(f.frames))/frameRate, encoded.Len()/1024)
	return os.WriteFile(file, encoded.Bytes(), 0o666)
}
