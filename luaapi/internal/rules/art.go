package rules

import (
	"fmt"
	"io/fs"
	"slices"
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
