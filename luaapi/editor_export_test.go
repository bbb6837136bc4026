package luaapi

import "hotdeck/engine/report"

// CheckStubs is the part of Check that compares stubs.lua with the rules.
func (r *Rules) CheckStubs() []report.Problem { return r.mod.checkStubs(r.loaded) }
