package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// A module first required in play is in no snapshot, so an edit to it would have nothing to be compared with.

// CatchUp brings such modules into the snapshot. It calls rehearse, with the sources as they were before the edit, until
// that succeeds or has nothing more to leave out. A module that can load only in mid-play gets new function bodies alone.
func (p *Program) CatchUp(rehearse func(use func(*Boot)) error) {
	known := len(p.late)
	for key := range dialect.Fields(p.live.state.Loaded()) {
		name, ok := key.(lua.LString)
		if ok && p.heap.named[loadedName].get(key) == lua.LNil && !slices.Contains(p.unloadable, string(name)) &&
			!slices.Contains(p.late, string(name)) && p.live.state.HasModuleFile(string(name)) {
			p.late = append(p.late, string(name))
		}
	}
	for len(p.late) > known {
		if p.failed = ""; rehearse(p.extend) == nil {
			return
		}
		at := slices.Index(p.late[known:], p.failed)
		if at < 0 {
			p.late, p.unloadable = p.late[:known], append(p.unloadable, p.late[known:]...)
			return
		}
		p.late, p.unloadable = slices.Delete(p.late, known+at, known+at+1), append(p.unloadable, p.failed)
	}
}

func (p *Program) requireLate(rehearsal *Boot) error {
	for _, name := range p.late {
		if !rehearsal.state.HasModuleFile(name) {
			continue
		}
		if _, err := rehearsal.state.Require(name); err != nil {
			p.failed = name
			return err
		}
	}
	return nil
}

// extend pairs a rehearsal of the unedited sources with the snapshot, and the rest of it with the running game.
func (p *Program) extend(rehearsal *Boot) {
	m := p.newMerger(rehearsal)
	pairs := newPairing(m.revision)
	pairs.run(m.old, m.next, rehearsal.chunks)

	running := p.live.snapshot()
	for _, n := range m.next.nodes {
		if n.settled = false; n.partner == nil {
			continue
		}
		n.content = n.partner.content // a large file may have been read as it is after the edit
		var identity any = n.partner.live
		if n.kind == cell {
			identity = n.partner.upvalue
		}
		if now := running.seen[identity]; now != nil {
			n.partner = nil
			pairs.join(now, n)
		}
	}
	pairs.run(running.snapshot, m.next, rehearsal.chunks)

	for _, stranger := range m.transplant() { // play has dropped its like
		p.live.host.Retire(stranger, p.live.host.Describe(stranger).Settings)
	}
	m.mergeCode()
	p.succeed(rehearsal, m)
}
