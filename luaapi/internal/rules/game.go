package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// gameRules is what rules { ... } declares.
type gameRules struct {
	*declaration
	spec    match.Spec
	phases  []string
	state   *plain.Table // the defaults of game.state
	actions []*action
	metrics []metric
	queries map[string]*lua.LFunction
	starts  map[string]*lua.LFunction

	setup, result, info, give, scriptables      *lua.LFunction
	signalReceived, scriptsExecuted, publicInfo *lua.LFunction
}

// These bound what a mod can make the host allocate.
const (
	maxSeats = world.MaxSeats
	maxSlots = 1000
)

var (
	gameSchema = schemaOf("undo", "any?", "redeal", "function?", "seats", "any?", "zones", "table?", "counters", "table?", "options", "table?",
		"phases", "list of string?", "state", "table?", "public", "list of string?", "setup", "function?",
		"actions", "table?", "tick", "table?", "result", "function", "info", "function?", "public_info", "function?", "queries", "table?",
		"metrics", "table?", "starts", "table?", "give", "function?", "get_all_scriptables", "function?",
		"words", "table?", "tokens", "list of string?", "grids", "table?", "signal_received", "function?", "scripts_executed", "function?")
	seatsSchema   = schemaOf("min", "integer", "max", "integer")
	counterSchema = schemaOf("name", "string", "per_seat", "boolean?", "start", "number?", "min", "number?", "max", "number?")
	gridSchema    = schema{
		"name": {name: "string"}, "grows": parseType("boolean?"),
		"slots": {name: "integer", bounds: &[2]float64{1, maxSlots}}, "count": {name: "integer", optional: true, bounds: &[2]float64{0, maxSlots}},
	}
	zoneSchema = schema{
		"name": {name: "string"}, "per_seat": parseType("boolean?"), "state_exec": parseType("string?"),
		"max": {name: "integer", optional: true, bounds: &[2]float64{1, maxObjects}}, "keeps_tokens": parseType("boolean?"),
		"visible": {name: "string", oneOf: []string{"all", "owner", "none"}, optional: true}, "apart": parseType("boolean?"),
	}
)

func (l *loader) buildGame() {
	declared := l.declarations("rules")
	if len(declared) == 0 {
		at := slices.IndexFunc(l.mods.Mods, modfs.Mod.IsGame)
		l.problems = append(l.problems, report.Problem{File: l.mods.Label(l.mods.Mods[at], l.mods.Mods[at].Manifest.Rules),
			Line: 1, Message: "the rules file must declare the game: return rules { ... }"})
		return
	}
	p, table := place{in: declared[0]}, declared[0].table
	for _, again := range declared[1:] {
		l.fail(place{in: again}, "is declared already, at %s:%d", p.in.file, p.in.line)
	}
	if !l.checkFields(p, table, gameSchema) {
		return
	}
	l.game = gameRules{
		declaration: p.in, phases: texts(field(table, "phases")),
		state:   l.data(p.at("state"), field(table, "state")),
		queries: map[string]*lua.LFunction{}, starts: l.readFunctions(p, "starts"),
		setup: function(table, "setup"), result: function(table, "result"), info: function(table, "info"), publicInfo: function(table, "public_info"),
		give: function(table, "give"), scriptables: function(table, "get_all_scriptables"),
		signalReceived: function(table, "signal_received"), scriptsExecuted: function(table, "scripts_executed"),
	}
	if field(table, "actions") == lua.LNil && field(table, "tick") == lua.LNil {
		l.failKey(p.at("actions"), "must be a table, but is missing")
	}
	l.readTick(p.at("tick"), subtable(table, "tick"))
	l.readHistory(p, table)
	l.game.spec.Public = texts(field(table, "public"))
	l.readSeats(p.at("seats"), field(table, "seats"))
	l.readParts(append([]*declaration{p.in}, l.extensionsOfGame()...))
	l.readGrids(p.at("grids"), subtable(table, "grids"))
	l.readWords(p.at("words"), field(table, "words"))
	for _, d := range l.declarations("kind") {
		if zone := l.kinds[d.key()].zone; zone != "" {
			l.checkZone(place{in: d}.at("zone"), zone)
		}
	}
}

