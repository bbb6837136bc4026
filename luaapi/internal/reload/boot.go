package reload

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// The names that the package itself gives.
const (
	globalsName = "_G"
	loadedName  = "package.loaded"
	hostName    = "(host)"
)

// Boot follows one state while it loads a game: the running game's, or a rehearsal's.
type Boot struct {
	program *Program
	state   *dialect.State
	host    Host

	roots  []lua.LValue
	names  map[lua.LValue]string
	named  map[string]lua.LValue
	chunks []*code.Chunk
	edited []*code.Chunk
	latest map[string]*code.Chunk // by name

	tape    tape
	lines   map[sourceLine]uint64
	restore []func()

	heap snapshot
}

func (p *Program) newBoot(state *dialect.State) *Boot {
	b := &Boot{
		program: p, state: state, names: map[lua.LValue]string{}, named: map[string]lua.LValue{}, latest: map[string]*code.Chunk{},
		tape: tape{sites: map[uint64][]lua.LValue{}}, lines: map[sourceLine]uint64{},
	}
	state.OnCompile = func(proto *lua.FunctionProto, source []byte, _ bool) {
		if known := b.latest[proto.SourceName]; known == nil || known.Proto != proto {
			chunk := &code.Chunk{Source: source, Proto: proto}
			b.chunks, b.latest[proto.SourceName] = append(b.chunks, chunk), chunk
		}
	}
	b.Name(globalsName, state.L.G.Global)
	b.Name("(string)", state.L.GetMetatable(lua.LString("")))
	b.Name("(main thread)", state.L)
	return b
}

// Name makes a value of the host's a root, and names the tables and Go functions that it leads to by their paths.
// Each boot must name the same things before the game can touch them.
func (b *Boot) Name(name string, root lua.LValue) {
	b.roots = append(b.roots, root)
	for pending := []field{{lua.LString(name), root}}; len(pending) > 0; pending = pending[1:] {
		path, value := pending[0].key.String(), pending[0].value
		if k, hasIdentity := kindOf(value); !hasIdentity || k == closure || b.names[value] != "" || b.named[path] != nil {
			continue
		}
		b.names[value], b.named[path] = path, value
		if data, ok := value.(*lua.LUserData); ok {
			pending = append(pending, field{lua.LString(path + ".(metatable)"), data.Metatable})
		}
		if t, ok := value.(*lua.LTable); ok {
			for i, item := range dialect.Items(t) {
				pending = append(pending, field{lua.LString(path + step(lua.LNumber(i+1))), item})
			}
			for key, inner := range dialect.Fields(t) {
				pending = append(pending, field{lua.LString(strings.TrimPrefix(path+"."+key.String(), globalsName+".")), inner})
			}
		}
	}
}

// Mark takes the snapshot of a game that has loaded, or seems to have: a later call replaces it.
// A rehearsal first requires the modules that play has, and an error is one of theirs.
func (b *Boot) Mark(host Host) error {
	b.host = host
	if b != b.program.live {
		if err := b.program.requireLate(b); err != nil {
			return err
		}
	}
	b.heap = b.snapshot().snapshot
	return nil
}

// AtEnd has End call undo.
func (b *Boot) AtEnd(undo func()) { b.restore = append(b.restore, undo) }

// End stops following, once Mark has been called for the last time.
func (b *Boot) End() {
	for _, undo := range slices.Backward(b.restore) {
		undo()
	}
	b.state.OnCompile, b.restore, b.lines = nil, nil, nil
	if p := b.program; b == p.live {
		p.inherit(b)
		b.state.OnCompile = p.notePlayed
	}
}
