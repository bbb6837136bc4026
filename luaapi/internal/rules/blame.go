package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
)

// failure is an error in play that one definition is to blame for.
type failure struct {
	report.Problem
	culprit *definition
	cause   error
}

// Unwrap puts the reworded problem ahead of the one inside the cause.
func (f *failure) Unwrap() []error { return []error{f.Problem, f.cause} }

// Culprit implements match.Culprit.
func (f *failure) Culprit() (definition, name string) { return f.culprit.uid, f.culprit.name }

// explain names the definition behind an error: the one whose script was running, or else the one
// whose file the error is in.
func (r *Rules) explain(err error) error {
	if err == nil || errors.Is(err, match.ErrAsking) {
		return err
	}
	var culprit *definition
	problem := report.ProblemsOf(err)[0]
	if inScript, ok := errors.AsType[*script.Error](err); ok {
		culprit, problem = inScript.Owner.(*entity).definition, report.ProblemsOf(inScript.Err)[0]
	}
	if culprit == nil {
		if culprit = r.definitionAt(problem); culprit == nil {
			return err
		}
	}
	// The line to fix is the definition's, even where the rules that it called are what noticed.
	if r.definitionAt(problem) == nil && !culprit.patchedIn(problem.File) {
		noticed := ""
		if problem.File != "" {
			noticed = fmt.Sprintf(" (at %s:%d)", problem.File, problem.Line)
		}
		problem = report.Problem{File: culprit.file, Line: max(lineIn(err, culprit.file), culprit.line), Message: problem.Message + noticed}
	}
	problem.Message = culprit.title + " failed: " + problem.Message
	return &failure{Problem: problem, culprit: culprit, cause: err}
}

// definitionAt returns the last definition that starts at or before a line, or else its file's first.
func (r *Rules) definitionAt(problem report.Problem) (found *definition) {
	if problem.File == r.game.file {
		return nil
	}
	for _, d := range r.definitions {
		if d.file == problem.File && (found == nil || d.line <= problem.Line) {
			found = d
		}
	}
	return found
}

func (d *definition) patchedIn(file string) bool {
	return slices.ContainsFunc(d.patches, func(patch *declaration) bool { return patch.file == file })
}

// lineIn returns the innermost line of a file that an error's traceback runs through, or 0.
func lineIn(err error, file string) (line int) {
	if inLua, ok := errors.AsType[*dialect.Error](err); ok {
		if _, rest, found := strings.Cut(inLua.Traceback, "\t"+file+":"); found {
			_, _ = fmt.Sscanf(rest, "%d", &line)
		}
	}
	return line
}

// placeAt gives an error that has no place the place of a function.
func placeAt(fn *lua.LFunction, err error) error {
	if err == nil || fn == nil || fn.IsG || errors.Is(err, match.ErrAsking) {
		return err
	}
	if _, placed := errors.AsType[report.Problem](err); placed {
		return err
	}
	if _, inScript := errors.AsType[*script.Error](err); inScript {
		return err
	}
	return report.Problem{File: fn.Proto.SourceName, Line: fn.Proto.LineDefined, Message: err.Error()}
}
