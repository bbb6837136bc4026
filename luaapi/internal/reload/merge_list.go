package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload/align"
)

// isGrid reports whether position is what counts in a list: one of scalars that has kept its length, and has
// repeats, or else values that play wrote and none that the edit moved.
func isGrid(old, next, live []lua.LValue) bool {
	if len(old) != len(next) || len(old) != len(live) || slices.ContainsFunc(old, isNode) || slices.ContainsFunc(next, isNode) {
		return false
	}
	places := make(map[lua.LValue]int, len(old))
	for i, value := range old {
		places[value] = i
	}
	if len(places) < len(old) {
		return true
	}
	written := false
	for i := range old {
		if was, known := places[next[i]]; known && was != i {
			return false
		}
		_, known := places[live[i]]
		written = written || !known
	}
	return written
}

// mergeList replays an edit on a list that play may have shuffled, drained or extended. Entries are replaced or removed
// wherever they now are, spent ones stay spent, and a new one goes before its next surviving neighbour.
func mergeList(old, next, live []lua.LValue) []lua.LValue {
	if slices.EqualFunc(old, live, equal) {
		return next
	}
	edit, play := align.New(len(old), len(next)), align.New(len(old), len(live))
	align.Equal(edit, old, next)
	edit.InGaps(func(int, int) bool { return true })
	align.Equal(play, old, live)

	before, place := map[int][]lua.LValue{}, len(live) // the new entries, last first
	for j, entry := range slices.Backward(next) {
		if i := edit.ToOld[j]; i == align.None {
			before[place] = append(before[place], entry)
		} else if play.ToNew[i] != align.None {
			place = play.ToNew[i]
		}
	}
	var merged []lua.LValue
	for at := 0; ; at++ {
		slices.Reverse(before[at])
		if merged = append(merged, before[at]...); at == len(live) {
			return merged
		}
		if i := play.ToOld[at]; i == align.None {
			merged = append(merged, live[at])
		} else if j := edit.ToNew[i]; j != align.None {
			merged = append(merged, next[j])
		}
	}
}
