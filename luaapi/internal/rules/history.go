package rules

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
)

// readHistory reads what undo, saves and replays need to know of the game.
func (l *loader) readHistory(p place, table *lua.LTable) {
	l.game.spec.Tweak = l.extensions.Tweak.String()
	for _, mod := range l.mods.Mods {
		l.game.spec.Mods = append(l.game.spec.Mods, match.Mod{ID: mod.Manifest.ID, Version: mod.Manifest.Version})
	}
	undo := field(table, "undo")
	switch depth := number(table, "undo", -1); {
	case undo == lua.LNil && l.game.spec.Tick.Rate > 0: // taking back time is no part of a real-time game unless it says so
	case undo == lua.LNil || undo == lua.LTrue:
		l.game.spec.Undo = match.MaxUndo
	case depth >= 0 && depth <= match.MaxUndo && depth == math.Trunc(depth):
		l.game.spec.Undo = int(depth)
	case undo != lua.LFalse:
		l.failKey(p.at("undo"), fmt.Sprintf("must be false, or how many actions a seat may take back, up to %d", match.MaxUndo))
	}
}

// Redeal implements match.Redealer.
func (r *referee) Redeal(seat int) error {
	redeal := function(r.game.table, "redeal")
	if redeal == nil {
		return nil
	}
	return r.change(func() error { return r.edit(redeal, lua.LNumber(seat)) })
}
