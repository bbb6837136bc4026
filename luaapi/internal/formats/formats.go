// Package formats has the stock Lua modules that read other programs' files, for rules and views alike.
// They take text and touch no file, and what they return depends on nothing else.
package formats

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// bytesPerStep of a file take about as long to parse as an instruction takes to run.
const bytesPerStep = 2

// Offer lets state require the modules.
func Offer(state *dialect.State) {
	offer(state, "hotdeck.json", map[string]lua.LGFunction{"decode": jsonDecode})
	offer(state, "hotdeck.tiled", map[string]lua.LGFunction{"decode": tiledDecode})
}

func offer(state *dialect.State, module string, functions map[string]lua.LGFunction) {
	state.L.PreloadModule(module, func(L *lua.LState) int {
		L.Push(L.SetFuncs(L.NewTable(), functions))
		return 1
	})
}

// refuse returns nil, the message and the line, and the file if the fault is in one that was referred to.
func refuse(L *lua.LState, err error) int {
	problem := report.ProblemsOf(err)[0]
	L.Push(lua.LNil)
	L.Push(lua.LString(problem.Message))
	L.Push(lua.LNumber(problem.Line))
	if problem.File == "" {
		return 3
	}
	L.Push(lua.LString(problem.File))
	return 4
}
