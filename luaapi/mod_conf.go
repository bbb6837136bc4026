package luaapi

import (
	"io"

	"hotdeck/luaapi/internal/love"
)

// Conf is what a game's conf.lua says of who it is.
type Conf struct {
	Identity string // the name of its save folder, which by default comes from the mod's
	Title    string // of its window, or ""
	Icon     string // a path in Files, or ""
}

// Conf runs the mod's conf.lua unseen. An error there leaves the defaults, and shows when the game runs.
func (m *Mod) Conf() Conf {
	options := m.stateOptions(io.Discard)
	options.Stderr = nil
	state := m.newStateWith(options)
	defer state.Close()
	state.LimitTime(frameTimeLimit)
	return Conf(love.ReadConf(state, m.Name(), m.Files(), m.options.Packed))
}
