package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// A game may keep a list's length or its next free index in a variable. One more entry in loading edits that
// too, but to wind it back to where loading leaves it would have the game write over what play has added.

// resize is a list's length after loading, before the edit and after it.
type resize struct{ old, next lua.LNumber }

// playedLength is its length in the running game, before the merge and after it.
type playedLength struct{ live, merged lua.LNumber }

// resizedLists must see the running game's lists before they are merged.
func resizedLists(next snapshot) map[resize][]playedLength {
	resized := map[resize][]playedLength{}
	for _, n := range next.nodes {
		live, ok := n.live.(*lua.LTable)
		if !ok || n.partner == nil || len(n.items) == len(n.partner.items) {
			continue
		}
		old, items := n.partner, dialect.Items(live)
		merged := max(len(items), len(n.items))
		if !old.holes && !n.holes && !slices.Contains(items, lua.LNil) {
			merged = len(mergeList(allAlive(old.items), allAlive(n.items), items))
		}
		edit := resize{lua.LNumber(len(old.items)), lua.LNumber(len(n.items))}
		length := playedLength{lua.LNumber(len(items)), lua.LNumber(merged)}
		if !slices.Contains(resized[edit], length) {
			resized[edit] = append(resized[edit], length)
		}
	}
	return resized
}

// recount gives the value of a number that has kept in step with a list, in both loads and in play.
func (m *merger) recount(oldValue, newValue, liveValue lua.LValue) (_ lua.LNumber, ok bool) {
	old, wasNumber := oldValue.(lua.LNumber)
	next, isNumber := newValue.(lua.LNumber)
	live, holdsNumber := liveValue.(lua.LNumber)
	if !wasNumber || !isNumber || !holdsNumber {
		return 0, false
	}
	for _, ahead := range []lua.LNumber{0, 1} {
		for _, length := range m.resized[resize{old - ahead, next - ahead}] {
			if live-ahead == length.live {
				return length.merged + ahead, true
			}
		}
	}
	return 0, false
}
