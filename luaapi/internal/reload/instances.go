package reload

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload/code"
)

// mergeInstances gives the instances that play made the literal fields that their constructors now set.
func (m *merger) mergeInstances(tables []*lua.LTable) {
	for _, constructor := range m.revision.Constructors {
		constructs := map[lua.LValue]bool{} // by metatable
		var instances []*lua.LTable
		for _, t := range tables {
			if _, known := constructs[t.Metatable]; !known {
				constructs[t.Metatable] = leadsTo(t.Metatable, constructor, map[lua.LValue]bool{})
			}
			if constructs[t.Metatable] && t.RawGetString("__index") == lua.LNil && !m.madeInLoading(t) {
				instances = append(instances, t)
			}
		}
		for _, field := range constructor.Fields {
			m.mergeField(instances, field, constructor.Proto.SourceName)
		}
	}
}

// leadsTo reports whether a class, or one that it inherits from, has the constructor.
func leadsTo(value lua.LValue, constructor code.Constructor, seen map[lua.LValue]bool) bool {
	class, ok := value.(*lua.LTable)
	if !ok || seen[class] {
		return false
	}
	seen[class] = true
	parents := []lua.LValue{class.RawGetString("__index"), class.RawGetString("super"), class.Metatable}
	if own, ok := class.RawGetString(constructor.Name).(*lua.LFunction); ok {
		if own.Proto == constructor.Proto {
			return true
		}
		for _, base := range code.Delegates(own, constructor.Name) {
			parents = append(parents, methodsOf(base, constructor.Name))
		}
	}
	return slices.ContainsFunc(parents, func(parent lua.LValue) bool { return leadsTo(parent, constructor, seen) })
}

// methodsOf returns the class itself, unless it keeps the method in a table of its own for its instances.
func methodsOf(class *lua.LTable, method string) *lua.LTable {
	if class.RawGetString(method) == lua.LNil {
		for _, value := range dialect.Fields(class) {
			if methods, ok := value.(*lua.LTable); ok && methods.RawGetString(method) != lua.LNil {
				return methods
			}
		}
	}
	return class
}

func (m *merger) mergeField(instances []*lua.LTable, f code.Field, file string) {
	L := m.live.state.L
	if f.Old != nil {
		old := f.Old(L)
		instances = slices.DeleteFunc(slices.Clone(instances), func(t *lua.LTable) bool { return !holdsLiteral(t.RawGetString(f.Name), old) })
	}
	switch {
	case len(instances) == 0:
	case f.Old != nil && f.New != nil:
		for _, instance := range instances {
			instance.RawSetString(f.Name, f.New(L))
		}
	case f.Added:
		m.warn(file, f.Line, "objects made before the edit have no %q, as only the constructor can work it out", f.Name)
	default:
		m.warn(file, f.Line, "objects made before the edit keep their old %q, as only the constructor can work it out", f.Name)
	}
}

// holdsLiteral compares tables by their contents.
func holdsLiteral(value, literal lua.LValue) bool {
	held, _ := value.(*lua.LTable)
	written, _ := literal.(*lua.LTable)
	if held == nil || written == nil {
		return value == literal
	}
	same := held.Metatable == lua.LNil
	written.ForEach(func(key, inner lua.LValue) { same = same && holdsLiteral(held.RawGet(key), inner) })
	held.ForEach(func(key, _ lua.LValue) { same = same && written.RawGet(key) != lua.LNil })
	return same
}
