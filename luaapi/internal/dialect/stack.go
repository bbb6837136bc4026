package dialect

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A frame is one running function.
type frame struct {
	L    *lua.LState
	fn   *lua.LFunction
	base int  // the slot of its first register
	pc   int  // the instruction being run
	tail bool // it took the place of its caller
}

// ownFrames yields the frames of t alone, innermost first, less those of the helpers for .. and %.
func (t *thread) ownFrames(yield func(frame) bool) {
	for call := innermostFrame(t.L); call != nil; call = call.Parent {
		f := frame{t.L, call.Fn, call.LocalBase, max(0, call.Pc-1), call.TailCall > 0}
		if f.fn != concatenate && f.fn != modulo && !yield(f) {
			return
		}
	}
}

// calledByGo reports whether no line of Lua made the innermost call, as in pcall(nil) or pcall(string.rep).
// Lua puts no place before such a message.
func (t *thread) calledByGo() bool {
	seen := 0
	for f := range t.ownFrames {
		if !f.fn.IsG {
			return false
		}
		if seen++; seen == 2 {
			break
		}
	}
	return true
}

// frames yields the frames of t and then of its callers.
func (t *thread) frames(yield func(frame) bool) {
	for ; t != nil; t = t.parent {
		for f := range t.ownFrames {
			if !yield(f) {
				return
			}
		}
	}
}

// isWithin reports whether t is outer, or was called from it.
func (t *thread) isWithin(outer *thread) bool {
	for t != nil && t != outer {
		t = t.parent
	}
	return t != nil
}

// frameAt returns the frame at a level as Lua counts them: 0 is the running function.
func (t *thread) frameAt(level int) (frame, bool) {
	for f := range t.frames {
		if level == 0 {
			return f, true
		}
		level--
	}
	return frame{}, false
}

// place is empty for a Go function.
func (f frame) place() (file string, line int) {
	if f.fn.IsG {
		return "", 0
	}
	return f.fn.Proto.SourceName, f.fn.Proto.DbgSourcePositions[f.pc]
}

// register returns the value in one of a Lua frame's registers.
func (f frame) register(n int) lua.LValue { return orNil(stackOf(f.L)[f.base+n]) }

// Where returns the innermost running Lua line, passing over the host's own library if it can.
// Both results are zero when no Lua is running.
func Where(L *lua.LState) (file string, line int) { return Of(L).where() }

func (s *State) where() (file string, line int) {
	for f := range s.current.frames {
		name, number := f.place()
		if name != "" && !isHostFile(name) {
			return name, number
		}
		if file == "" {
			file, line = name, number
		}
	}
	return file, line
}

func isHostFile(file string) bool { return strings.HasPrefix(file, "hotdeck/") }

// traceback lists the innermost frames of t and its callers, from the level skip on.
func traceback(t *thread, skip int) string {
	const shown = 22
	var frames []frame
	for f := range t.frames {
		if skip--; skip >= 0 {
			continue
		}
		if frames = append(frames, f); len(frames) > shown {
			break
		}
	}
	lines := []string{"stack traceback:"}
	for i, f := range frames {
		if i == shown {
			lines = append(lines, "...")
			break
		}
		var called variable
		if i+1 < len(frames) {
			called = f.calledAs(frames[i+1])
		}
		lines = append(lines, f.traceLine(called.name))
	}
	return strings.Join(lines, "\n\t")
}

func (f frame) traceLine(name string) string {
	place := "[C]: "
	if !f.fn.IsG {
		place = prefix(f.place())
	}
	switch {
	case name != "":
		return fmt.Sprintf("%sin function '%s'", place, name)
	case f.fn.IsG:
		return place + "?"
	case f.fn.Proto.LineDefined == 0:
		return place + "in main chunk"
	}
	return fmt.Sprintf("%sin function <%s:%d>", place, f.fn.Proto.SourceName, f.fn.Proto.LineDefined)
}