func (l *loader) readFunctions(p place, key string) map[string]*lua.LFunction {
	functions := map[string]*lua.LFunction{}
	for name, fn := range l.named(p.at(key), field(p.in.table, key), "name = function(game) ... end") {
		if l.checkType(p.at(key).at(name), fn, fieldType{name: "function"}) {
			functions[name] = fn.(*lua.LFunction)
		}
	}
	return functions
}

func (l *loader) readWords(p place, words lua.LValue) {
	l.registry.Words = map[string]string{}
	for value, word := range l.named(p, words, `K = "King"`) {
		if l.checkType(p.at(value), word, fieldType{name: "string"}) {
			l.registry.Words[value] = word.String()
		}
	}
}

func (l *loader) readSeats(p place, seats lua.LValue) {
	least, most := 1.0, 1.0
	if table, ok := seats.(*lua.LTable); ok {
		if l.checkFields(p, table, seatsSchema) {
			least, most = number(table, "min", 1), number(table, "max", 1)
		}
	} else if seats != lua.LNil && l.checkType(p, seats, fieldType{name: "integer"}) {
		least = float64(seats.(lua.LNumber))
		most = least
	}
	if least < 1 || most < least || most > maxSeats {
		l.failKey(p, fmt.Sprintf("must be from 1 to %d, with min no more than max", maxSeats))
	}
	l.game.spec.MinSeats, l.game.spec.MaxSeats = int(least), int(most)
}

func (l *loader) readZones(p place, zones *lua.LTable) {
	for at, zone := range l.records(p, zones, zoneSchema) {
		spec := world.ZoneSpec{
			Name: text(zone, "name"), PerSeat: flag(zone, "per_seat"),
			Visible: cmp.Or(world.Visibility(text(zone, "visible")), world.VisibleToNone),
			Max:     int(number(zone, "max", 0)), KeepsTokens: flag(zone, "keeps_tokens"), Apart: flag(zone, "apart"),
		}
		if slices.Contains(l.registry.Zones, spec.Name) || spec.Name == "" {
			l.failKey(at.at("name"), "must be a name that no other zone has")
		}
		if spec.Visible == world.VisibleToOwner && !spec.PerSeat {
			l.failKey(at.at("visible"), `is "owner", but the zone has none: add per_seat = true`)
		}
		stateExec := "pile"
		if spec.Name == "board" || spec.Name == "hand" {
			stateExec = spec.Name
		}
		spec.State = cmp.Or(text(zone, "state_exec"), stateExec)
		l.registry.Zones = append(l.registry.Zones, spec.Name)
		l.game.spec.Layout.Zones = append(l.game.spec.Layout.Zones, spec)
	}
}

func (l *loader) checkZone(p place, name string) {
	if why := script.ZoneName.Refuse(l.registry, name); why != "" {
		l.failKey(p, why)
	}
}

func (l *loader) readGrids(p place, grids *lua.LTable) {
	layout := &l.game.spec.Layout
	for at, grid := range l.records(p, grids, gridSchema) {
		spec := world.GridSpec{Name: text(grid, "name"), Slots: int(number(grid, "slots", 0)), Count: int(number(grid, "count", 1)), Grows: flag(grid, "grows")}
		if slices.Contains(l.registry.Grids, spec.Name) {
			l.failKey(at.at("name"), "must be a name that no other grid has: for several of one, give it a count")
		}
		if !slices.ContainsFunc(layout.Zones, func(z world.ZoneSpec) bool { return z.State == world.BoardState }) {
			l.failKey(at, "needs a zone called board to lie on")
		}
		layout.Grids, l.registry.Grids = append(layout.Grids, spec), append(l.registry.Grids, spec.Name)
	}
}

func (l *loader) readCounters(p place, counters *lua.LTable) {
	for at, counter := range l.records(p, counters, counterSchema) {
		spec := world.CounterSpec{
			Name: text(counter, "name"), PerSeat: flag(counter, "per_seat"),
			Start: number(counter, "start", 0), Min: number(counter, "min", 0), Max: number(counter, "max", math.Inf(1)),
		}
		if slices.ContainsFunc(l.game.spec.Layout.Counters, func(other world.CounterSpec) bool { return other.Name == spec.Name }) {
			l.failKey(at.at("name"), "must be a name that no other counter has")
		}
		if spec.Start < spec.Min || spec.Start > spec.Max || math.IsInf(spec.Start, 0) {
			l.failKey(at.at("start"), "must lie between min and max")
		}
		l.game.spec.Layout.Counters = append(l.game.spec.Layout.Counters, spec)
	}
}
