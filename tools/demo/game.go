package main

import (
	"bufio"
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const gameWidth, gameHeight = 896, 504

//go:embed stage.lua
var stageSource string

// game is a runner that takes its script a line at a time. After an error it does nothing, and close returns that.
type game struct {
	process *exec.Cmd
	script  io.WriteCloser
	output  *bufio.Reader
	stderr  bytes.Buffer
	shot    string
	err     error
}

func startGame(runner, mod, scratch string) (*game, error) {
	g := &game{shot: filepath.Join(scratch, "shot.png")}
	g.process = exec.Command(runner, mod, "--script", "-", "--give", "magpie", "--save-dir", filepath.Join(scratch, "saves"))
	g.process.Stderr = &g.stderr
	output, err := g.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if g.script, err = g.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := g.process.Start(); err != nil {
		return nil, err
	}
	g.output = bufio.NewReader(output)
	g.do("eval do stage = assert(loadstring(%q, '=stage.lua'))() end", stageSource)
	g.do("eval stage.set(%d, %d)", gameWidth, gameHeight)
	return g, nil
}

func (g *game) fail(err error) { g.err = cmp.Or(g.err, err) }

func (g *game) do(format string, args ...any) {
	if g.err == nil {
		_, g.err = fmt.Fprintf(g.script, format+"\n", args...)
	}
}

// ask returns the value of an expression, once all the commands before it are done.
func (g *game) ask(expression string) (line string) {
	if g.do("eval %s", expression); g.err == nil {
		line, g.err = g.output.ReadString('\n')
	}
	return strings.TrimSpace(line)
}

func (g *game) place(expression string) (at image.Point) {
	_, err := fmt.Sscan(g.ask(expression), &at.X, &at.Y)
	g.fail(err)
	return at
}

func (g *game) screenshot() image.Image {
	g.do("screenshot %s", g.shot)
	g.ask("true")
	file, err := os.ReadFile(g.shot)
	g.fail(err)
	picture, err := png.Decode(bytes.NewReader(file))
	if g.fail(err); g.err != nil {
		return image.Black
	}
	return picture
}

func (g *game) close() error {
	g.fail(g.script.Close())
	if err := cmp.Or(g.process.Wait(), g.err); err != nil {
		return fmt.Errorf("the game: %w\n%s", err, &g.stderr)
	}
	return nil
}
