package reload

import (
	"container/heap"
	"hash/maphash"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload/align"
	"hotdeck/luaapi/internal/reload/code"
)

// pairing decides which node of the new heap is which of the old, one to one.
//
// It spreads outward from the anchors. Two nodes that every reference agrees on pair at once. The rest wait,
// and pair most alike first: otherwise editing Current = Easy to Current = Hard could overwrite Easy.
type pairing struct {
	revision *code.Revision
	seed     maphash.Seed
	pairs    uint64

	fresh    []*node // old nodes that are paired, and whose contents are not yet
	votes    map[couple]int32
	proposed []couple // not yet scored
	waiting  candidates
	byClass  map[*node][]couple // instances that wait only for their old class to pair
	classes  []*node            // its keys, in order
	keyed    []*node            // old tables with nodes for keys, which go last
}

type couple struct{ old, next *node }

func newPairing(revision *code.Revision) *pairing {
	return &pairing{revision: revision, seed: maphash.MakeSeed(), votes: map[couple]int32{}, byClass: map[*node][]couple{}}
}

func (p *pairing) join(old, next *node) {
	if old != nil && next != nil && old.partner == nil && next.partner == nil {
		p.pairs++
		old.partner, next.partner = next, old
		old.pairID, next.pairID = mix(1, p.pairs), mix(1, p.pairs)
		p.fresh = append(p.fresh, old)
	}
}

// run pairs all that it can of two heaps. The chunks are the new one's.
func (p *pairing) run(old, next snapshot, chunks []*code.Chunk) {
	p.anchor(old, next, chunks)
	p.spread()
	p.settleAddresses(old, next)
	for p.spread(); len(p.keyed) > 0; p.spread() {
		table := p.keyed[0]
		p.keyed = p.keyed[1:]
		p.proposeKeyed(table, table.partner)
	}
}

// spread goes on until nothing is waiting.
func (p *pairing) spread() {
	for {
		switch {
		case len(p.fresh) > 0:
			old := p.fresh[0]
			p.fresh = p.fresh[1:]
			p.proposeContents(old, old.partner)
			for _, c := range p.byClass[old] {
				if p.compatible(c.old, c.next) {
					p.join(c.old, c.next)
				}
			}
		case len(p.proposed) > 0:
			for _, c := range p.proposed {
				if p.compatible(c.old, c.next) {
					heap.Push(&p.waiting, candidate{c, p.merit(c), p.waiting.pushed})
				}
			}
			p.proposed = p.proposed[:0]
		case p.waiting.Len() > 0:
			if c := heap.Pop(&p.waiting).(candidate); p.compatible(c.old, c.next) {
				p.join(c.old, c.next)
			}
		case len(p.classes) > 0:
			class := p.classes[0]
			p.classes, p.proposed = p.classes[1:], append(p.proposed, p.byClass[class]...)
			delete(p.byClass, class)
		default:
			return
		}
	}
}

// propose notes that two values are in the same place.
func (p *pairing) propose(oldValue, newValue lua.LValue) {
	old, _ := oldValue.(*node)
	next, _ := newValue.(*node)
	if old == nil || next == nil || !p.compatible(old, next) {
		return
	}
	c, votes := couple{old, next}, int32(1)
	if old.refs > 1 || next.refs > 1 {
		p.votes[c]++
		votes = p.votes[c]
	}
	class, _ := old.meta.(*node)
	switch agreed := votes >= max(old.refs, next.refs); {
	case old.kind == cell, old.kind == call, agreed && unedited(old.meta, next.meta):
		p.join(old, next)
	case agreed && class != nil && class.partner == nil && class.refs > 1:
		if p.byClass[class] == nil {
			p.classes = append(p.classes, class)
		}
		p.byClass[class] = append(p.byClass[class], c)
	case votes&(votes-1) == 0: // scored again each time the evidence has doubled
		p.proposed = append(p.proposed, c)
	}
}

func (p *pairing) merit(c couple) float64 {
	const agreement, sameIdentity, unsettledClass = 0.25, 0.5, 0.5
	merit := p.likeness(c.old, c.next) + agreement*float64(max(1, p.votes[c]))/float64(max(1, min(c.old.refs, c.next.refs)))
	if id, ok := identity(c.old); ok && c.next.get(id.key) == id.value {
		merit += sameIdentity
	}
	if !unedited(c.old.meta, c.next.meta) {
		merit -= unsettledClass
	}
	return merit
}

func (p *pairing) compatible(old, next *node) bool {
	if old.partner != nil || next.partner != nil || next.settled || old.kind != next.kind || old.origin != next.origin {
		return false
	}
	oldMeta, _ := old.meta.(*node)
	newMeta, _ := next.meta.(*node)
	switch {
	case old.kind == cell:
		return true
	case old.name != next.name:
		return false
	case old.kind == closure:
		return p.revision.Function(old.proto) == next.proto
	case oldMeta == nil || newMeta == nil || oldMeta.partner == newMeta:
		return true
	case old.kind == table:
		// A class that has changed its parent is known by its methods. Otherwise these are instances of different classes.
		return oldMeta.partner == nil && newMeta.partner == nil || slices.ContainsFunc(old.fields, func(f field) bool {
			method, ok := f.value.(*node)
			return ok && method.kind == closure && method.refs == 1 && method.partner != nil && method.partner == next.get(f.key)
		})
	}
	return old.kind == object || p.revision.Function(oldMeta.proto) == newMeta.proto
}

func (p *pairing) proposeContents(old, next *node) {
	p.propose(old.meta, next.meta)
	switch {
	case old.kind == closure:
		for i, variable := range next.items {
			if was := p.revision.OldUpvalue(old.proto, i); was != align.None {
				p.propose(old.items[was], variable)
			}
		}
	case old.kind == table && !old.holes && !next.holes:
		p.proposeItems(old.items, next.items)
	default:
		for i, item := range old.items {
			p.propose(item, next.item(i))
		}
	}
	keyed := false
	for _, f := range old.fields {
		if isNode(f.key) {
			keyed = true
		} else if isNode(f.value) {
			p.propose(f.value, next.get(f.key))
		}
	}
	if keyed {
		p.keyed = append(p.keyed, old)
	}
	for _, setting := range old.settings {
		edited := valuesOf(next.settings, setting.Name)
		for i := range min(len(setting.Values), len(edited)) {
			p.propose(setting.Values[i], edited[i])
		}
	}
}

type candidate struct {
	couple
	merit float64
	order int
}

// candidates is a heap with the best on top, and among equals the first.
type candidates struct {
	all    []candidate
	pushed int
}

func (c *candidates) Len() int      { return len(c.all) }
func (c *candidates) Swap(i, j int) { c.all[i], c.all[j] = c.all[j], c.all[i] }
func (c *candidates) Push(item any) { c.all, c.pushed = append(c.all, item.(candidate)), c.pushed+1 }

func (c *candidates) Less(i, j int) bool {
	a, b := c.all[i], c.all[j]
	return a.merit > b.merit || a.merit == b.merit && a.order < b.order
}

func (c *candidates) Pop() any {
	last := c.all[len(c.all)-1]
	c.all = c.all[:len(c.all)-1]
	return last
}
