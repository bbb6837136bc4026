package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/luadata"
)

// These bound what the console prints of a value.
const (
	printedWidth   = 80
	printedDepth   = 4
	printedEntries = 60 // of one table
	printedValues  = 400
	printedBytes   = 2000 // of one string
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// printer words Lua values much as they would be written.
type printer struct {
	*referee
	within []*lua.LTable
	values int
}

func (r *referee) wordValues(values []lua.LValue) string {
	p := printer{referee: r}
	words := make([]string, min(len(values), printedEntries))
	for i := range words {
		words[i] = p.word(values[i])
	}
	if more := len(values) - len(words); more > 0 {
		words = append(words, fmt.Sprintf("… %d more", more))
	}
	return strings.Join(words, ", ")
}

// luaPrint implements the console's print, whose lines go with the results, as a window has no standard output.
func (r *referee) luaPrint(L *lua.LState) int {
	words := make([]string, min(L.GetTop(), printedEntries))
	for i := 0; i < len(words) && len(r.printed) < printedValues; i++ {
		if text, isText := L.Get(i + 1).(lua.LString); isText && len(text) <= printedBytes {
			words[i] = string(text)
		} else {
			words[i] = r.wordValues([]lua.LValue{L.Get(i + 1)})
		}
	}
	if len(r.printed) < printedValues {
		r.printed = append(r.printed, strings.Join(words, "  "))
	} else if len(r.printed) == printedValues {
		r.printed = append(r.printed, "… and more")
	}
	return 0
}

func (p *printer) word(value lua.LValue) string {
	p.values++
	switch v := value.(type) {
	case lua.LString:
		if len(v) > printedBytes {
			return fmt.Sprintf("%q… (%d bytes)", strings.ToValidUTF8(string(v[:printedBytes]), ""), len(v))
		}
		return strconv.Quote(string(v))
	case *lua.LTable:
		return p.wordTable(v)
	case *lua.LFunction:
		if !v.IsG {
			return fmt.Sprintf("<function %s:%d>", v.Proto.SourceName, v.Proto.LineDefined)
		}
	case *lua.LUserData:
		switch held := v.Value.(type) {
		case *entity:
			return "<" + held.caption() + ">"
		case *zoneHandle:
			return "<zone " + held.Name() + "> " + p.wordTable(p.list(held.Objects()))
		case *referee:
			return "<game>"
		}
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return dialect.Preview(value)
	}
	return "<" + value.Type().String() + ">"
}

func (p *printer) wordTable(table *lua.LTable) string {
	var keys []lua.LValue
	for key := range luadata.Entries(table) {
		keys = append(keys, key)
	}
	switch {
	case len(keys) == 0:
		return "{}"
	case slices.Contains(p.within, table):
		return "<cycle>"
	case len(p.within) == printedDepth:
		return "{…}"
	}
	slices.SortStableFunc(keys, func(a, b lua.LValue) int { // numbers keep their order, ahead of the names
		first, _ := a.(lua.LString)
		second, _ := b.(lua.LString)
		return cmp.Compare(first, second)
	})
	p.within = append(p.within, table)
	var entries []string
	for i, key := range keys {
		if i == printedEntries || p.values >= printedValues {
			entries = append(entries, fmt.Sprintf("… %d more", len(keys)-i))
			break
		}
		entries = append(entries, p.wordKey(key, i+1)+p.word(luadata.Get(table, key)))
	}
	p.within = p.within[:len(p.within)-1]
	if line := "{ " + strings.Join(entries, ", ") + " }"; len(line) <= printedWidth && !strings.Contains(line, "\n") {
		return line
	}
	return "{\n  " + strings.ReplaceAll(strings.Join(entries, ",\n"), "\n", "\n  ") + "\n}"
}

func (p *printer) wordKey(key lua.LValue, position int) string {
	if key == lua.LNumber(position) {
		return ""
	}
	if name, named := key.(lua.LString); named && len(name) < printedWidth && identifier.MatchString(string(name)) {
		return string(name) + " = "
	}
	return "[" + p.word(key) + "] = "
}

// caption is how a developer's tool names an entity.
func (e *entity) caption() string {
	if e.object == nil {
		return "definition " + e.definition.id
	}
	return fmt.Sprintf("%s #%d", e.Label(), e.object.ID())
}
