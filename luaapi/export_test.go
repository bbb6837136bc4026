package luaapi

import lua "github.com/yuin/gopher-lua"

// State lets the external tests read the running game's globals.
func (g *Game) State() *lua.LState { return g.state.L }

// WaitForDisk is Flush that starts no save of its own.
func (s *Session) WaitForDisk() { s.disk.matches.Wait() }
