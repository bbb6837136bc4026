package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/luaapi/internal/luadata"
)

const maxTickRate = 1000

var tickSchema = schema{
	"rate": {name: "number", bounds: &[2]float64{1, maxTickRate}}, "idle": {name: "any"},
	"apply": {name: "function"}, "check": {name: "function"}, "sample": {name: "function"},
	"when": parseType("function?"), "phase": parseType("any?"), "text": parseType("string?"),
}

// readTick reads what makes a game real-time: an action whose choice is the input of one moment.
func (l *loader) readTick(p place, table *lua.LTable) {
	if table == nil || !l.checkFields(p, table, tickSchema) {
		return
	}
	idle, err := luadata.Reader{}.Read("idle", field(table, "idle"))
	if err != nil {
		l.fail(p.at("idle"), "has a tick whose %v", err)
	}
	l.game.spec.Tick = match.Tick{Rate: number(table, "rate", 0), Idle: idle}
	l.game.actions = append(l.game.actions, l.readAction(p, match.ActionTick, table))
}
