package luadata

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect"
)

// These bound what Print gives of a value.
const (
	printedWidth   = 80
	printedDepth   = 4
	printedEntries = 60 // of one table
	printedValues  = 400
	printedBytes   = 2000 // of one string
)

var identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)

// Namer words a userdata for Print, and may give a list of what it holds.
type Namer func(*lua.LUserData) (name string, holds *lua.LTable)

type printer struct {
	name   Namer
	within []*lua.LTable
	values int
}

// Print words values for a console, much as they would be written, and cuts short what is long. It runs no Lua.
func Print(name Namer, values ...lua.LValue) string {
	p := printer{name: name}
	words := make([]string, min(len(values), printedEntries))
	for i := range words {
		words[i] = p.word(values[i])
	}
	if more := len(values) - len(words); more > 0 {
		words = append(words, fmt.Sprintf("… %d more", more))
	}
	return strings.Join(words, ", ")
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
		name, holds := p.name(v)
		if holds != nil {
			name += " " + p.wordTable(holds)
		}
		return name
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return dialect.Preview(value)
	}
	return "<" + value.Type().String() + ">"
}

func (p *printer) wordTable(table *lua.LTable) string {
	var keys []lua.LValue
	for key := range Entries(table) {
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
		entries = append(entries, p.wordKey(key, i+1)+p.word(Get(table, key)))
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
