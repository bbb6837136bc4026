package match

import (
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"

	"hotdeck/engine/report"
)

// Mod names one of the mods that make up the rules.
type Mod struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	// Zones are those that it adds to the game's. While it is not loaded, their objects are kept aside.
	Zones []string `json:"zones,omitempty"`
}

// Migrator is a Referee whose mods can bring up to date what their earlier versions stored.
type Migrator interface {
	// Migrate is called before Adopt, with the versions that the world's state belongs to.
	Migrate(from []Mod) error
}

func indexOfMod(mods []Mod, id string) int {
	return slices.IndexFunc(mods, func(mod Mod) bool { return mod.ID == id })
}

// compareMods warns of each difference between the mods that wrote a file and the present ones.
// It fails if they have none in common, or as checkNoneOlder does.
func (s Spec) compareMods(stored []Mod) (warnings []report.Problem, _ error) {
	if err := s.checkNoneOlder(stored); err != nil || len(stored) == 0 {
		return nil, err
	}
	warn := func(format string, args ...any) {
		warnings = append(warnings, report.Problem{Message: fmt.Sprintf(format, args...)})
	}
	shared := false
	for _, then := range stored {
		at := indexOfMod(s.Mods, then.ID)
		if shared = shared || at >= 0; at < 0 {
			warn("it was played with %s %s, which is not loaded", then.ID, then.Version)
		} else if now := s.Mods[at]; now.Version != then.Version {
			warn("it was played with %s %s, which is now %s", then.ID, then.Version, now.Version)
		}
	}
	if !shared {
		return nil, fmt.Errorf("this is a match of another game, %q", stored[0].ID)
	}
	for _, now := range s.Mods {
		if indexOfMod(stored, now.ID) < 0 {
			warn("it was played without %s", now.ID)
		}
	}
	return warnings, nil
}

// checkNoneOlder fails if a mod is older than the stored state, which it could only spoil, and have migrated twice.
func (s Spec) checkNoneOlder(stored []Mod) error {
	for _, then := range stored {
		if at := indexOfMod(s.Mods, then.ID); at >= 0 && s.Mods[at].Version != then.Version {
			if err := then.checkNotNewer(s.Mods[at]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m Mod) checkNotNewer(loaded Mod) error {
	then, err := semver.StrictNewVersion(m.Version)
	if err != nil {
		return fmt.Errorf("the file is damaged: %q is not a version of %s", m.Version, m.ID)
	}
	if now, err := semver.StrictNewVersion(loaded.Version); err == nil && then.GreaterThan(now) {
		return fmt.Errorf("the match was played with %s %s, and needs that or a newer one, not %s", m.ID, m.Version, loaded.Version)
	}
	return nil
}

// updates reports whether any mod has another version than it had.
func (s Spec) updates(stored []Mod) bool {
	return slices.ContainsFunc(stored, func(then Mod) bool {
		at := indexOfMod(s.Mods, then.ID)
		return at >= 0 && s.Mods[at].Version != then.Version
	})
}

// absent returns the stored mods that are not loaded. A match keeps them in its list, so that their state is migrated
// when they return, and only then.
func (s Spec) absent(stored []Mod) []Mod {
	return slices.DeleteFunc(slices.Clone(stored), func(then Mod) bool { return indexOfMod(s.Mods, then.ID) >= 0 })
}

func zonesOf(mods []Mod) (zones []string) {
	for _, mod := range mods {
		zones = append(zones, mod.Zones...)
	}
	return zones
}

// adopt brings a world that was stored under those mods up to date with the match's rules.
// The objects in an absent mod's zones are migrated with the rest, as they may be another's, and then go aside.
func (m *Match) adopt(stored []Mod) ([]report.Problem, error) {
	if migrator, able := m.game.referee.(Migrator); able {
		if err := migrator.Migrate(stored); err != nil {
			return nil, err
		}
	}
	aside := m.game.World.SetAside()
	warnings, err := m.game.referee.Adopt()
	for _, zone := range aside {
		owner := stored[slices.IndexFunc(stored, func(mod Mod) bool { return slices.Contains(mod.Zones, zone) })]
		warnings = append(warnings, report.Problem{Message: fmt.Sprintf("what lies in zone %q is kept aside until %s is back", zone, owner.ID)})
	}
	return warnings, err
}
