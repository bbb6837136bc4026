package rules

import (
	"cmp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// tracedDepth reaches as far as event.score.mult.
const tracedDepth = 2

// maxComparedNotes is how far into a trace each function has whole states compared. In an endless chain that would take quadratic time.
const maxComparedNotes = 2000

// traceFunction notes the numbers that a function can change unseen by the engine.
// Its result traces those that it has, or if it did nothing and gave nothing, what it had to go by.
func (r *referee) traceFunction(fn *lua.LFunction, self *entity, event *lua.LTable, extra lua.LValue) (after func(gave bool)) {
	before, notes, mark := r.numbersAround(self, event), r.engine.Notes(), r.world.Mark()
	var states *plain.Table
	if !fn.IsG && notes < maxComparedNotes {
		states = r.statesAround(self)
	}
	return func(gave bool) {
		now := r.numbersAround(self, event)
		for _, name := range sortedKeys(now) {
			if was, known := before[name]; known && was != now[name] {
				r.engine.Note("%s: %s -> %s", name, dialect.FormatNumber(was), dialect.FormatNumber(now[name]))
			}
		}
		if gave || states == nil || r.engine.Notes() != notes || r.world.Mark() != mark || len(now) != len(before) || !plain.Equal(states, r.statesAround(self)) {
			return
		}
		r.engine.NoteWhyNot("its function at %s:%d changed no state and no number", fn.Proto.SourceName, fn.Proto.LineDefined)
		arguments, _ := extra.(*lua.LTable) // a task's, which say more than the event
		if format, details := wordDetails(cmp.Or(arguments, event), true); format != "" {
			r.engine.NoteWhyNot("it was given "+format, details...)
		}
	}
}

// statesAround returns self.state and game.state as Lua has them now.
func (r *referee) statesAround(self *entity) *plain.Table {
	return plain.ListOf([]*stateSlot{&self.state, &r.gameState}, func(slot *stateSlot) plain.Value {
		if slot.live == nil {
			return r.stored(slot)
		}
		state, _ := r.stateReader().Reread("state", slot.live, r.stored(slot)) // the action's end reports what cannot be stored
		return state
	})
}

// wordDetails returns a format and arguments for an event's simple values, and perhaps its objects, which a trace can keep secret.
func wordDetails(event *lua.LTable, objects bool) (format string, details []any) {
	for _, name := range names(event) {
		value := field(event, name)
		switch table, isTable := value.(*lua.LTable); {
		case entityOf(value) != nil && (!objects || name == "source" && value == field(event, "card")):
		case entityOf(value) != nil:
			details = append(details, name, entityOf(value))
		case text(table, "name") != "":
			details = append(details, name, text(table, "name"))
		case !isTable:
			details = append(details, name, dialect.Preview(value))
		}
	}
	return strings.TrimPrefix(strings.Repeat(", %s = %s", len(details)/2), ", "), details
}

// traceEvent notes an event that has a text, with its numbers. So what the rules do outside any script has its steps too.
func (r *referee) traceEvent(details *plain.Table, only int, met map[plain.Ref]*world.Object) {
	words := details.Text("text")
	if words == "" || !r.engine.Tracing() {
		return
	}
	var numbers []string
	for name, value := range details.Named() {
		if number, ok := value.(float64); ok {
			numbers = append(numbers, name+" "+plain.Format(number))
		}
	}
	if len(numbers) > 0 {
		words += " (" + strings.Join(numbers, ", ") + ")"
	}
	var told any = words
	if only != 0 {
		told = script.Secret{Seat: only, Words: words}
	}
	if id, ok := details.Get("card").(plain.Ref); ok {
		r.engine.Note("%s: %s", r.entity(met[id]), told)
	} else {
		r.engine.Note("%s", told)
	}
}

// Label implements script.Labelled with the name that a view shows.
func (e *entity) Label() (label string) {
	label = e.CanonicalName()
	if e.kind.computed["name"] == nil {
		return label
	}
	_ = e.referee.engine.Aside(func() error { // a view reports a name that fails
		if name, err := e.get("name"); err == nil && name.Type() == lua.LTString {
			label = name.String()
		}
		return nil
	})
	return label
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
