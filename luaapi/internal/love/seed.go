package love

import (
	"hash/fnv"
	"strconv"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// A seeded game starts at the turn of 2000, UTC, plus its seed in seconds. So a game that seeds
// itself from os.time still plays differently for each seed.
const (
	seededEpoch   = 946684800
	maxSeedOffset = 1 << 30
)

// seedNumber is the seed itself if that is a whole number, so that --seed 42 draws as randomseed(42) does.
func seedNumber(seed string) uint64 {
	const exactBits = 53
	if number, err := strconv.ParseUint(seed, 10, exactBits); err == nil {
		return number
	}
	hash := fnv.New64a()
	hash.Write([]byte(seed))
	return hash.Sum64() >> (64 - exactBits)
}

// seedGenerator calls a library's function that sets its seed, if the game has one.
func (h *Host) seedGenerator(library lua.LValue, function string) error {
	table, ok := library.(*lua.LTable)
	if !ok || h.options.Seed == "" {
		return nil
	}
	_, err := h.state.Call1(table.RawGetString(function), lua.LNumber(seedNumber(h.options.Seed)))
	return err
}

// fixCalendar makes os.clock, os.time and os.date follow the game's clock rather than the machine's.
func (h *Host) fixCalendar() {
	os := h.state.L.GetGlobal("os").(*lua.LTable)
	machineTime, machineDate := *os.RawGetString("time").(*lua.LFunction), *os.RawGetString("date").(*lua.LFunction)
	start := time.Unix(seededEpoch+int64(seedNumber(h.options.Seed)%maxSeedOffset), 0)
	now := func() lua.LValue { return lua.LNumber(start.Unix() + int64(h.options.Clock.Now())) }
	fixed := functions{
		"clock": func(L *lua.LState) int { return pushNumbers(L, h.options.Clock.Now()) },
		"time": func(L *lua.LState) int {
			if absent(L, 1) {
				return push(L, now())
			}
			return machineTime.GFunction(L)
		},
		"date": func(L *lua.LState) int {
			if absent(L, 2) {
				L.SetTop(1)
				L.Push(now())
			}
			return machineDate.GFunction(L)
		},
	}
	for name, function := range fixed { // in place, since a reload knows them by identity
		os.RawGetString(name).(*lua.LFunction).GFunction = function
	}
}
