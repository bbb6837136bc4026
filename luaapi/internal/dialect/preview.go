package dialect

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	previewLength = 72 // about; an entry is not cut
	previewString = 40
)

// Preview writes a value on one short line, with the first entries of a table. It runs no Lua.
func Preview(value lua.LValue) string {
	table, ok := value.(*lua.LTable)
	if !ok {
		return glimpse(value)
	}
	var entries []string
	length := 0
	add := func(entry string) (more bool) {
		if length += len(entry) + len(", "); length > previewLength {
			entry = "…"
		}
		entries = append(entries, entry)
		return length <= previewLength
	}
	for _, item := range Items(table) {
		if !add(glimpse(item)) {
			break
		}
	}
	for key, field := range Fields(table) {
		name, named := key.(lua.LString)
		if !named || len(name) > previewString {
			name = lua.LString("[" + glimpse(key) + "]")
		}
		if length > previewLength || !add(string(name)+" = "+glimpse(field)) {
			break
		}
	}
	if len(entries) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(entries, ", ") + " }"
}

func glimpse(value lua.LValue) string {
	switch v := value.(type) {
	case lua.LString:
		if len(v) > previewString {
			return strconv.Quote(strings.ToValidUTF8(string(v[:previewString]), "")) + "…"
		}
		return strconv.Quote(string(v))
	case lua.LNumber:
		return FormatNumber(float64(v))
	case *lua.LTable:
		return "{…}"
	case *lua.LUserData:
		if class, ok := v.Metatable.(*lua.LTable); ok && class.RawGetString("__name").Type() == lua.LTString {
			return class.RawGetString("__name").String()
		}
		return "userdata"
	case *lua.LFunction, *lua.LState:
		return value.Type().String()
	}
	return value.String()
}
