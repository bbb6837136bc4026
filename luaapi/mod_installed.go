package luaapi

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/locale"
)

// installed is a game's drop-in folder. A broken add-on there is skipped until it works. Once loaded, it is as one that
// was given by name: a bad edit is refused, and takes nothing out of the match. Its slices are never changed in place.
type installed struct {
	dir     string // "" if there is none to read
	loaded  []*modfs.Source
	skipped []Skipped
}

// Skipped is an installed add-on that was left out.
type Skipped struct {
	Name     string // of its folder or archive
	Problems report.Problems
}

// AddOnFolder returns the folder of installed add-ons, or "" if they are not loaded.
func (m *Mod) AddOnFolder() string { return m.installed.dir }

// Skipped returns the installed add-ons that were left out, by name.
func (m *Mod) Skipped() []Skipped { return slices.Clone(m.installed.skipped) }

// AddOns returns the id and version of each add-on, in load order.
func (m *Mod) AddOns() (addOns []string) {
	for _, mod := range m.set.Mods {
		if !mod.IsGame() && mod.Manifest.ID != "" {
			addOns = append(addOns, mod.Manifest.ID+" "+mod.Manifest.Version)
		}
	}
	return addOns
}

// SaveDir returns the game's save folder: Options.SaveDir, or else the one that the identity in its conf.lua names.
func (m *Mod) SaveDir() (string, error) {
	if m.options.SaveDir != "" {
		return m.options.SaveDir, nil
	}
	return modfs.DefaultSaveDir(m.Conf().Identity)
}

func (m *Mod) findAddOnFolder() string {
	dir, err := m.SaveDir()
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return "" // the game hears why when it saves
	}
	return filepath.Join(dir, modfs.AddOnFolder)
}

// remaining returns the loaded add-ons that have not been taken out of the folder.
func (in installed) remaining() []*modfs.Source {
	return slices.DeleteFunc(slices.Clone(in.loaded), func(source *modfs.Source) bool {
		_, err := os.Stat(source.Path())
		return err != nil || source.Dir != "" && !hasManifest(source)
	})
}

// watchedWith adds the folder, which it creates, to the paths of the mods. Those that its own watch covers are left
// out, so that the list stays the same while an add-on is being copied in.
func (in installed) watchedWith(paths []string) []string {
	const permissions = 0o755
	if in.dir == "" || os.MkdirAll(in.dir, permissions) != nil {
		return paths
	}
	return append(slices.DeleteFunc(paths, func(path string) bool {
		info, err := os.Lstat(path)
		return within(in.dir, path) && (err != nil || info.Mode()&os.ModeSymlink == 0)
	}), in.dir)
}

func within(dir, path string) bool {
	return path == dir || strings.HasPrefix(path, dir+string(filepath.Separator))
}

// withNewlyInstalled returns the mod with each add-on of the folder that it lacks, and that works.
func (m *Mod) withNewlyInstalled() *Mod {
	if m.installed.dir == "" {
		return m
	}
	candidates, skipped := m.readNewlyInstalled()
	next := *m
	switch all, err := m.with(candidates, nil); {
	case err == nil:
		next = *all
	case m.try() != nil: // the game itself is broken, as loading it will say
		return m
	default:
		for _, candidate := range candidates {
			if next.has(candidate.Path()) { // as another's dependency
				continue
			}
			if grown, err := next.with([]modfs.Mod{candidate}, candidates); err == nil {
				next = *grown
			} else {
				skipped = append(skipped, Skipped{candidate.Name, report.ProblemsOf(err)})
			}
		}
	}
	slices.SortFunc(skipped, func(a, b Skipped) int { return cmp.Compare(a.Name, b.Name) })
	next.installed.skipped = skipped
	return &next
}

func (m *Mod) has(path string) bool {
	return slices.ContainsFunc(m.set.Mods, func(mod modfs.Mod) bool { return within(path, mod.Path()) })
}

// readNewlyInstalled returns the folder's add-ons that are not loaded, by id, and of two copies the newer first.
func (m *Mod) readNewlyInstalled() (candidates []modfs.Mod, unreadable []Skipped) {
	paths, err := modfs.ListInstalled(m.installed.dir)
	if err != nil {
		return nil, []Skipped{{modfs.AddOnFolder, report.ProblemsOf(err)}}
	}
	for _, path := range slices.DeleteFunc(paths, m.has) {
		var mod modfs.Mod
		if mod.Source, err = modfs.OpenInstalled(path); err == nil {
			mod.Manifest, err = m.readManifest(mod.Source)
		}
		if problems := report.ProblemsOf(err); err != nil {
			problems[0].File = cmp.Or(problems[0].File, filepath.Base(path))
			unreadable = append(unreadable, Skipped{filepath.Base(path), problems})
		} else {
			candidates = append(candidates, mod)
		}
	}
	slices.SortStableFunc(candidates, func(a, b modfs.Mod) int {
		return cmp.Or(cmp.Compare(a.Manifest.ID, b.Manifest.ID), b.Manifest.CompareVersion(a.Manifest))
	})
	return candidates, unreadable
}

// with returns the mod with more add-ons, and any of spare that they depend on, if that can be played.
func (m *Mod) with(more, spare []modfs.Mod) (_ *Mod, err error) {
	if len(more) == 0 {
		return m, nil
	}
	next, root := *m, m.set.RootMod()
	addOns := slices.DeleteFunc(slices.Clone(m.set.Mods), func(mod modfs.Mod) bool { return mod.Source == root.Source })
	if next.set.Mods, err = m.library(spare).Resolve(root, append(addOns, more...)); err != nil {
		return nil, err
	}
	for _, mod := range next.set.Mods {
		if within(m.installed.dir, mod.Path()) && !m.has(mod.Path()) {
			if err := m.checkReplacements(mod); err != nil {
				return nil, err
			}
			next.installed.loaded = append(slices.Clip(next.installed.loaded), mod.Source)
		}
	}
	return &next, next.try()
}

// checkReplacements parses the Lua files with which an add-on hides the mod's, as only a window may come to run them.
func (m *Mod) checkReplacements(addOn modfs.Mod) error {
	files, err := modfs.LuaFiles(addOn.FS, ".")
	for i := 0; err == nil && i < len(files); i++ {
		if _, missing := fs.Stat(m.Files(), files[i]); missing == nil {
			var source []byte
			if source, err = modfs.ReadFile(addOn.FS, files[i]); err == nil {
				_, err = dialect.Parse(m.set.Label(addOn, files[i]), source)
			}
		}
	}
	return err
}

// try does unseen what an add-on could keep a game from starting at: it reads the languages, loads the rules and sets up a match.
func (m *Mod) try() error {
	if _, err := locale.Read(m.localeSources(m.Files())); err != nil {
		return err
	}
	loaded, err := m.loadRules(io.Discard)
	if err != nil {
		return err
	}
	defer loaded.Close()
	_, err = loaded.NewMatch(MatchOptions{Seed: checkSeed})
	return err
}
