package reload

import (
	"hash/maphash"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

const (
	// siteDepth is how many calling lines tell one reading from another.
	siteDepth = 4
	// maxReadings bounds a tape, at 16 bytes each.
	maxReadings = 4 << 20
)

// tape holds what a boot read from the clock, the random generators and the like, by where it read them.
// The same seed would not do: one new call to math.random would shift every later one.
type tape struct {
	sites map[uint64][]lua.LValue // the results of each call, one after another
	size  int
}

type sourceLine struct {
	proto  *lua.FunctionProto
	number int
}

// Replay marks a Go function whose results differ from run to run. Until loading ends they are recorded, and
// a rehearsal is given the last boot's. If a seed decides them, seed returns that for a call.
func (b *Boot) Replay(name string, f *lua.LFunction, seed func(*lua.LState) uint64) {
	read, base := f.GFunction, maphash.String(b.program.seed, name)
	b.restore = append(b.restore, func() { f.GFunction = read })
	f.GFunction = func(L *lua.LState) int {
		site := mix(base, b.site(L))
		if seed != nil {
			site = mix(site, seed(L))
		}
		count := read(L)
		taken, before := b.tape.sites[site], b.program.tape.sites[site]
		for n := L.GetTop() - count + 1; n <= L.GetTop() && b.tape.size < maxReadings; n++ {
			if len(taken) < len(before) {
				L.Replace(n, copyReading(L, before[len(taken)]))
			}
			taken = append(taken, copyReading(L, L.Get(n)))
			b.tape.size++
		}
		b.tape.sites[site] = taken
		return count
	}
}

// site sums up a call by its arguments and the text of the lines that led to it.
func (b *Boot) site(L *lua.LState) (sum uint64) {
	for n := 1; n <= L.GetTop(); n++ {
		if argument := L.Get(n); argument.Type() == lua.LTNumber || argument.Type() == lua.LTString {
			sum = mix(sum, maphash.Comparable(b.program.seed, argument))
		}
	}
	depth := 0
	for activation := range b.state.Running {
		line := sourceLine{activation.Function().Proto, activation.Line()}
		text, known := b.lines[line]
		if chunk := b.latest[line.proto.SourceName]; !known && chunk != nil {
			text = maphash.String(b.program.seed, chunk.Line(line.number))
			b.lines[line] = text
		}
		if sum, depth = mix(sum, text), depth+1; depth == siteDepth {
			break
		}
	}
	return sum
}

// copyReading keeps a table such as os.date's apart from the game's, which may change it.
func copyReading(L *lua.LState, value lua.LValue) lua.LValue {
	record, ok := value.(*lua.LTable)
	if !ok {
		return value
	}
	copied := L.CreateTable(0, 0)
	dialect.SetItems(copied, append([]lua.LValue(nil), dialect.Items(record)...))
	for key, field := range dialect.Fields(record) {
		copied.RawSet(key, field)
	}
	return copied
}
