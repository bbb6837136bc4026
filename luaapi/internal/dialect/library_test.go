package dialect_test

import (
	"errors"
	"strings"
	"testing"

	"hotdeck/luaapi/internal/dialect"
)

// The adversary settles the order only as the sort asks, so that every pivot is among the smallest items.
func TestSortNeverTurnsQuadratic(t *testing.T) {
	err := newHost(t).run(`
		local size, list, rank, settled, candidate, comparisons = 4000, {}, {}, 0, nil, 0
		for i = 1, size do list[i] = i end
		table.sort(list, function(a, b)
			comparisons = comparisons + 1
			if not rank[a] and not rank[b] then
				settled = settled + 1
				rank[a == candidate and a or b] = settled
			end
			candidate = not rank[a] and a or not rank[b] and b or candidate
			return (rank[a] or size) < (rank[b] or size)
		end)
		assert(comparisons < 100 * size, comparisons)
		for i = 2, size do assert((rank[list[i - 1]] or size) <= (rank[list[i]] or size)) end`)
	if err != nil {
		t.Error(err)
	}
}

func TestLongLibraryCallsCountAsSteps(t *testing.T) {
	for _, call := range []string{
		`("a"):rep(40):find(("a?"):rep(40) .. ("a"):rep(40) .. "b")`,
		`("a"):rep(1e6):gsub(".", "")`,
		`table.move({}, 1, 1e9, 2)`,
		`table.insert({ 1 }, -1e9, 0)`,
		`os.date(("%c"):rep(1e5))`,
		`require("utf8").len(("a"):rep(1e6))`,
		`load(os.clock)`,
	} {
		h := newHost(t)
		h.LimitSteps(100_000)
		err := h.run("\npcall(function() " + call + " end)")
		if !errors.Is(err, dialect.ErrRunaway) || !strings.HasPrefix(err.Error(), "main.lua:2: ") {
			t.Errorf("%s: got %v", call, err)
		}
	}
}

func TestLibraryErrorsSuggestAFix(t *testing.T) {
	for source, want := range map[string]string{
		`x = ("100%"):format()`: "invalid option '%' to 'format' (write %% for a percent sign)",
		`table.sort({ 1, 1, 1, 1 }, function(a, b) return a <= b end)`: "invalid order function for sorting " +
			"(it must return false for equal items: use <, not <=)",
		`x = 1ULL`: "malformed number near '1ULL' (there are no 64-bit integers, as there is no ffi)",
	} {
		wantError(t, newHost(t).run(source), "main.lua:1: "+want)
	}
}
