package luaapi

import "hotdeck/engine/report"

// CheckStubs is the part of Check that compares stubs.lua with the rules.
func (r *Rules) CheckStubs() []report.Problem { return r.mod.checkStubs(r.loaded) }

// EditorFiles returns what WriteEditorFiles would write.
func (m *Mod) EditorFiles() (map[string][]byte, error) { return m.editorFiles() }
