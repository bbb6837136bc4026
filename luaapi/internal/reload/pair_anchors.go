package reload

import (
	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload/code"
)

// anchor pairs what is beyond doubt: the host's own values, and the top-level functions and locals of which
// each heap has just one. A module is no anchor, as it may be a choice among other tables: return Themes.dark.
func (p *pairing) anchor(old, next snapshot, chunks []*code.Chunk) {
	for _, n := range next.nodes {
		if n.name != "" && n.kind != cell {
			p.join(old.named[n.name], n)
		}
	}

	oldClosures, newClosures := p.loneClosures(old), p.loneClosures(next)
	for _, chunk := range chunks {
		for _, proto := range chunk.Proto.FunctionPrototypes {
			p.join(oldClosures[proto], newClosures[proto])
		}
	}
	oldCells, newCells := loneCells(old, p.revision), loneCells(next, p.revision)
	for _, n := range next.nodes {
		for i, local := range p.revision.Captures(n.proto) {
			if p.revision.InFile(local) && newCells[local] == n.items[i] {
				p.join(oldCells[local], newCells[local])
			}
		}
	}
}

// loneClosures maps each function, as edited, to its closure. With several, it maps it to nil.
func (p *pairing) loneClosures(s snapshot) map[*lua.FunctionProto]*node {
	lone := map[*lua.FunctionProto]*node{}
	for _, n := range s.nodes {
		if n.kind == closure {
			noteLone(lone, p.revision.Function(n.proto), n)
		}
	}
	return lone
}

// loneCells is loneClosures for the locals of revised chunks.
func loneCells(s snapshot, revision *code.Revision) map[code.Local]*node {
	lone := map[code.Local]*node{}
	for _, n := range s.nodes {
		for i, local := range revision.Captures(n.proto) {
			noteLone(lone, revision.Local(local), n.items[i].(*node))
		}
	}
	return lone
}

func noteLone[K comparable](lone map[K]*node, key K, n *node) {
	if first, seen := lone[key]; seen && first != n {
		n = nil
	}
	lone[key] = n
}
