package dialect

import (
	"fmt"
	"regexp"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/luaapi/internal/dialect/compile"
)

var (
	badArgument = regexp.MustCompile(`(?s)^bad argument #(\d+) to (?:main chunk|\S+) (.*)`)
	badCompare  = regexp.MustCompile(`^attempt to compare (\w+) with (\w+)$`)
	badIndex    = regexp.MustCompile(`^attempt to index a non-table object\((\w+)\)`)
	badOperands = regexp.MustCompile(`^cannot perform \w+ operation between `)
)

const badCall = "attempt to call a non-function object"

var rewordings = map[string]string{
	"for statement init must be a number":  "'for' initial value must be a number",
	"for statement limit must be a number": "'for' limit must be a number",
	"for statement step must be a number":  "'for' step must be a number",
	"too many recursions in gettable":      "loop in gettable (is a table its own __index?)",
	"too many recursions in settable":      "loop in settable (is a table its own __newindex?)",
}

// reword turns a message of gopher-lua's into Lua's, which names the variable at fault.
// The instruction that failed must still be the innermost.
func (s *State) reword(text string) (message string, culprit variable) {
	if better, ok := rewordings[text]; ok {
		return better, culprit
	}
	if match := badCompare.FindStringSubmatch(text); match != nil && match[1] == match[2] {
		return "attempt to compare two " + match[1] + " values", culprit
	}
	if match := badArgument.FindStringSubmatch(text); match != nil {
		n, _ := strconv.Atoi(match[1])
		return s.rewordArgument(n, match[2]), culprit
	}
	for f := range s.current.ownFrames {
		if f.fn.IsG {
			return text, culprit
		}
		return f.rewordOperation(text)
	}
	if text == badCall { // with no frame yet, it is the protected call itself that failed
		return attempt("call", culprit, s.current.L.Get(1))
	}
	return text, culprit
}

func (s *State) rewordArgument(n int, reason string) string {
	called := variable{name: "?"}
	f, _ := s.current.frameAt(0)
	if caller, ok := s.current.frameAt(1); ok && f.calledAs(caller).name != "" {
		called = f.calledAs(caller)
	}
	if called.kind == "method" {
		if n--; n == 0 {
			return fmt.Sprintf("calling '%s' on bad self %s", called.name, reason)
		}
	}
	return fmt.Sprintf("bad argument #%d to '%s' %s", n, called.name, reason)
}

func (f frame) rewordOperation(text string) (string, variable) {
	blame := func(action string, operand int) (string, variable) {
		return attempt(action, f.variableIn(operand, f.pc), f.operand(operand))
	}
	if role, ok := compile.Bound(f.fn.Proto, f.pc); ok {
		return "'for' " + role + " must be a number", variable{}
	}
	i := f.instruction()
	if match := badIndex.FindStringSubmatch(text); match != nil {
		object := i.B()
		if i.Op() == lua.OP_SETTABLE || i.Op() == lua.OP_SETTABLEKS {
			object = i.A()
		}
		if i.Op() == lua.OP_GETGLOBAL || i.Op() == lua.OP_SETGLOBAL || f.operand(object).Type().String() != match[1] {
			return "attempt to index a " + match[1] + " value", variable{} // it was met along an __index chain
		}
		return blame("index", object)
	}
	switch {
	case text == badCall && i.Op() == lua.OP_TFORLOOP:
		message, _ := attempt("call", variable{}, f.register(i.A()))
		if f.register(i.A()).Type() == lua.LTTable {
			message += " (to loop over a table, use pairs or ipairs)"
		}
		return message, variable{}
	case text == badCall:
		return blame("call", i.A())
	case text == "__len undefined":
		return blame("get length of", i.B())
	case text == "__unm undefined":
		return blame("perform arithmetic on", i.B())
	case badOperands.MatchString(text):
		if _, ok := asNumber(f.operand(i.B())); ok {
			return blame("perform arithmetic on", i.C())
		}
		return blame("perform arithmetic on", i.B())
	}
	return text, variable{}
}

// attempt words the failure of an action on a value. It returns the culprit only if that may be misspelt.
func attempt(action string, culprit variable, value lua.LValue) (string, variable) {
	if culprit.name == "" {
		return fmt.Sprintf("attempt to %s a %s value", action, value.Type()), variable{}
	}
	message := fmt.Sprintf("attempt to %s %s '%s' (a %s value)", action, culprit.kind, culprit.name, value.Type())
	if value != lua.LNil {
		return message, variable{}
	}
	return message, culprit
}
