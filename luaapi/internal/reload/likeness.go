package reload

import (
	"hash/maphash"

	lua "github.com/yuin/gopher-lua"
)

const (
	// digestDepth is how many tables deep two things must agree to count as equal before they are paired.
	digestDepth = 3
	// sampled is how many entries say enough of a table's likeness.
	sampled = 64
	// sharedKey is what a key counts for when its values differ.
	sharedKey = 0.3
)

// identifiers are the fields that say which definition a table is.
var identifiers = []lua.LValue{lua.LString("id"), lua.LString("key"), lua.LString("name")}

func mix(a, b uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	a = (a ^ a>>32 ^ b) * odd
	return a ^ a>>29
}

// digest is the same for values of the two heaps that are paired, or else equal to that depth.
func (p *pairing) digest(value lua.LValue, depth int) uint64 {
	n, ok := value.(*node)
	switch {
	case !ok && isNaN(value):
		return 0
	case !ok:
		return maphash.Comparable(p.seed, value)
	case n.partner != nil:
		return n.pairID
	case depth == 0:
		return p.surface(n)
	case n.digests[depth-1] == 0:
		n.digests[depth-1] = p.contents(n, depth-1)
	}
	return n.digests[depth-1]
}

func (p *pairing) surface(n *node) uint64 {
	return mix(mix(uint64(n.kind), maphash.String(p.seed, n.origin)), maphash.Comparable(p.seed, p.revision.Function(n.proto)))
}

func (p *pairing) contents(n *node, depth int) uint64 {
	sum := mix(p.surface(n), n.content)
	for _, item := range n.items {
		if variable, ok := item.(*node); ok && variable.kind == cell {
			sum = mix(sum, p.digest(variable.items[0], 0))
		} else {
			sum = mix(sum, p.digest(item, depth))
		}
	}
	for _, f := range n.fields { // added, since their order means nothing
		sum += mix(mix(1, p.digest(f.key, depth)), p.digest(f.value, depth))
	}
	return sum
}

// likeness goes from 0 to 1.
func (p *pairing) likeness(old, next *node) float64 {
	score := func(a, b lua.LValue) float64 {
		switch {
		case a == lua.LNil || b == lua.LNil:
			return 0
		case p.digest(a, digestDepth-1) == p.digest(b, digestDepth-1):
			return 1
		}
		return sharedKey
	}
	size := max(min(len(old.items), sampled), min(len(next.items), sampled)) + max(min(len(old.fields), sampled), min(len(next.fields), sampled))
	if old.kind != table || size == 0 {
		return max(score(old, next), 0.5)
	}
	total := 0.0
	for i, item := range old.items[:min(len(old.items), sampled)] {
		total += score(item, next.item(i))
	}
	for _, f := range old.fields[:min(len(old.fields), sampled)] {
		total += score(f.value, next.get(across(f.key)))
	}
	return total / float64(size)
}

// identity returns the first identifying field of a table.
func identity(value lua.LValue) (_ field, ok bool) {
	if n, isNode := value.(*node); isNode {
		for _, key := range identifiers {
			if id := n.get(key); id.Type() == lua.LTString || id.Type() == lua.LTNumber {
				return field{key, id}, true
			}
		}
	}
	return field{}, false
}
