package luaapi

import (
	"errors"
	"time"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

const (
	consoleChunk     = "console"
	consoleTimeLimit = time.Second
)

// evalInView runs an expression or statements. Whatever they do, the game goes on.
func (g *Game) evalInView(code string) ([]lua.LValue, error) {
	paused := g.paused
	g.paused = true // so that love.graphics.present does not end a frame
	g.state.LimitTime(consoleTimeLimit)
	defer func() {
		g.paused = paused
		g.state.LimitTime(loadTimeLimit)
		g.host.SkipTime()
	}()
	chunk, err := g.loadLine(consoleChunk, code)
	var results []lua.LValue
	if err == nil {
		if graphics := g.host.Graphics(); graphics != nil {
			before := graphics.Checkpoint()
			defer func() { // a push or a canvas that is left behind would stop the next frame
				if background := graphics.Background; err != nil || graphics.Depth() > 0 || graphics.Canvas != nil {
					graphics.Rewind(before)
					graphics.Background = background
				}
			}()
		}
		results, err = g.state.Call(chunk)
	}
	if _, exits := errors.AsType[dialect.Exit](err); exits {
		return nil, errors.New("the console cannot exit; love.event.quit() ends the game")
	}
	if failure, ok := errors.AsType[*dialect.Error](err); ok && failure.File == consoleChunk {
		return nil, errors.New(failure.Message)
	}
	return results, err
}

// loadLine compiles an expression, or else statements.
func (g *Game) loadLine(name, code string) (*lua.LFunction, error) {
	if chunk, err := g.state.LoadText(name, []byte("return "+code)); err == nil {
		return chunk, nil
	}
	return g.state.LoadText(name, []byte(code))
}

func (g *Game) evalToText(code string) (string, error) {
	results, err := g.evalInView(code)
	return luadata.Print(func(value *lua.LUserData) (string, *lua.LTable) { return dialect.Preview(value), nil }, results...), err
}
