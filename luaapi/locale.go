package luaapi

import (
	"io"
	"io/fs"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/locale"
	"hotdeck/luaapi/internal/rules"
	"hotdeck/luaapi/lib"
)

// Gap is a string, a word, or a definition's name or text, that one of a mod's languages lacks.
// It is a report.Problem with one more field, Language, which holds that language's code.
type Gap = locale.Gap

func (m *Mod) localeSources(files fs.FS) locale.Sources {
	return locale.Sources{Mods: m.set, Files: files, Library: lib.Files, Options: m.stateOptions(io.Discard)}
}

// checkLanguages takes nil for rules that are absent or did not load.
func (m *Mod) checkLanguages(found *Findings, loaded *rules.Rules) {
	checker, err := locale.NewChecker(m.localeSources(m.Files()), loaded)
	if err != nil {
		found.Problems = append(found.Problems, report.ProblemsOf(err)...)
		return
	}
	found.Warnings, found.Untranslated = append(found.Warnings, checker.Warnings()...), checker.Gaps()
}

// Blanks returns a locale file with an empty entry for all that a language lacks, which is everything if the code is new.
func (m *Mod) Blanks(code string) (string, error) {
	var loaded *rules.Rules
	if m.HasRules() {
		r, err := m.LoadRules()
		if err != nil {
			return "", err
		}
		defer r.Close()
		loaded = r.loaded
	}
	checker, err := locale.NewChecker(m.localeSources(m.Files()), loaded)
	if err != nil {
		return "", err
	}
	return checker.Blanks(code), nil
}
