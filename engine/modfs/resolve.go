package modfs

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

// Mod is a source with its manifest.
type Mod struct {
	*Source
	Manifest Manifest
}

// Library is where dependencies come from. One is sought among the mods that were given, then in Installed, then among
// those packed with the mod that needs it, then in a folder named after it beside that mod, then in Bundled.
type Library struct {
	Installed []Mod
	Bundled   fs.FS // may be nil
	// Read evaluates and validates a manifest. Its errors are returned as they are.
	Read func(*Source) (Manifest, error)
}

// Resolve returns root, the add-ons, and all that they depend on, in load order: each mod after its dependencies,
// optional ones included, the add-ons after root, and otherwise by id. A mod that does not fit is a [report.Problem].
func (l Library) Resolve(root Mod, addOns []Mod) ([]Mod, error) {
	r := resolver{Library: l, found: map[string]Mod{}, gathered: map[string]bool{}, placed: map[string]bool{}}
	given := slices.Concat([]Mod{root}, addOns)
	for _, mod := range given {
		if other, taken := r.found[mod.Manifest.ID]; taken {
			return nil, duplicate(other, mod)
		}
		r.found[mod.Manifest.ID] = mod
	}
	slices.SortFunc(given[1:], func(a, b Mod) int { return strings.Compare(a.Manifest.ID, b.Manifest.ID) })
	if err := r.gather(root); err != nil {
		return nil, err
	}
	r.game = r.gatheredGame()
	for _, mod := range given[1:] {
		if err := r.gather(mod); err != nil {
			return nil, err
		}
	}
	// The order is the same whether a dependency was given or found.
	for _, id := range append([]string{root.Manifest.ID}, sortedIDs(r.found)...) {
		if err := r.place(r.found[id], nil); err != nil {
			return nil, err
		}
	}
	return r.order, nil
}

func duplicate(first, second Mod) error {
	id := first.Manifest.ID
	if first.where() == second.where() {
		return second.Manifest.problem(fmt.Sprintf("mod %q is given twice; give it once", id), "id")
	}
	return second.Manifest.problem(fmt.Sprintf("%s (%s) and %s (%s) both have the id %q; leave one out, or change this id",
		first.where(), first.Manifest.Version, second.where(), second.Manifest.Version, id), "id")
}

type resolver struct {
	Library
	game             string // the id of the mod whose rules root plays by, once that is known
	found            map[string]Mod
	gathered, placed map[string]bool
	order            []Mod
}

func (r *resolver) gatheredGame() string {
	for _, id := range sortedIDs(r.gathered) {
		if r.found[id].IsGame() {
			return id
		}
	}
	return ""
}

// IsGame reports whether the mod has rules of its own, unlike an add-on.
func (m Mod) IsGame() bool { return m.Manifest.Rules != "" }

// gather finds all that mod cannot do without. Only after that is it known which optional mods are present.
func (r *resolver) gather(mod Mod) error {
	manifest := mod.Manifest
	if r.gathered[manifest.ID] {
		return nil
	}
	if r.game != "" && mod.IsGame() {
		return manifest.problem(fmt.Sprintf("mod %q has rules, so it is a game and cannot be added to %q; an add-on has only content",
			manifest.ID, r.game), "rules")
	}
	r.gathered[manifest.ID] = true
	for _, id := range sortedIDs(manifest.Depends) {
		dependency, err := r.find(id, mod)
		if err != nil {
			return err
		}
		if r.game != "" && dependency.IsGame() && !r.gathered[id] {
			return manifest.problem(fmt.Sprintf("mod %q is made for the game %q, not for %q; leave it out", manifest.ID, id, r.game), "depends", id)
		}
		if err := r.gather(dependency); err != nil {
			return err
		}
	}
	return nil
}

