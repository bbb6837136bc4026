package luaapi

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
)

// LackedMods is the error for a match that is played with mods, or versions of them, that the player does not have.
type LackedMods []LackedMod

// LackedMod is one of those.
type LackedMod struct {
	ID, Version string
	Found       []string // the other versions that the player has
}

func (lacked LackedMods) Error() string {
	lines := []string{"this match needs mods that you lack:"}
	for _, mod := range lacked {
		line := fmt.Sprintf("  %s %s", mod.ID, mod.Version)
		if len(mod.Found) > 0 {
			line += " (you have " + strings.Join(mod.Found, " and ") + ")"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// Assemble opens exactly the mods that a match is played with. It looks among options.With, which may hold the game too,
// then the bundled mods, and with options.Installed the game's installed add-ons. An id is only ever compared with
// those in manifests, so it may come from a stranger. The error may be a LackedMods.
func Assemble(wanted []match.Mod, options Options) (*Mod, error) {
	return assemble(wanted, nil, options)
}

// Assemble is the function of that name, with the mod's own options. It looks among the mod's set first.
func (m *Mod) Assemble(wanted []match.Mod) (*Mod, error) {
	return assemble(wanted, m.set.Mods, m.options)
}

func assemble(wanted []match.Mod, shelf []modfs.Mod, options Options) (*Mod, error) {
	mod := newMod(options)
	given, err := mod.readGiven()
	if err != nil {
		return nil, err
	}
	shelf = slices.Concat(shelf, given, mod.readBundled())
	found, lacked := pickMods(wanted, shelf)
	at := slices.IndexFunc(found, modfs.Mod.IsGame)
	if at >= 0 && len(lacked) > 0 && options.Installed {
		found, lacked = pickMods(wanted, append(shelf, mod.readInstalledFor(found[at])...))
		at = slices.IndexFunc(found, modfs.Mod.IsGame)
	}
	switch {
	case len(lacked) > 0:
		return nil, lacked
	case at < 0:
		return nil, fmt.Errorf("none of this match's %d mods is a game", len(wanted))
	}
	mod.set.Root = found[at].Source
	mod.addOns = sourcesOf(slices.Delete(found, at, at+1))
	return mod.refreshed()
}

// pickMods takes the first copy on the shelf of each version that is wanted.
func pickMods(wanted []match.Mod, shelf []modfs.Mod) (found []modfs.Mod, lacked LackedMods) {
	for _, want := range wanted {
		copies := slices.DeleteFunc(slices.Clone(shelf), func(mod modfs.Mod) bool { return mod.Manifest.ID != want.ID })
		var versions []string
		for _, mod := range copies {
			versions = append(versions, mod.Manifest.Version)
		}
		if at := slices.Index(versions, want.Version); at >= 0 {
			found = append(found, copies[at])
		} else {
			lacked = append(lacked, LackedMod{want.ID, want.Version, slices.Compact(slices.Sorted(slices.Values(versions)))})
		}
	}
	return found, lacked
}

// readGiven returns the mods of Options.With, and after them those that are packed with them or lie beside them.
func (m *Mod) readGiven() (given []modfs.Mod, err error) {
	var beside []modfs.Mod
	for _, location := range m.options.With {
		var mod modfs.Mod
		if mod.Source, err = modfs.Open(location, m.options.Bundled); err == nil {
			mod.Manifest, err = m.readManifest(mod.Source)
		}
		if err != nil {
			return nil, err
		}
		dependencies, _ := m.library(nil).Resolve(mod, nil) // what it lacks may be given too, or else is named later
		carried, err := m.readMods(mod.Carried())
		if err != nil {
			return nil, err
		}
		given, beside = append(given, mod), slices.Concat(beside, carried, dependencies)
	}
	return append(given, beside...), nil
}

func (m *Mod) readBundled() (bundled []modfs.Mod) {
	if m.options.Bundled == nil {
		return nil
	}
	folders, _ := fs.ReadDir(m.options.Bundled, ".") // an empty bundle has no top folder to read
	for _, folder := range folders {
		files, err := fs.Sub(m.options.Bundled, folder.Name())
		if err != nil {
			continue
		}
		source := &modfs.Source{Name: folder.Name(), FS: files}
		if manifest, err := m.readManifest(source); err == nil {
			bundled = append(bundled, modfs.Mod{Source: source, Manifest: manifest})
		}
	}
	return bundled
}

// readInstalledFor returns the add-ons in a game's drop-in folder.
func (m *Mod) readInstalledFor(game modfs.Mod) []modfs.Mod {
	alone := *m
	alone.set = modfs.Set{Root: game.Source, Mods: []modfs.Mod{game}}
	if alone.installed.dir = alone.findAddOnFolder(); alone.installed.dir == "" {
		return nil
	}
	addOns, _ := alone.readNewlyInstalled() // one that cannot be read is as good as lacked
	return addOns
}
