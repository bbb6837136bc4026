package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/reload/align"
)

// similar is the likeness from which an entry is taken for an edited one, wherever it now is.
const similar = 0.5

func (p *pairing) proposeItems(olds, news []lua.LValue) {
	if !slices.ContainsFunc(olds, isNode) {
		return
	}
	for i, j := range p.alignEntries(olds, news, nil, nil).Pairs {
		p.propose(olds[i], news[j])
	}
}

// proposeKeyed follows the keys that are paired by now, and aligns the rest as a list.
func (p *pairing) proposeKeyed(old, next *node) {
	loose := func(n *node) (keys, values []lua.LValue) {
		for _, f := range n.fields {
			if key, ok := f.key.(*node); ok && key.partner == nil && !key.settled {
				keys, values = append(keys, key), append(values, f.value)
			}
		}
		return keys, values
	}
	oldKeys, oldValues := loose(old)
	newKeys, newValues := loose(next)
	for _, f := range old.fields {
		if isNode(f.key) {
			p.propose(f.value, next.get(across(f.key)))
		}
	}
	for i, j := range p.alignEntries(oldKeys, newKeys, oldValues, newValues).Pairs {
		p.propose(oldKeys[i], newKeys[j])
		p.propose(oldValues[i], newValues[j])
	}
}

// alignEntries pairs by equal content, then by an id, then by likeness, then by place. The entries may each have a value.
func (p *pairing) alignEntries(olds, news, oldValues, newValues []lua.LValue) align.Matching {
	digests := func(entries, values []lua.LValue) []uint64 {
		all := make([]uint64, len(entries))
		for i, entry := range entries {
			if all[i] = p.digest(entry, digestDepth); values != nil {
				all[i] = mix(all[i], p.digest(values[i], digestDepth))
			}
		}
		return all
	}
	compatible := func(i, j int) (old, next *node, ok bool) {
		old, _ = olds[i].(*node)
		next, _ = news[j].(*node)
		return old, next, old != nil && next != nil && p.compatible(old, next)
	}
	m := align.New(len(olds), len(news))
	align.Equal(m, digests(olds, oldValues), digests(news, newValues))
	align.ByKey(m, func(i int) (field, bool) { return identity(olds[i]) }, func(j int) (field, bool) { return identity(news[j]) })
	m.BySimilarity(similar, func(i, j int) float64 {
		if old, next, ok := compatible(i, j); ok {
			return p.likeness(old, next)
		}
		return 0
	})
	m.InGaps(func(i, j int) bool {
		_, _, ok := compatible(i, j)
		_, oldHasID := identity(olds[i])
		_, newHasID := identity(news[j])
		return ok && (!oldHasID || !newHasID)
	})
	return m
}