// place appends mod to the load order, after its dependencies. waiting is the chain of ids that led to it.
func (r *resolver) place(mod Mod, waiting []string) error {
	if r.placed[mod.Manifest.ID] {
		return nil
	}
	waiting = append(waiting, mod.Manifest.ID)
	for _, relation := range mod.Manifest.relations() {
		for _, id := range sortedIDs(relation.ranges) {
			other, present := r.found[id]
			if !present {
				continue
			}
			if misfit := relation.misfit(mod, other, waiting); misfit != "" {
				return mod.Manifest.problem(misfit, relation.key, id)
			}
			if relation.key != conflictsKey {
				if err := r.place(other, waiting); err != nil {
					return err
				}
			}
		}
	}
	r.placed[mod.Manifest.ID] = true
	r.order = append(r.order, mod)
	return nil
}

// misfit says why mod cannot have other in this relation, or gives "".
func (r relation) misfit(mod, other Mod, waiting []string) string {
	id, version := other.Manifest.ID, other.Manifest.Version
	named, circle := inRange(version, r.ranges[id]), slices.Index(waiting, id)
	switch {
	case r.key == conflictsKey && named:
		return fmt.Sprintf("mod %q conflicts with %q in version %q, and %s is version %q; leave one of the two out",
			mod.Manifest.ID, id, r.ranges[id], other.where(), version)
	case r.key == conflictsKey:
		return ""
	case !named:
		return fmt.Sprintf("mod %q needs %q in version %q, but %s is version %q; get a version that fits, or change this range",
			mod.Manifest.ID, id, r.ranges[id], other.where(), version)
	case circle >= 0:
		return fmt.Sprintf("mods depend on each other in a circle (%s -> %s); remove one of these dependencies",
			strings.Join(waiting[circle:], " -> "), id)
	default:
		return ""
	}
}

func (r *resolver) find(id string, needer Mod) (mod Mod, err error) {
	if mod, ok := r.found[id]; ok {
		return mod, nil
	}
	if at := slices.IndexFunc(r.Installed, func(mod Mod) bool { return mod.Manifest.ID == id }); at >= 0 {
		r.found[id] = r.Installed[at]
		return r.found[id], nil
	}
	if mod.Source, err = r.open(id, needer); err != nil {
		return Mod{}, needer.Manifest.problem(err.Error(), "depends", id)
	}
	if mod.Manifest, err = r.Read(mod.Source); err != nil {
		return Mod{}, err
	}
	if mod.Manifest.ID != id {
		return Mod{}, needer.Manifest.problem(fmt.Sprintf("mod %q depends on %q, but the mod in %s has the id %q; make the two agree",
			needer.Manifest.ID, id, mod.where(), mod.Manifest.ID), "depends", id)
	}
	r.found[id] = mod
	return mod, nil
}

func (r *resolver) open(id string, needer Mod) (*Source, error) {
	if packed := needer.packedWith(id); packed != nil {
		return packed, nil
	}
	known := slices.Concat(bundledNames(r.Bundled), sortedIDs(r.found))
	for _, mod := range r.Installed {
		known = append(known, mod.Manifest.ID)
	}
	fix := "add it with --with"
	if needer.Path() != "" {
		parent := filepath.Dir(needer.Path())
		beside := filepath.Join(parent, id)
		if looksLikeMod(folder(beside), ".") {
			return openFolder(beside, beside)
		}
		fix = fmt.Sprintf("put it in the folder %q, or %s", beside, fix)
		known = append(known, nearestSibling(parent, id))
	}
	if slices.Contains(bundledNames(r.Bundled), id) {
		return openBundled(id, r.Bundled)
	}
	known = slices.DeleteFunc(known, func(name string) bool { return name == "" || name == needer.Manifest.ID })
	if nearest := report.Nearest(id, known); nearest != "" {
		fix = fmt.Sprintf("did you mean %q? If not, %s", nearest, fix)
	}
	return nil, fmt.Errorf("mod %q depends on %q, which is missing; %s", needer.Manifest.ID, id, fix)
}

func sortedIDs[V any](byID map[string]V) []string { return slices.Sorted(maps.Keys(byID)) }
