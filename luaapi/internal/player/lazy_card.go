package player

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
)

// lazyMark is the key by which the metatable of a lazyView's cards is known.
const lazyMark = "__card"

func isLazyCard(card *lua.LTable) bool {
	class, ok := card.Metatable.(*lua.LTable)
	return ok && class.RawGetString(lazyMark) == lua.LTrue
}

// lazyCards returns a hotdeck.List of cards that get their keys as those are read.
func (v *lazyView) lazyCards(L *lua.LState, glimpses []match.Glimpse) *lua.LTable {
	if v.cardClass == nil {
		v.glimpses, v.cardClass = map[*lua.LTable]match.Glimpse{}, L.CreateTable(0, 3)
		v.cardClass.RawSetString(lazyMark, lua.LTrue)
		v.cardClass.RawSetString("__index", L.NewFunction(v.indexCard))
		v.cardClass.RawSetString("__tostring", L.GetField(v.card, "__tostring"))
	}
	cards := L.CreateTable(len(glimpses), 0)
	cards.Metatable = v.list
	var made *lua.LTable
	for i, glimpse := range glimpses {
		if i == 0 || glimpse.Place != glimpses[i-1].Place { // as in cards
			if made = v.writer.WriteTable(glimpse.Place); !glimpse.Whole() {
				made.Metatable, v.glimpses[made] = v.cardClass, glimpse
			}
		}
		cards.Append(made)
	}
	return cards
}

func (v *lazyView) indexCard(L *lua.LState) int {
	card := L.CheckTable(1)
	key, _ := L.Get(2).(lua.LString)
	glimpse := v.glimpses[card]
	if glimpse.Pending(string(key)) {
		v.check(L, nil)
	}
	data, err := v.match.Read(glimpse, string(key))
	if err != nil {
		v.check(L, err)
	}
	value := v.writer.Write(data)
	if value != lua.LNil {
		card.RawSetString(string(key), value)
	}
	L.Push(value)
	return 1
}
