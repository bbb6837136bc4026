package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// editedGame is a runner that takes its script a few lines at a time, while the test edits its files.
type editedGame struct {
	*testing.T
	dir        string
	script     io.Writer
	printed    *bufio.Scanner
	complaints string // the file that has them
}

// peekModule tells the colour that a function draws at a pixel, as r, g and b from 0 to 9.
const peekModule = `
function peek(draw, x, y)
  local canvas = love.graphics.newCanvas(64, 64)
  canvas:renderTo(draw)
  local r, g, b = canvas:newImageData():getPixel(x or 0, y or 0)
  return ("%.0f%.0f%.0f"):format(9 * r, 9 * g, 9 * b)
end
function shown(drawable, x, y) return peek(function() love.graphics.draw(drawable) end, x, y) end
`

func writeFiles(t *testing.T, dir string, files map[string]string) string {
	t.Helper()
	for name, content := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func startEdited(s screen, dir string, flags ...string) *editedGame {
	s.Helper()
	writeFiles(s.T, dir, map[string]string{"peek.lua": peekModule})
	g := &editedGame{T: s.T, dir: dir, complaints: filepath.Join(s.TempDir(), "stderr")}
	command := s.command("runner", append(flags, "--script", "-", dir)...)
	script, err := command.StdinPipe()
	check(s.T, err)
	printed, err := command.StdoutPipe()
	check(s.T, err)
	complaints, err := os.Create(g.complaints)
	check(s.T, err)
	g.script, g.printed, command.Stderr = script, bufio.NewScanner(printed), complaints
	check(s.T, command.Start())
	s.Cleanup(func() { _, _, _ = script.Close(), command.Wait(), complaints.Close() }) // the test has judged it already
	g.do("eval require('peek') and nil")
	return g
}

func startInWindow(t *testing.T, files map[string]string) *editedGame {
	return startEdited(newScreen(t), writeFiles(t, t.TempDir(), files))
}

// do returns what the game printed meanwhile, with single spaces between the words.
func (g *editedGame) do(commands ...string) string {
	g.Helper()
	fmt.Fprintf(g.script, "%s\neval '(done)'\n", strings.Join(commands, "\n"))
	var words []string
	for g.printed.Scan() {
		if g.printed.Text() == "(done)" {
			return strings.Join(words, " ")
		}
		words = append(words, strings.Fields(g.printed.Text())...)
	}
	g.Fatalf("the game ended:\n%s\n%s", words, g.said())
	return ""
}

func (g *editedGame) said() string {
	said, err := os.ReadFile(g.complaints)
	check(g.T, err)
	return string(said)
}

func (g *editedGame) expect(expression, want string) {
	g.Helper()
	if got := g.do("eval " + expression); got != want {
		g.Errorf("%s\n got: %s\nwant: %s\n%s", expression, got, want, g.said())
	}
}

func (g *editedGame) save(files map[string]string) {
	g.Helper()
	writeFiles(g.T, g.dir, files)
	g.do("reload")
}

// edit replaces each old text with the new one that follows it.
func (g *editedGame) edit(name string, pairs ...string) {
	g.Helper()
	content, err := os.ReadFile(filepath.Join(g.dir, name))
	check(g.T, err)
	for i := 0; i < len(pairs); i += 2 {
		if !bytes.Contains(content, []byte(pairs[i])) {
			g.Fatalf("%s has no %q", name, pairs[i])
		}
	}
	g.save(map[string]string{name: strings.NewReplacer(pairs...).Replace(string(content))})
}

// stripes is a PNG file with a column for each letter: red, green, blue or white.
func stripes(columns string, height int) string {
	inks := map[rune]color.NRGBA{'r': {R: 255, A: 255}, 'g': {G: 255, A: 255}, 'b': {B: 255, A: 255}, 'w': {255, 255, 255, 255}}
	picture := image.NewNRGBA(image.Rect(0, 0, len(columns), height))
	for x, letter := range columns {
		draw.Draw(picture, image.Rect(x, 0, x+1, height), image.NewUniform(inks[letter]), image.Point{}, draw.Src)
	}
	var file strings.Builder
	_ = png.Encode(&file, picture) // only writing can fail
	return file.String()
}
