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
// It fails if they have none in common, or if one was newer, whose state these rules could only spoil.
func (s Spec) compareMods(stored []Mod) (warnings []report.Problem, _ error) {
	if len(stored) == 0 {
		return nil, nil
	}
	warn := func(format string, args ...any) {
		warnings = append(warnings, report.Problem{Message: fmt.Sprintf(format, args...)})
	}
	shared := false
	for _, then := range stored {
		at := indexOfMod(s.Mods, then.ID)
		if shared = shared || at >= 0; at < 0 {
			warn("it was played with %s %s, which is not loaded", then.ID, then.Version)
		} else if now := s.Mods[at]; now != then {
			if err := then.checkNotNewer(now); err != nil {
				return nil, err
			}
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

func (m Mod) checkNotNewer(loaded Mod) error {
	then, err := semver.StrictNewVersion(m.Version)
	if err != nil {
		return fmt.Errorf("the file is damaged: %q is not a version of %s", m.Version, m.ID)
	}
	if now, err := semver.StrictNewVersion(loaded.Version); err == nil && then.GreaterThan(now) {
		return fmt.Errorf("it was played with %s %s, and needs that or a newer one, not %s", m.ID, m.Version, loaded.Version)
	}
	return nil
}

// modsAfter returns the versions that a restored match's state belongs to. A mod that is not loaded keeps
// its stored one, so that its state is migrated when it returns, and only then.
func (s Spec) modsAfter(stored []Mod) []Mod {
	absent := slices.DeleteFunc(slices.Clone(stored), func(then Mod) bool { return indexOfMod(s.Mods, then.ID) >= 0 })
	return slices.Concat(s.Mods, absent)
}

// adopt brings a world that was stored under those mods up to date with the match's rules.
func (m *Match) adopt(stored []Mod) ([]report.Problem, error) {
	if migrator, able := m.game.referee.(Migrator); able {
		if err := migrator.Migrate(stored); err != nil {
			return nil, err
		}
	}
	return m.game.referee.Adopt()
}
