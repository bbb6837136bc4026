package luaapi

import (
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// mostMetatables bounds those that a lookup follows.
const mostMetatables = 8

var (
	luaName    = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	dottedName = regexp.MustCompile(`(?:require\s*\(?\s*["']([\w./-]+)["']\s*\)?[.:])?((?:[A-Za-z_]\w*[.:])*)(\w*)$`)
)

// completeInView returns the keys that could end a line. It runs no Lua.
func completeInView(state *dialect.State, line string) (from int, names []string) {
	found := dottedName.FindStringSubmatch(line)
	module, path, start := found[1], found[2], found[3]
	var owner lua.LValue = state.L.G.Global
	if module != "" {
		owner = state.Loaded().RawGetString(module)
	}
	for name := range strings.FieldsFuncSeq(path, func(char rune) bool { return char == '.' || char == ':' }) {
		tables := lookupChain(owner)
		owner = lua.LNil
		for _, table := range slices.Backward(tables) {
			if value := table.RawGetString(name); value != lua.LNil {
				owner = value
			}
		}
	}
	for _, table := range lookupChain(owner) {
		for key := range dialect.Fields(table) {
			if name, _ := key.(lua.LString); strings.HasPrefix(string(name), start) && luaName.MatchString(string(name)) {
				names = append(names, string(name))
			}
		}
	}
	slices.Sort(names)
	return len(line) - len(start), slices.Compact(names)
}

// lookupChain returns the tables in which indexing a value looks.
func lookupChain(value lua.LValue) (tables []*lua.LTable) {
	for range mostMetatables {
		var meta lua.LValue
		switch v := value.(type) {
		case *lua.LTable:
			tables, meta = append(tables, v), v.Metatable
		case *lua.LUserData:
			meta = v.Metatable
		}
		class, ok := meta.(*lua.LTable)
		if !ok {
			break
		}
		value = class.RawGetString("__index")
	}
	return tables
}
