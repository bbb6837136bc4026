package modfs

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"hotdeck/engine/report"
)

// Mod is a source with its manifest.
type Mod struct {
	*Source
	Manifest Manifest
}

// Resolve returns root, the add-ons in with, and all that they depend on, in load order: each mod after its
// dependencies, the add-ons after root, and otherwise by id.
//
// A dependency is sought among the mods already found, then in a folder named after it beside the mod that needs it,
// then in bundled, which may be nil. read is called once a mod to evaluate and validate its manifest, and its errors
// are returned as they are.
func Resolve(root *Source, with []*Source, bundled fs.FS, read func(*Source) (Manifest, error)) ([]Mod, error) {
	r := resolver{bundled: bundled, read: read, found: map[string]Mod{}, placed: map[string]bool{}}
	var given []Mod
	for _, source := range slices.Concat([]*Source{root}, with) {
		manifest, err := read(source)
		if err != nil {
			return nil, err
		}
		if other, taken := r.found[manifest.ID]; taken {
			return nil, duplicate(other, source)
		}
		r.found[manifest.ID] = Mod{source, manifest}
		given = append(given, r.found[manifest.ID])
	}
	slices.SortFunc(given[1:], func(a, b Mod) int { return strings.Compare(a.Manifest.ID, b.Manifest.ID) })
	for _, mod := range given {
		if err := r.place(mod, nil); err != nil {
			return nil, err
		}
	}
	return r.order, nil
}

func duplicate(first Mod, second *Source) error {
	if first.where() == second.where() {
		return fmt.Errorf("mod %q is given twice; give it once", first.Manifest.ID)
	}
	return fmt.Errorf("%s and %s both have the id %q; leave one out, or change the id in its %s",
		first.where(), second.where(), first.Manifest.ID, manifestFile)
}

type resolver struct {
	bundled fs.FS
	read    func(*Source) (Manifest, error)
	found   map[string]Mod
	placed  map[string]bool
	order   []Mod
}

// place appends mod to the load order, after its dependencies. waiting is the chain of ids that led to it.
func (r *resolver) place(mod Mod, waiting []string) error {
	id := mod.Manifest.ID
	if r.placed[id] {
		return nil
	}
	if start := slices.Index(waiting, id); start >= 0 {
		return fmt.Errorf("mods depend on each other in a circle (%s -> %s); remove one of these from depends",
			strings.Join(waiting[start:], " -> "), id)
	}
	for _, needed := range slices.Sorted(maps.Keys(mod.Manifest.Depends)) {
		dependency, err := r.find(needed, mod)
		if err != nil {
			return err
		}
		if err := checkRange(mod, dependency); err != nil {
			return err
		}
		if err := r.place(dependency, append(waiting, id)); err != nil {
			return err
		}
	}
	r.placed[id] = true
	r.order = append(r.order, mod)
	return nil
}

func (r *resolver) find(id string, needer Mod) (Mod, error) {
	if mod, ok := r.found[id]; ok {
		return mod, nil
	}
	source, err := r.open(id, needer)
	if err != nil {
		return Mod{}, err
	}
	manifest, err := r.read(source)
	if err != nil {
		return Mod{}, err
	}
	if manifest.ID != id {
		return Mod{}, fmt.Errorf("mod %q depends on %q, but the mod in %s has the id %q; make the two agree",
			needer.Manifest.ID, id, source.where(), manifest.ID)
	}
	r.found[id] = Mod{source, manifest}
	return r.found[id], nil
}

func (r *resolver) open(id string, needer Mod) (*Source, error) {
	known := slices.Concat(bundledNames(r.bundled), slices.Sorted(maps.Keys(r.found)))
	fix := "add it with --with"
	if needer.path() != "" {
		parent := filepath.Dir(needer.path())
		beside := filepath.Join(parent, id)
		if looksLikeMod(folder(beside), ".") {
			return openFolder(beside, beside)
		}
		fix = fmt.Sprintf("put it in the folder %q, or %s", beside, fix)
		known = append(known, nearestSibling(parent, id))
	}
	if slices.Contains(bundledNames(r.bundled), id) {
		return openBundled(id, r.bundled)
	}
	known = slices.DeleteFunc(known, func(name string) bool { return name == "" || name == needer.Manifest.ID })
	if nearest := report.Nearest(id, known); nearest != "" {
		fix = fmt.Sprintf("did you mean %q? If not, %s", nearest, fix)
	}
	return nil, fmt.Errorf("mod %q depends on %q, which is missing; %s", needer.Manifest.ID, id, fix)
}

func checkRange(needer, dependency Mod) error {
	id, have := dependency.Manifest.ID, dependency.Manifest.Version
	want := needer.Manifest.Depends[id]
	versions, rangeErr := semver.NewConstraint(want)
	version, versionErr := semver.NewVersion(have)
	if rangeErr == nil && versionErr == nil {
		versions.IncludePrerelease = true // marking a game "1.1.0-dev" must not lock its add-ons out
		if versions.Check(version) {
			return nil
		}
	}
	return fmt.Errorf("mod %q needs %q in version %q, but %s is version %q; get a version that fits, or change depends",
		needer.Manifest.ID, id, want, dependency.where(), have)
}
