package rules

import (
	"fmt"
	"io/fs"
	"slices"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
)

// artOf returns the path of a definition's picture as the mod that named it means it, or "".
func (r *Rules) artOf(d *definition) string {
	for _, in := range slices.Backward(d.declarations()) {
		if art := text(in.table, "art"); art != "" {
			mod, _ := r.mods.Mod(in.mod)
			return mod.OwnPath(art)
		}
	}
	return ""
}

func (l *loader) checkArt(d *definition) {
	if art := l.artOf(d); art != "" {
		if _, err := fs.Stat(l.mods.Files(), art); err != nil {
			l.Warnings = append(l.Warnings, l.locate(place{in: d.declaration}.at("art"), fmt.Sprintf("%s has no picture: %v", d.title, err)))
		}
	}
}

// warnOfSharedModules finds the add-ons that happen to give a module the same name. One that depends on the other means it.
func (r *Rules) warnOfSharedModules() {
	for _, path := range sortedKeys(r.modules) {
		winner, _ := r.mods.Owner(r.modules[path])
		for _, mod := range r.mods.Mods {
			if mod.IsGame() || mod.Source == winner.Source || knows(winner, mod) {
				continue
			}
			if _, err := fs.Stat(mod.FS, path); err == nil {
				r.Warnings = append(r.Warnings, report.Problem{File: r.mods.Label(mod, path), Line: 1, Message: fmt.Sprintf(
					"require finds %s instead of this file; keep an add-on's modules in a folder named after it", r.modules[path])})
			}
		}
	}
}

func knows(mod, other modfs.Mod) bool {
	return mod.Manifest.Depends[other.Manifest.ID] != "" || mod.Manifest.Optional[other.Manifest.ID] != ""
}
