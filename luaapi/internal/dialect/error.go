package dialect

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/report"
)

// Error is a failure to load or run Lua. File and Line are the mod's, and Message has no place in front.
type Error struct {
	report.Problem
	Traceback string     // begins "stack traceback:"; empty for a syntax error and for Abort
	Value     lua.LValue // what pcall would have returned

	cause  error
	aborts bool
	origin *thread // where it was thrown, with the frames as they were then
}

// Unwrap gives the report.Problem, and the Go error that was raised, if one was.
func (e *Error) Unwrap() []error {
	if e.cause == nil {
		return []error{e.Problem}
	}
	return []error{e.Problem, e.cause}
}

var errAborted = errors.New("aborted")

// Is lets IsAbort find an abort anywhere among wrapped errors.
func (e *Error) Is(target error) bool { return e.aborts && target == errAborted }

// IsAbort reports whether err is or wraps a failure that Lua code cannot catch.
func IsAbort(err error) bool { return errors.Is(err, errAborted) }

// Raise raises err from a Go function as a Lua error, at the calling line unless err has a place.
// The error that Call returns wraps err. If err is or wraps an abort, it stays one.
func Raise(L *lua.LState, err error) {
	panic(Of(L).newError(err))
}

// Abort is Raise, except that pcall, xpcall and coroutines cannot catch the error.
func Abort(L *lua.LState, err error) {
	panic(Of(L).newAbort(err))
}

func raisef(L *lua.LState, format string, args ...any) {
	Raise(L, fmt.Errorf(format, args...))
}

// failf raises an error from a library function, with the very value that LÖVE gives it.
func failf(L *lua.LState, format string, args ...any) {
	panic(Of(L).libraryError(fmt.Errorf(format, args...)))
}

// failHint is failf with a likely fix, which Lua code does not see.
func failHint(L *lua.LState, message, hint string) {
	e := Of(L).libraryError(errors.New(message))
	e.Message += " (" + hint + ")"
	panic(e)
}

func (s *State) libraryError(err error) *Error {
	e := s.newError(err)
	if s.current.calledByGo() {
		e.Value = lua.LString(e.Message)
	}
	return e
}

func (s *State) newAbort(err error) *Error {
	e := s.newError(err)
	e.aborts = true
	return e
}

// newError gives err exactly one place: its own, or else the running line.
func (s *State) newError(err error) *Error {
	inner, nested := errors.AsType[*Error](err)
	if nested && err == error(inner) { //nolint:errorlint // a wrapper has words to add
		same := *inner
		return &same
	}
	e := &Error{cause: err, aborts: IsAbort(err)}
	e.Message = err.Error()
	if problems := report.ProblemsOf(err); len(problems) > 0 && problems[0].File != "" {
		e.File, e.Line = problems[0].File, problems[0].Line
		e.Message = strings.Replace(e.Message, prefix(e.File, e.Line), "", 1)
	} else {
		e.File, e.Line = s.where()
	}
	if nested {
		e.Traceback = inner.Traceback
	}
	e.Value = lua.LString(e.Error())
	return e
}

// prefix is what stands before a message from that place.
func prefix(file string, line int) string {
	return report.Problem{File: file, Line: line}.Error()
}

// errorOf turns whatever a running thread panicked with into an Error.
func (s *State) errorOf(thrown any) *Error {
	switch thrown := thrown.(type) {
	case *Error:
		return thrown
	case *lua.ApiError:
		if text, ok := thrown.Object.(lua.LString); ok {
			return s.vmError(string(text))
		}
		return s.valueError(thrown.Object)
	case error:
		return s.newError(fmt.Errorf("internal error: %w", thrown))
	}
	if thrown == "lua callstack overflow" {
		return s.newError(errOverflow)
	}
	return s.newError(fmt.Errorf("internal error: %v", thrown))
}

var errOverflow = errors.New("stack overflow (is there an endless recursion?)")

// vmError makes an Error of a message from gopher-lua, which has put the innermost line before it.
func (s *State) vmError(text string) *Error {
	text = strings.TrimPrefix(text, " ") // what is left of the place when no Lua line is on the thread
	for f := range s.current.ownFrames {
		if !f.fn.IsG {
			text = strings.TrimPrefix(text, prefix(f.place()))
			break
		}
	}
	if text == "registry overflow" {
		return s.newError(errOverflow)
	}
	return s.operandError(s.reword(text))
}

// operandError adds a spelling hint for Go's eyes only: Lua code sees the very message that LÖVE gives.
func (s *State) operandError(text string, culprit variable) *Error {
	e := &Error{}
	e.File, e.Line = s.where()
	e.Message = text
	e.Value = lua.LString(e.Error())
	if s.current.calledByGo() {
		e.Value = lua.LString(text)
	}
	if s.current.entry != byPcall {
		e.Message += culprit.hint()
	}
	return e
}

var placed = regexp.MustCompile(`^(\[string ".*?"\]|[^\n:]+\.lua):(\d+): `)

// valueError makes an Error of a value that Lua code raised.
func (s *State) valueError(value lua.LValue) *Error {
	if s.caught != nil && s.caught.Value == value {
		return s.newError(s.caught)
	}
	e := &Error{Value: value}
	e.File, e.Line = s.where()
	e.Message = s.describe(value)
	if match := placed.FindStringSubmatch(e.Message); match != nil {
		e.Message = e.Message[len(match[0]):]
		if !isHostFile(match[1]) {
			e.File = match[1]
			e.Line, _ = strconv.Atoi(match[2]) // too many digits leave the largest int, which is harmless
		}
	}
	return e
}

// describe gives the text of an error value.
func (s *State) describe(value lua.LValue) string {
	if text, ok := asString(value); ok {
		return text
	}
	if s.current.entry == byHost && s.L.GetMetaField(value, "__tostring") != lua.LNil {
		return ToString(s.L, value)
	}
	if table, ok := value.(*lua.LTable); ok {
		if text, ok := table.RawGetString("message").(lua.LString); ok {
			return string(text)
		}
	}
	return fmt.Sprintf("(error object is a %s value)", value.Type())
}
