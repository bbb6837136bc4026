package rules

import (
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/world"
)

var migrationSchema = schemaOf("version", "string", "apply", "function")

// migration brings what one mod has stored up to a version of that mod.
type migration struct {
	mod     string
	version *semver.Version
	apply   *lua.LFunction
}

// buildMigrations lists them in the order in which they run: by mod, and then by version.
func (l *loader) buildMigrations() {
	for _, mod := range l.mods.Mods {
		var own []migration
		for _, d := range l.declarations("migration") {
			p := place{in: d}
			if d.mod != mod.Manifest.ID || !l.checkFields(p, d.table, migrationSchema) {
				continue
			}
			present := semver.MustParse(mod.Manifest.Version) // the manifest has been checked
			switch version, err := semver.StrictNewVersion(text(d.table, "version")); {
			case err != nil:
				l.failKey(p.at("version"), `must be three numbers, such as "1.1.0"`)
			case version.GreaterThan(present):
				l.failKey(p.at("version"), "is later than the mod's, "+present.String()+": raise that in "+ManifestFile)
			default:
				own = append(own, migration{d.mod, version, function(d.table, "apply")})
			}
		}
		slices.SortStableFunc(own, func(a, b migration) int { return a.version.Compare(b.version) })
		l.migrations = append(l.migrations, own...)
	}
}

// Migrate implements match.Migrator. A mod that the match was played without has nothing to migrate.
func (r *referee) Migrate(from []match.Mod) error {
	for _, step := range r.migrations {
		if !slices.ContainsFunc(from, step.isDue) {
			continue
		}
		if err := r.change(func() error { return r.edit(step.apply, r.objectsFrom(step.mod)) }); err != nil {
			return err
		}
	}
	return nil
}

func (m migration) isDue(stored match.Mod) bool {
	version, err := semver.StrictNewVersion(stored.Version)
	return stored.ID == m.mod && err == nil && version.LessThan(m.version)
}

// objectsFrom lists the objects whose definitions a mod has, or once had.
func (r *referee) objectsFrom(mod string) *lua.LTable {
	var own []*world.Object
	for _, object := range r.world.Objects() {
		if strings.HasPrefix(object.Body().Definition, mod+":") {
			own = append(own, object)
		}
	}
	return r.list(own)
}
