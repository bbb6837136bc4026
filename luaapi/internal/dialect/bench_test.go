package dialect_test

import (
	"testing"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		dialect.New(dialect.Options{}).Close()
	}
}

func BenchmarkCall1(b *testing.B) {
	for _, bench := range []struct{ name, source string }{
		{"empty", ""},
		{"abort", "abort()"},
		{"pcall", "pcall(type, 1)"},
		{"caught", "pcall(error, 'x')"},
		{"concat", "return 'score ' .. ... .. '!'"},
		{"coroutine", "local co = coroutine.wrap(coroutine.yield) co() co()"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			h := newBoundHost(b)
			fn, err := h.Load("a.lua", []byte(bench.source))
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				_, _ = h.Call1(fn, lua.LNumber(1))
			}
		})
	}
}
