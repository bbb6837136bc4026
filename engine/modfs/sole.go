package modfs

import "strings"

const solePrefix = ownPrefix + ownPrefix

// SolePath returns the path in [Set.Files] of a file or folder of this mod alone, which no other mod hides or adds to.
func (m Mod) SolePath(path string) string { return solePrefix + m.Manifest.ID + "/" + path }

func (s Set) cutSolePath(name string) (_ Mod, path string, ok bool) {
	if strings.HasPrefix(name, solePrefix) {
		for _, mod := range s.Mods {
			if path, ok := strings.CutPrefix(name, mod.SolePath("")); ok {
				return mod, path, true
			}
		}
	}
	return Mod{}, "", false
}
