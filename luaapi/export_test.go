package luaapi

import lua "github.com/yuin/gopher-lua"

// State lets the external tests read the running game's globals.
func (g *Game) State() *lua.LState { return g.state.L }
