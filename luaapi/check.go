package luaapi

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/love"
	"hotdeck/luaapi/internal/rules"
)

// Findings is what Check found.
type Findings struct {
	Definitions map[string]int   `json:"definitions"` // how many there are of each kind
	Problems    []report.Problem `json:"problems"`
	Warnings    []report.Problem `json:"warnings"`
	// Untranslated has further warnings, which are apart as a new language has hundreds.
	Untranslated []Gap `json:"untranslated,omitempty"`

	faults []error // of the trial matches, each with its replay
}

// Check loads the mod's rules, plays a short match by them, and parses its other Lua files.
// It warns of each name of LÖVE that they use and Hotdeck lacks, and of what is amiss in its languages.
func (m *Mod) Check() Findings {
	found := Findings{Definitions: map[string]int{}}
	var loadedRules *rules.Rules
	if m.HasRules() {
		loaded, err := m.LoadRules()
		if err == nil {
			defer loaded.Close()
			loadedRules = loaded.loaded
			found.Definitions, found.Warnings = loaded.loaded.Counts(), loaded.Warnings()
			found.Warnings = append(found.Warnings, m.checkStubs(loadedRules)...)
			if found.tryDefinitions(loaded); found.Problems == nil {
				err = m.checkPlay(loaded)
				found.faults = append(found.faults, err)
			}
		}
		found.Problems = append(found.Problems, report.ProblemsOf(err)...)
	} else if _, err := m.NewGame(GameOptions{}); err != nil {
		found.Problems = report.ProblemsOf(err)
	}

	m.checkLanguages(&found, loadedRules)

	files, err := modfs.LuaFiles(m.set.Root.FS, ".")
	found.Problems = append(found.Problems, report.ProblemsOf(err)...)
	var survey love.Survey
	for _, file := range files {
		source, err := modfs.ReadFile(m.set.Root.FS, file)
		if err == nil {
			var chunk []ast.Stmt
			chunk, err = dialect.Parse(file, source)
			survey.Read(file, chunk)
		}
		if err != nil && !slices.ContainsFunc(found.Problems, func(p report.Problem) bool { return p.File == file }) {
			found.Problems = append(found.Problems, report.ProblemsOf(err)...)
		}
	}
	found.Warnings = append(found.Warnings, survey.Findings()...)
	return found
}
