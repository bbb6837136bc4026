package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// A module first required in play is in no snapshot, so an edit to it would have nothing to be compared with.

// CatchUp brings such modules into the snapshot. It calls rehearse, with the sources as they were before the edit, until
// that succeeds or has nothing more to leave out. A module that can load only in mid-play gets new function bodies alone.
func (p *Program) CatchUp(rehearse func(use func(*Boot)) error) {
	known := len(p.late)
	for key := range dialect.Fields(p.live.state.Loaded()) {
		name, ok := key.(lua.LString) // whether it has a file is for the rehearsal to say, as the edit may have deleted that
		if ok && p.heap.named[loadedName].get(key) == lua.LNil && !slices.Contains(p.unloadable, string(name)) && !slices.Contains(p.late, string(name)) {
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
		compiled := len(rehearsal.chunks)
		if _, err := rehearsal.state.Require(name); err != nil {
			if p.failed = name; compiled < len(rehearsal.chunks) {
				p.failedFiles[name] = rehearsal.chunks[compiled].Name()
			}
			return err
		}
	}
	return nil
}

// warnOfUnloadable tells of edits outside the functions of a module that can load only in mid-play.
func (p *Program) warnOfUnloadable(rehearsal *Boot, m *merger) {
	for _, name := range p.unloadable {
		file := p.failedFiles[name]
		old, edited := newest(file, slices.Concat(p.played[file], p.booted)), newest(file, rehearsal.edited)
		if old != nil && edited != nil && !code.SameCode(old.Proto, edited.Proto) {
			m.warn(file, 0, "this file can load only in mid-play, so just the insides of its functions were reloaded")
		}
	}
}

func newest(file string, chunks []*code.Chunk) *code.Chunk {
	for _, chunk := range slices.Backward(chunks) {
		if chunk.Name() == file {
			return chunk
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
