package rules

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"

	"hotdeck/engine/modfs"
)

// Fingerprint stands for the content of the rules, wherever they lie and whatever their line ends. It covers all
// the mods' Lua, as a module may first be required in play.
func (r *Rules) Fingerprint() string {
	files := maps.Clone(r.sources)
	for _, mod := range r.mods.Mods {
		paths, _ := modfs.LuaFiles(mod.FS, ".") // what cannot be read cannot be required either
		for _, path := range paths {
			if label := r.mods.Label(mod, path); files[label] == nil {
				files[label], _ = modfs.ReadFile(mod.FS, path)
			}
		}
	}
	hash := sha256.New()
	for _, label := range sortedKeys(files) {
		fmt.Fprintf(hash, "%q %x\n", label, sha256.Sum256(bytes.ReplaceAll(files[label], []byte("\r\n"), []byte("\n"))))
	}
	const shortBytes = 8
	return hex.EncodeToString(hash.Sum(nil)[:shortBytes])
}
