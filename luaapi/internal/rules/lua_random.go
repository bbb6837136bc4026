package rules

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/random"
	"hotdeck/luaapi/internal/dialect"
)

// dice is a random stream as Lua has it.
type dice struct {
	own     *random.Stream // or else the referee's for the purpose
	referee *referee
	purpose string
	// luckless dice, those of a preview, win no chance short of a certainty, and give the lowest number and the first item.
	luckless bool
}

var diceMethods = map[string]func(dice, *lua.LState) int{
	"float": diceFloat, "integer": diceInteger, "chance": diceChance, "pick": dicePick, "shuffle": diceShuffle,
}

// matchStream returns the match's stream for a purpose, whose draws are part of the action.
func (r *referee) matchStream(purpose string) dice {
	return dice{referee: r, purpose: purpose, luckless: r.preview != nil}
}

// ownStream returns a stream that is no part of the match, such as a bot's.
func ownStream(stream *random.Stream) dice { return dice{own: stream} }

func (d dice) draw(L *lua.LState, use func(*random.Stream)) {
	if d.referee == nil {
		use(d.own)
		return
	}
	d.referee.mayChange(L)
	d.referee.world.Draw(d.purpose, use)
}

func (r *Rules) newDice(d dice) lua.LValue { return &lua.LUserData{Value: d, Metatable: r.diceClass} }

func checkDice(L *lua.LState, index int) dice {
	if data, ok := L.Get(index).(*lua.LUserData); ok {
		if d, ok := data.Value.(dice); ok {
			return d
		}
	}
	L.ArgError(index, "got "+describe(L.Get(index))+`, want a stream from game:random("purpose")`)
	return dice{}
}

func (d dice) float(L *lua.LState) (n float64) {
	d.draw(L, func(stream *random.Stream) { n = stream.Float() })
	return n
}

func (d dice) below(L *lua.LState, limit int) (n int) {
	d.draw(L, func(stream *random.Stream) { n = stream.Below(limit) })
	if d.luckless {
		return 0
	}
	return n
}

// diceFloat implements random:float(), from 0 up to but not including 1.
func diceFloat(d dice, L *lua.LState) int { return push(L, lua.LNumber(d.float(L))) }

// diceInteger implements random:integer(high) and random:integer(low, high), both ends included.
func diceInteger(d dice, L *lua.LState) int {
	low, high := 1, needWhole(L, 2)
	if L.Get(3) != lua.LNil {
		low, high = high, needWhole(L, 3)
	}
	if high < low {
		L.RaiseError("there is no whole number from %d to %d", low, high)
	}
	return push(L, dialect.Integer(low+d.below(L, high-low+1)))
}

// diceChance implements random:chance(times, out_of).
func diceChance(d dice, L *lua.LState) int {
	times, outOf := L.CheckNumber(2), L.OptNumber(3, 1)
	won := lua.LNumber(d.float(L))*outOf < times
	return push(L, lua.LBool(won && (!d.luckless || times >= outOf)))
}

// dicePick implements random:pick(list), which is nil for an empty one.
func dicePick(d dice, L *lua.LState) int {
	listZoneAt(L, 2)
	list := L.CheckTable(2)
	if list.Len() == 0 {
		return push(L, lua.LNil)
	}
	return push(L, list.RawGetInt(1+d.below(L, list.Len())))
}

// diceShuffle implements random:shuffle(list), which returns a shuffled copy.
func diceShuffle(d dice, L *lua.LState) int {
	listZoneAt(L, 2)
	var order []lua.LValue
	for _, item := range items(L.CheckTable(2)) {
		order = append(order, item)
	}
	d.draw(L, func(stream *random.Stream) { random.Shuffle(stream, order) })
	shuffled := L.CreateTable(len(order), 0)
	for _, item := range order {
		shuffled.Append(item)
	}
	return push(L, shuffled)
}
