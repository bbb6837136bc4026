// Package reload merges an edit into a running Lua state, with no help from the game.
//
// The heap is copied when the game has loaded. On a save the edited game is loaded again, unseen, in a state of
// its own: a rehearsal. Where the two copies differ, the edit did that and not play, so just those differences
// are applied to the running game. docs/hot-reload.md has the rules as a modder meets them.
package reload

import (
	"hash/maphash"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// maxVersions is how many versions of one file that play compiled are remembered.
const maxVersions = 8

// Program is a running game, with what its present sources gave when they had just loaded.
type Program struct {
	live *Boot
	seed maphash.Seed

	heap   snapshot
	tape   tape
	booted []*code.Chunk            // those of heap
	played map[string][]*code.Chunk // by name: those compiled since, and old ones whose code is still in use

	late, unloadable []string          // modules first required in play
	failed           string            // the last of them to fail in a rehearsal
	failedFiles      map[string]string // by module
}

// Follow starts to follow a state in which no game code has run yet.
func Follow(state *dialect.State) (*Program, *Boot) {
	p := &Program{seed: maphash.MakeSeed(), played: map[string][]*code.Chunk{}, failedFiles: map[string]string{}}
	p.live = p.newBoot(state)
	return p, p.live
}

// Rehearse is Follow for a state that is to load the game again.
func (p *Program) Rehearse(state *dialect.State) *Boot { return p.newBoot(state) }

func (p *Program) inherit(b *Boot) {
	for _, n := range b.heap.nodes {
		n.match = match{}
	}
	p.heap, p.tape, p.booted = b.heap, b.tape, b.chunks
	b.heap, b.tape, b.chunks, b.latest = snapshot{}, tape{}, nil, nil
}

func (p *Program) notePlayed(proto *lua.FunctionProto, source []byte, isFile bool) {
	if isFile {
		p.remember(&code.Chunk{Source: source, Proto: proto})
	}
}

func (p *Program) remember(chunk *code.Chunk) {
	versions := p.played[chunk.Name()]
	if !slices.ContainsFunc(versions, func(c *code.Chunk) bool { return c.Proto == chunk.Proto }) {
		p.played[chunk.Name()] = append(versions[max(0, len(versions)+1-maxVersions):], chunk)
	}
}

// Runs reports whether the game has compiled a file of that name.
func (p *Program) Runs(file string) bool {
	return len(p.played[file]) > 0 || slices.ContainsFunc(p.booted, func(c *code.Chunk) bool { return c.Name() == file })
}

// Compile adds an edited file to a rehearsal, which may not have come to load it.
func (b *Boot) Compile(file string, source []byte) error {
	chunk, err := b.state.Load(file, source)
	if err == nil {
		b.edited = append(b.edited, &code.Chunk{Source: source, Proto: chunk.Proto})
	}
	return err
}

// Merge applies a rehearsal to the running game, between frames. It cannot fail. The warnings say what could not move.
// The rehearsal's state must be closed afterwards, and not used again.
func (p *Program) Merge(rehearsal *Boot) []report.Problem {
	m := p.newMerger(rehearsal)
	newPairing(m.revision).run(m.old, m.next, rehearsal.chunks)

	twins := renewals(m.next)
	m.transplant()
	m.mergeValues()
	m.mergeInstances(m.mergeCode())
	m.mergeObjects(twins)
	p.warnOfUnloadable(rehearsal, m)
	p.succeed(rehearsal, m)
	return m.sortedWarnings()
}

func (p *Program) newMerger(rehearsal *Boot) *merger {
	revision := code.NewRevision()
	revision.AddAll(p.booted, rehearsal.chunks)
	for _, edited := range rehearsal.edited {
		for _, old := range slices.Concat(p.booted, p.played[edited.Name()]) {
			if old.Name() == edited.Name() {
				revision.Add(old, edited)
			}
		}
	}
	for _, chunk := range rehearsal.chunks {
		for _, old := range p.played[chunk.Name()] {
			if slices.Equal(old.Source, chunk.Source) {
				revision.Add(old, chunk)
			}
		}
	}
	return &merger{live: p.live, old: p.heap, next: rehearsal.heap, revision: revision}
}

// succeed makes the rehearsal what the next edit is compared with, and forgets the code that nothing runs any more.
func (p *Program) succeed(rehearsal *Boot, m *merger) {
	current := map[*lua.FunctionProto]bool{}
	for _, chunk := range rehearsal.chunks {
		current[chunk.Proto] = true
	}
	candidates := slices.Concat(p.booted, rehearsal.edited)
	for _, versions := range p.played {
		candidates = slices.Concat(versions, candidates)
	}
	clear(p.played)
	for _, chunk := range candidates {
		if revised := m.revision.Chunk(chunk.Proto); !current[chunk.Proto] && (revised == nil || m.inUse[revised]) {
			p.remember(chunk)
		}
	}
	p.inherit(rehearsal)
}
