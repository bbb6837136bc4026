package dialect

import (
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A sorter makes the comparisons and swaps of LuaJIT's quicksort, so equal items end up as they do in LÖVE.
type sorter struct {
	L      *lua.LState
	state  *State
	before *lua.LFunction // or nil for <
	items  []lua.LValue
}

func tableSort(L *lua.LState) int {
	table := checkTable(L, 1)
	s := sorter{L: L, state: Of(L)}
	if L.Get(2) != lua.LNil {
		s.before = L.CheckFunction(2)
	}
	length := table.Len()
	s.state.Allocate(length * valueBytes)
	s.items = make([]lua.LValue, length)
	for i := range s.items {
		s.items[i] = item(table, i+1)
	}
	s.sort(0, length-1, 16+3*bits.Len(uint(length)))
	for i, item := range s.items {
		table.RawSetInt(i+1, item)
	}
	return 0
}

func (s *sorter) less(a, b lua.LValue) bool {
	s.state.Spend(1)
	if s.before != nil {
		return lua.LVAsBool(call1(s.L, s.before, a, b))
	}
	switch a := a.(type) {
	case lua.LNumber:
		if b, ok := b.(lua.LNumber); ok {
			return a < b
		}
	case lua.LString:
		if b, ok := b.(lua.LString); ok {
			s.state.Spend(min(len(a), len(b)) / bytesPerStep)
			return a < b
		}
	}
	return s.L.LessThan(a, b)
}

// order swaps two items if the second belongs before the first, and reports whether it did.
func (s *sorter) order(i, j int) bool {
	if !s.less(s.items[j], s.items[i]) {
		return false
	}
	s.items[i], s.items[j] = s.items[j], s.items[i]
	return true
}

// sort sorts from low to high, inclusive. Where patience runs out, quicksort is turning quadratic.
func (s *sorter) sort(low, high, patience int) {
	for ; low < high; patience-- {
		if patience == 0 {
			s.mergeSort(s.items[low : high+1])
			return
		}
		if s.order(low, high); high-low == 1 {
			return
		}
		middle := low + (high-low)/2
		if !s.order(low, middle) {
			s.order(middle, high)
		}
		if high-low == 2 {
			return
		}
		if pivot := s.partition(low, middle, high); pivot-low < high-pivot {
			s.sort(low, pivot-1, patience-1)
			low = pivot + 1
		} else {
			s.sort(pivot+1, high, patience-1)
			high = pivot - 1
		}
	}
}

// partition splits the items around the middle one, and returns where that ends up.
func (s *sorter) partition(low, middle, high int) int {
	items, pivot := s.items, s.items[middle]
	items[middle], items[high-1] = items[high-1], pivot
	for i, j := low, high-1; ; items[i], items[j] = items[j], items[i] {
		for i++; s.less(items[i], pivot); i++ {
			s.require(i < high)
		}
		for j--; s.less(pivot, items[j]); j-- {
			s.require(j > low)
		}
		if j < i {
			items[high-1], items[i] = items[i], items[high-1]
			return i
		}
	}
}

func (s *sorter) require(inRange bool) {
	if !inRange {
		failHint(s.L, "invalid order function for sorting", "it must return false for equal items: use <, not <=")
	}
}

func (s *sorter) mergeSort(items []lua.LValue) {
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		if s.less(a, b) {
			return -1
		}
		return 0 // the sort asks only whether the result is negative
	})
}
