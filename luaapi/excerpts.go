package luaapi

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

// Excerpt is a line of a mod that had a part in a failure.
type Excerpt struct {
	report.Problem        // with no Message, the line only led to the one before it
	Source         string // "" if it cannot be read
}

var (
	leadingPlace = regexp.MustCompile(`^([^\n:]+):(\d+): `)
	framePlace   = regexp.MustCompile(`(?m)^\t([^\n:]+):(\d+): `)
)

// Excerpts returns what an error of the mod says, each problem with its source, and then the calls that led there.
func (m *Mod) Excerpts(err error) (excerpts []Excerpt) {
	problems := slices.Clone(report.ProblemsOf(err))
	var calls []report.Problem
	if inLua, ok := errors.AsType[*dialect.Error](err); ok && len(problems) == 1 {
		// The rules' errors reach a test as text, behind the place of the test's own call.
		problems[0], calls = m.innermost(problems[0])
		for _, frame := range framePlace.FindAllStringSubmatch(inLua.Traceback, -1) {
			calls = append(calls, placeOf(frame))
		}
	}
	for _, problem := range problems {
		excerpts = append(excerpts, Excerpt{problem, m.sourceLine(problem)})
	}
	for _, call := range calls {
		shown := slices.ContainsFunc(excerpts, func(e Excerpt) bool { return e.File == call.File && e.Line == call.Line })
		if source := m.sourceLine(call); source != "" && !shown {
			excerpts = append(excerpts, Excerpt{call, source})
		}
	}
	return excerpts
}

// innermost moves a problem to the last of the places that its message begins with, and returns those it passed.
func (m *Mod) innermost(problem report.Problem) (_ report.Problem, passed []report.Problem) {
	for {
		found := leadingPlace.FindStringSubmatch(problem.Message)
		if found == nil || m.sourceLine(placeOf(found)) == "" {
			return problem, passed
		}
		passed = slices.Insert(passed, 0, report.Problem{File: problem.File, Line: problem.Line})
		message := problem.Message[len(found[0]):]
		problem = placeOf(found)
		problem.Message = message
	}
}

func placeOf(match []string) report.Problem {
	line, _ := strconv.Atoi(match[2]) // too many digits name no line
	return report.Problem{File: match[1], Line: line}
}

// sourceLine quotes the line that a problem is on, with its number, or gives "".
func (m *Mod) sourceLine(problem report.Problem) string {
	source, err := m.set.Read(problem.File)
	lines := strings.Split(strings.TrimPrefix(string(source), "\uFEFF"), "\n")
	if err != nil || problem.Line < 1 || problem.Line > len(lines) {
		return ""
	}
	return fmt.Sprintf("%d │ %s", problem.Line, strings.TrimSpace(lines[problem.Line-1]))
}

// Traceback returns the Lua stack at the error that err wraps, or "" if it has none.
func Traceback(err error) string {
	if failure, ok := errors.AsType[*dialect.Error](err); ok {
		return failure.Traceback
	}
	return ""
}
