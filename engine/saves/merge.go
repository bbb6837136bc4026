package saves

import "hotdeck/engine/plain"

// merge joins two edits of base. Tables merge key by key; where both have changed anything else, ours wins.
func merge(base, ours, theirs plain.Value) plain.Value {
	ourTable, oursIsTable := ours.(*plain.Table)
	theirTable, theirsIsTable := theirs.(*plain.Table)
	switch {
	case oursIsTable && theirsIsTable:
		baseTable, _ := base.(*plain.Table)
		return mergeTables(baseTable, ourTable, theirTable)
	case theirs != nil && plain.Equal(base, ours):
		return theirs
	}
	return ours
}

// mergeTables takes a table's list as one value, as its places mean nothing apart.
func mergeTables(base, ours, theirs *plain.Table) *plain.Table {
	items := ours.Items()
	if plain.Equal(plain.List(base.Items()...), plain.List(items...)) && len(theirs.Items()) > 0 {
		items = theirs.Items()
	}
	const inBase, inOurs, inTheirs = 0, 1, 2
	versions := map[plain.Value][3]plain.Value{}
	for side, table := range []*plain.Table{base, ours, theirs} {
		for _, field := range table.Fields() {
			of := versions[field.Key]
			of[side] = field.Value
			versions[field.Key] = of
		}
	}
	var fields []plain.Field
	for key, of := range versions {
		if place, numbered := key.(float64); !numbered || place < 1 || place > float64(len(items)) {
			fields = append(fields, plain.Field{Key: key, Value: merge(of[inBase], of[inOurs], of[inTheirs])})
		}
	}
	return plain.New(append([]plain.Value(nil), items...), fields)
}
