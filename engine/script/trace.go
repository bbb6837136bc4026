package script

import (
	"fmt"
	"strings"

	"hotdeck/engine/plain"
)

// maxSteps bounds a trace, as an endless chain would fill memory with one.
const maxSteps = 20_000

type step struct {
	text  string
	steps []*step
}

type tracer struct {
	root, open *step
	size       int
}

// StartTrace has the engine note what it does, until the next Begin.
func (e *Engine) StartTrace() {
	root := new(step)
	e.trace = tracer{root: root, open: root}
}

// Trace returns what has been noted, as a list of tables that each have a text and perhaps steps.
func (e *Engine) Trace() *plain.Table {
	if e.trace.root == nil {
		return nil
	}
	return e.trace.root.list()
}

func (s *step) list() *plain.Table {
	return plain.ListOf(s.steps, func(inner *step) plain.Value {
		if len(inner.steps) == 0 {
			return plain.Record("text", inner.text)
		}
		return plain.Record("text", inner.text, "steps", inner.list())
	})
}

// Tracing reports whether notes are kept, so that costly ones need not be worded otherwise.
func (e *Engine) Tracing() bool {
	return e.trace.root != nil && e.probe == nil && e.trace.size < maxSteps
}

// Note adds a line to the trace, unless it is the same as the last.
func (e *Engine) Note(format string, args ...any) {
	if !e.Tracing() {
		return
	}
	text, open := fmt.Sprintf(format, args...), e.trace.open
	if last := len(open.steps) - 1; last < 0 || open.steps[last].text != text {
		e.add(text)
	}
}

// OpenStep adds a line, under which the following go until done is called. Use it only when Tracing.
func (e *Engine) OpenStep(format string, args ...any) (done func()) {
	outer := e.trace.open
	e.trace.open = e.add(fmt.Sprintf(format, args...))
	return func() { e.trace.open = outer }
}

func (e *Engine) add(text string) *step {
	if e.trace.size++; e.trace.size == maxSteps {
		text = "(the trace is cut off here)"
	}
	s := &step{text: text}
	e.trace.open.steps = append(e.trace.open.steps, s)
	return s
}

// Saw tells a trace what the filter in progress has compared.
func (r *Run) Saw(format string, args ...any) {
	if r.Tracing() {
		r.saw = fmt.Sprintf(format, args...)
	}
}

func namesAfter(prefix string, members []Member) string {
	var names []string
	for _, m := range members {
		if m != nil {
			names = append(names, m.CanonicalName())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return prefix + strings.Join(names, ", ")
}

// Describe words a value for a trace.
func Describe(value Value) string {
	switch value := value.(type) {
	case Member:
		return value.CanonicalName()
	case Function:
		return "a function"
	case *plain.Table:
		if name := value.Text("name"); name != "" {
			return name
		}
	}
	return plain.Format(value)
}
