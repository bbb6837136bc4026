package rules

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/luadata"
)

// These bound what a line of the console may print.
const (
	printedLines  = 400
	printedValues = 60   // on one line
	printedBytes  = 2000 // of a string that is left unquoted
)

func (r *referee) wordValues(values []lua.LValue) string {
	return luadata.Print(func(value *lua.LUserData) (string, *lua.LTable) {
		switch held := value.Value.(type) {
		case *entity:
			return "<" + held.caption() + ">", nil
		case *zoneHandle:
			return "<zone " + held.Name() + ">", r.list(held.Objects())
		case *referee:
			return "<game>", nil
		}
		return "<userdata>", nil
	}, values...)
}

// luaPrint implements the console's print, whose lines go with the results, as a window has no standard output.
func (r *referee) luaPrint(L *lua.LState) int {
	words := make([]string, min(L.GetTop(), printedValues))
	for i := 0; i < len(words) && len(r.printed) < printedLines; i++ {
		if text, isText := L.Get(i + 1).(lua.LString); isText && len(text) <= printedBytes {
			words[i] = string(text)
		} else {
			words[i] = r.wordValues([]lua.LValue{L.Get(i + 1)})
		}
	}
	if len(r.printed) < printedLines {
		r.printed = append(r.printed, strings.Join(words, "  "))
	} else if len(r.printed) == printedLines {
		r.printed = append(r.printed, "… and more")
	}
	return 0
}

// caption is how a developer's tool names an entity.
func (e *entity) caption() string {
	if e.object == nil {
		return "definition " + e.definition.id
	}
	return fmt.Sprintf("%s #%d", e.Label(), e.object.ID())
}
