package luaapi

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image/png"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// ScriptError is a line of GameOptions.Script that cannot be carried out: the caller's fault, not the game's.
type ScriptError struct{ report.Problem }

var scriptCommands = map[string]func(*scriptDriver, string) error{
	"wait":       (*scriptDriver).wait,
	"press":      keyCommand(input.KeyDown, input.KeyUp),
	"down":       keyCommand(input.KeyDown),
	"up":         keyCommand(input.KeyUp),
	"type":       (*scriptDriver).typeText,
	"move":       mouseCommand(input.MouseMove),
	"click":      mouseCommand(input.MouseMove, input.MouseDown, input.MouseUp),
	"wheel":      mouseCommand(input.Wheel),
	"touch":      (*scriptDriver).touch,
	"lift":       (*scriptDriver).lift,
	"drop":       (*scriptDriver).drop,
	"pad":        (*scriptDriver).pad,
	"eval":       (*scriptDriver).eval,
	"reload":     (*scriptDriver).reload,
	"screenshot": (*scriptDriver).screenshot,
}

// scriptDriver acts on a script line by line, as the lines arrive.
type scriptDriver struct {
	game    *Game
	lines   chan string
	readErr error // set before lines is closed
	line    int
	waiting int           // frames
	events  []input.Event // for the next frame
	fingers map[int]input.Event
	pads    scriptPads
}

func newScriptDriver(game *Game) *scriptDriver {
	s := &scriptDriver{game: game, lines: make(chan string, 64), fingers: map[int]input.Event{}}
	go s.read(bufio.NewReader(game.options.Script))
	return s
}

// read has its own goroutine, so that a run can end while it waits for a line.
func (s *scriptDriver) read(script *bufio.Reader) {
	defer close(s.lines)
	for {
		line, err := script.ReadString('\n')
		select {
		case s.lines <- strings.TrimRight(strings.TrimPrefix(line, "\uFEFF"), "\r\n"):
		case <-s.game.done:
			return
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.readErr = err
			}
			return
		}
	}
}

// advance is called between frames, and runs commands until one needs a frame to pass.
func (s *scriptDriver) advance() error {
	for s.waiting = max(s.waiting-1, 0); s.waiting == 0; {
		line, ok := s.next()
		if !ok {
			if !s.game.cancelled() && s.readErr != nil {
				return s.fault("%v", s.readErr)
			}
			return errStopped
		}
		s.line++
		if err := s.run(strings.TrimLeft(line, " \t")); err != nil {
			return err
		}
	}
	return nil
}

func (s *scriptDriver) next() (line string, ok bool) {
	idle := time.After(maxUnshownTime)
	for {
		select {
		case line, ok = <-s.lines:
			return line, ok
		case <-s.game.done:
			return "", false
		case <-idle:
			s.game.present() // whoever is typing sees the latest frame
		}
	}
}

func (s *scriptDriver) run(line string) error {
	if line == "" || line[0] == '#' {
		return nil
	}
	name, argument := line, ""
	if space := strings.IndexAny(line, " \t"); space >= 0 {
		name, argument = line[:space], line[space+1:]
	}
	command := scriptCommands[name]
	if command == nil {
		return s.fault("unknown command %q%s", name, report.Hint(name, slices.Sorted(maps.Keys(scriptCommands))))
	}
	s.game.state.LimitTime(frameTimeLimit)
	return command(s, argument)
}

func (s *scriptDriver) problem(format string, args ...any) report.Problem {
	return report.Problem{File: cmp.Or(s.game.options.ScriptName, "script"), Line: s.line, Message: fmt.Sprintf(format, args...)}
}

func (s *scriptDriver) fault(format string, args ...any) error {
	return ScriptError{s.problem(format, args...)}
}

func (s *scriptDriver) wait(argument string) error {
	frames, err := strconv.Atoi(strings.TrimSpace(argument))
	if err != nil || frames < 0 {
		return s.fault("wait needs a whole number of frames, not %q", argument)
	}
	s.waiting = frames
	return nil
}

func (s *scriptDriver) eval(code string) error {
	state := s.game.state
	chunk, err := s.game.loadLine("eval", code)
	if err == nil {
		_, err = state.Call1(state.L.NewFunction(s.callAndPrint), chunk)
	}
	if _, exits := errors.AsType[dialect.Exit](err); exits {
		return err
	}
	if failure, ok := errors.AsType[*dialect.Error](err); ok && failure.File == "eval" {
		return s.problem("%s", failure.Message)
	}
	return err
}

func (s *scriptDriver) callAndPrint(L *lua.LState) int {
	L.Call(0, lua.MultRet)
	results := make([]string, L.GetTop())
	for i := range results {
		results[i] = dialect.ToString(L, L.Get(i+1))
	}
	if len(results) > 0 {
		fmt.Fprintln(s.game.mod.options.Stdout, strings.Join(results, "\t"))
	}
	return 0
}

func (s *scriptDriver) reload(argument string) error {
	if strings.TrimSpace(argument) != "" {
		return s.fault("reload takes nothing after it")
	}
	s.game.endLoading()
	s.game.reload()
	if session := s.game.session; session != nil {
		session.settle()
	}
	return s.game.announceReload()
}

func (s *scriptDriver) screenshot(argument string) error {
	name, graphics := strings.TrimSpace(argument), s.game.host.Graphics()
	if !strings.HasSuffix(strings.ToLower(name), ".png") {
		return s.fault("screenshot needs the name of a .png file, not %q", name)
	}
	if graphics == nil || s.game.headless() {
		return s.fault("screenshot needs a window, and this run has none")
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	picture := graphics.Screenshot()
	if canvas := s.game.canvas; canvas != nil {
		picture = graphics.Read(canvas)
	}
	err := encoder.Encode(&file, picture)
	if err == nil {
		err = os.WriteFile(name, file.Bytes(), 0o666)
	}
	if err != nil {
		return s.fault("%v", err)
	}
	return nil
}
