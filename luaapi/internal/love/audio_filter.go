package love

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/sound"
)

var (
	filterTypes = enum[uint8]{"filter type", []string{"lowpass", "highpass", "bandpass"}}
	filterGains = [][]string{{"volume", "highgain"}, {"volume", "lowgain"}, {"volume", "lowgain", "highgain"}} // by type
)

// sourceFilter is a filter as the game gave it, since getFilter leaves out what setFilter did. It never changes.
type sourceFilter struct {
	kind  uint8
	gains map[string]float64
}

func checkSourceFilter(L *lua.LState, n int) *sourceFilter {
	table := L.CheckTable(n)
	f := &sourceFilter{filterTypes.parse(L, stringField(L, table, "type", "")), map[string]float64{}}
	checkKeys(L, table, filterTypes.names[f.kind]+" setting", append([]string{"type"}, filterGains[f.kind]...)...)
	for _, name := range filterGains[f.kind] {
		if table.RawGetString(name) != lua.LNil {
			f.gains[name] = float64(float32(numberField(L, table, name, 1)))
		}
	}
	return f
}

func (f *sourceFilter) gain(name string) float64 {
	if gain, ok := f.gains[name]; ok {
		return gain
	}
	return 1
}

func sourceSetFilter(L *lua.LState) int {
	s := checkSource(L, 1)
	settings := s.Settings()
	if absent(L, 2) {
		s.filter, settings.Filter = nil, sound.NoFilter()
	} else {
		s.filter = checkSourceFilter(L, 2)
		settings.Filter = sound.Filter{Volume: s.filter.gain("volume"), Low: s.filter.gain("lowgain"), High: s.filter.gain("highgain")}
	}
	s.Set(settings)
	return pushBool(L, true)
}

// sourceGetFilter fills the table that it is given, or a new one.
func sourceGetFilter(L *lua.LState) int {
	f := checkSource(L, 1).filter
	if f == nil {
		return 0
	}
	table, ok := L.Get(2).(*lua.LTable)
	if !ok {
		table = L.NewTable()
	}
	table.RawSetString("type", filterTypes.name(f.kind))
	for _, name := range filterGains[f.kind] {
		if gain, given := f.gains[name]; given {
			table.RawSetString(name, lua.LNumber(gain))
		}
	}
	return push(L, table)
}

// sourceSetEffect always fails, as it does in LÖVE for an effect that love.audio.setEffect has not made.
func sourceSetEffect(L *lua.LState) int {
	checkSource(L, 1)
	if checkString(L, 2); !absent(L, 3) && L.Get(3).Type() != lua.LTBool {
		checkSourceFilter(L, 3)
	}
	return pushBool(L, false)
}
