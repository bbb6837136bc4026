package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// tracedDepth reaches as far as event.score.mult.
const tracedDepth = 2

// traceNumbers notes the numbers that a function can change unseen by the engine. Its result traces those that it has.
func (r *referee) traceNumbers(self *entity, event *lua.LTable) (after func()) {
	before := r.numbersAround(self, event)
	return func() {
		now := r.numbersAround(self, event)
		for _, name := range sortedKeys(now) {
			if was, known := before[name]; known && was != now[name] {
				r.engine.Note("%s: %s -> %s", name, dialect.FormatNumber(was), dialect.FormatNumber(now[name]))
			}
		}
	}
}

func (r *referee) numbersAround(self *entity, event *lua.LTable) map[string]float64 {
	numbers := map[string]float64{}
	gather(numbers, "event", event, tracedDepth)
	for name, slot := range map[string]*stateSlot{"self.state": &self.state, "game.state": &r.gameState} {
		if slot.live != nil {
			gather(numbers, name, slot.live, 1)
			continue
		}
		for key, value := range r.stored(slot).Named() {
			if number, ok := value.(float64); ok {
				numbers[name+"."+key] = number
			}
		}
	}
	return numbers
}

func gather(numbers map[string]float64, prefix string, table *lua.LTable, depth int) {
	for key, value := range luadata.Entries(table) {
		name, named := key.(lua.LString)
		if number, ok := value.(lua.LNumber); named && ok {
			numbers[prefix+"."+string(name)] = float64(number)
		} else if inner, ok := value.(*lua.LTable); named && ok && depth > 1 {
			gather(numbers, prefix+"."+string(name), inner, depth-1)
		}
	}
}
