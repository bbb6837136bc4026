package script

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// maxSteps bounds a trace, as an endless chain would fill memory with one.
const maxSteps = 20_000

// Trace is what the scripts of one action did.
type Trace struct {
	root step
	open *step
	// size counts its steps, and noted the repeats too.
	size, noted int
	// mentions are those of objects that some seat could not see.
	mentions []*mention
}

// step is a line of a trace. Among its args, a list of mentions stands for each member or list of them.
type step struct {
	format string
	args   []any
	role   role
	idle   bool // it says why something did not happen
	steps  []*step
}

// role says what becomes of a step for a seat that must not know something in it.
type role int

const (
	remark   role = iota // it is left out
	heading              // it says "a hidden card"
	scripted             // the same, and its steps are left out
	relayed              // as a heading, but left out if all its steps are
)

// mention is words that give away what an object is, or what one seat alone was told.
type mention struct {
	words  string
	object *world.Object
	hidden world.Seats // from these
}

// StartTrace has the engine note what it does, until EndTrace or the next Begin.
func (e *Engine) StartTrace() {
	e.trace = new(Trace)
	e.trace.open = &e.trace.root
}

// EndTrace returns what has been noted. A card that a seat has come to see is no secret from it any more.
func (e *Engine) EndTrace() *Trace {
	t := e.trace
	for _, m := range t.mentions {
		m.hidden &= e.hiddenFrom(m.object)
		m.object = nil
	}
	e.trace, t.mentions = nil, nil
	return t
}

func (e *Engine) hiddenFrom(object *world.Object) (seats world.Seats) {
	for seat := 1; object != nil && seat <= e.World.Seats(); seat++ {
		if !object.VisibleTo(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Empty reports whether nothing was noted. The trace may be nil.
func (t *Trace) Empty() bool { return t == nil || t.size == 0 }

// For returns what a seat may know of the trace, or with 0 all of it, as a list of tables that each have a text and perhaps steps.
// One that says why something did not happen is also idle.
func (t *Trace) For(seat int) *plain.Table {
	if t == nil {
		return nil
	}
	return t.root.list(seat)
}

func (s *step) list(seat int) *plain.Table {
	var items []plain.Value
	for _, inner := range s.steps {
		text, veiled := inner.word(seat)
		var steps *plain.Table
		if len(inner.steps) > 0 && (!veiled || inner.role != scripted) {
			steps = inner.list(seat)
		}
		if inner.role == remark && veiled || inner.role == relayed && steps.Size() == 0 {
			continue
		}
		item := plain.Record("text", text)
		if steps.Size() > 0 {
			item = item.With("steps", steps)
		}
		if inner.idle {
			item = item.With("idle", true)
		}
		items = append(items, item)
	}
	return plain.List(items...)
}

func (s *step) word(seat int) (text string, veiled bool) {
	args := slices.Clone(s.args)
	for i, arg := range args {
		if mentions, ok := arg.([]*mention); ok {
			words := make([]string, len(mentions))
			for j, m := range mentions {
				if words[j] = m.words; m.hidden.Has(seat) {
					words[j], veiled = "a hidden card", true
				}
			}
			args[i] = strings.Join(words, ", ")
		}
	}
	return fmt.Sprintf(s.format, args...), veiled
}

// Tracing reports whether notes are kept, so that costly ones need not be worded otherwise.
func (e *Engine) Tracing() bool {
	return e.trace != nil && e.probe == nil && e.trace.size < maxSteps
}

// Note adds a line to the trace, unless it is the same as the last. Give a Member, or a list of them,
// and not its name: the line is then kept from a seat that cannot see it.
func (e *Engine) Note(format string, args ...any) {
	if e.Tracing() {
		e.add(remark, format, args)
	}
}

// NoteWhyNot is Note for why something did not happen.
func (e *Engine) NoteWhyNot(format string, args ...any) {
	if e.Tracing() {
		e.add(remark, format, args).idle = true
	}
}

// Notes returns how many lines the trace has, or has left out as repeats.
func (e *Engine) Notes() int { return e.trace.noted }

// openStep adds a line, under which the following go until done is called. Use it only when Tracing.
func (e *Engine) openStep(r role, format string, args ...any) (done func()) {
	t, outer := e.trace, e.trace.open
	t.open = e.add(r, format, args)
	return func() { t.open = outer }
}

func (e *Engine) add(r role, format string, args []any) *step {
	s, t := &step{format: format, role: r, args: make([]any, len(args))}, e.trace
	t.noted++
	for i, arg := range args {
		switch arg := arg.(type) {
		case Secret:
			s.args[i] = toldOnlyTo(arg.Seat, arg.Words)
		case Member:
			s.args[i] = e.mention(label(arg), arg)
		case []Member:
			var mentions []*mention
			for _, m := range arg {
				mentions = append(mentions, e.mention(label(m), m)...)
			}
			s.args[i] = mentions
		default:
			s.args[i] = arg
		}
	}
	if last := len(t.open.steps) - 1; r == remark && last >= 0 && t.open.steps[last].repeatedBy(s) {
		return s
	}
	if t.size++; t.size == maxSteps {
		s = &step{format: "(the trace is cut off here)"}
	}
	t.open.steps = append(t.open.steps, s)
	return s
}

func (s *step) repeatedBy(next *step) bool {
	return s.role == remark && s.format == next.format && slices.EqualFunc(s.args, next.args, func(a, b any) bool {
		first, isList := a.([]*mention)
		second, _ := b.([]*mention)
		return isList && slices.EqualFunc(first, second, func(x, y *mention) bool { return *x == *y }) || !isList && fmt.Sprint(a) == fmt.Sprint(b)
	})
}
