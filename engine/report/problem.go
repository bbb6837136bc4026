// Package report words what is wrong with a mod: where, what, and the likely fix.
package report

import (
	"errors"
	"fmt"
	"strings"
)

// Problem is one fault in a mod's files. File and Line are zero where they are unknown.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// Error gives the problem as "file:line: message".
func (p Problem) Error() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line <= 0:
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Problems is several faults, reported together so that one save can fix them all.
type Problems []Problem

// Error gives one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// ProblemsOf returns the problems that err wraps, or else its text as a problem with no place.
func ProblemsOf(err error) Problems {
	if err == nil {
		return nil
	}
	if many, ok := errors.AsType[Problems](err); ok {
		return many
	}
	if one, ok := errors.AsType[Problem](err); ok {
		return Problems{one}
	}
	return Problems{{Message: err.Error()}}
}
