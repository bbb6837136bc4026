package luaapi

import (
	"errors"
	"fmt"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
)

// AssembleLike is Assemble for watching a replay under today's rules. It takes all of options.With, in whatever version.
// For the rest it looks in the nearby folders, then as Assemble does, and takes another version if it must.
func AssembleLike(wanted []match.Mod, nearby []string, options Options) (*Mod, error) {
	reader := newMod(options)
	given, err := reader.readGiven()
	if err != nil {
		return nil, err
	}
	wanted = slices.Clone(wanted)
	indexOf := func(mod modfs.Mod) int {
		return slices.IndexFunc(wanted, func(want match.Mod) bool { return want.ID == mod.Manifest.ID })
	}
	for _, mod := range given[:len(options.With)] {
		if indexOf(mod) >= 0 {
			continue
		}
		if mod.IsGame() && len(wanted) > 0 {
			return nil, fmt.Errorf("this is a match of another game, %q, not of %q", wanted[0].ID, mod.Manifest.ID)
		}
		wanted = append(wanted, match.Mod{ID: mod.Manifest.ID})
	}
	for _, location := range nearby {
		var mod modfs.Mod
		if mod.Source, err = modfs.Open(location, nil); err == nil {
			mod.Manifest, err = reader.readManifest(mod.Source)
		}
		if err == nil && indexOf(mod) >= 0 { // anything else that lies there is no concern of the replay's
			given, options.With = append(given, mod), append(slices.Clip(options.With), location)
		}
	}
	for _, mod := range slices.Backward(given) { // so that the first copy wins
		if at := indexOf(mod); at >= 0 {
			wanted[at].Version = mod.Manifest.Version
		}
	}
	return assembleAnyVersions(wanted, options)
}

// assembleAnyVersions may need several rounds, as a game's installed add-ons are seen only once that is found.
func assembleAnyVersions(wanted []match.Mod, options Options) (*Mod, error) {
	mod, err := Assemble(wanted, options)
	lacked, _ := errors.AsType[LackedMods](err)
	for _, lack := range lacked {
		if len(lack.Found) > 0 {
			at := slices.IndexFunc(wanted, func(want match.Mod) bool { return want.ID == lack.ID && want.Version == lack.Version })
			wanted[at].Version = slices.MaxFunc(lack.Found, func(a, b string) int {
				return modfs.Manifest{Version: a}.CompareVersion(modfs.Manifest{Version: b})
			})
			return assembleAnyVersions(wanted, options)
		}
	}
	return mod, err
}
