package match

import (
	"fmt"
	"slices"

	"hotdeck/engine/report"
)

// Mod names one of the mods that make up the rules.
type Mod struct {
	ID      string `json:"id"`
	Version string `json:"version"`
}

// compareMods warns of each difference between the mods that wrote a file and the present ones. With none in common, it fails.
func (s Spec) compareMods(stored []Mod) (warnings []report.Problem, _ error) {
	if len(stored) == 0 {
		return nil, nil
	}
	warn := func(format string, args ...any) {
		warnings = append(warnings, report.Problem{Message: fmt.Sprintf(format, args...)})
	}
	shared := false
	for _, then := range stored {
		at := slices.IndexFunc(s.Mods, func(now Mod) bool { return now.ID == then.ID })
		if shared = shared || at >= 0; at < 0 {
			warn("it was played with %s %s, which is not loaded", then.ID, then.Version)
		} else if now := s.Mods[at]; now != then {
			warn("it was played with %s %s, which is now %s", then.ID, then.Version, now.Version)
		}
	}
	if !shared {
		return nil, fmt.Errorf("this is a match of another game, %q", stored[0].ID)
	}
	for _, now := range s.Mods {
		if !slices.ContainsFunc(stored, func(then Mod) bool { return then.ID == now.ID }) {
			warn("it was played without %s", now.ID)
		}
	}
	return warnings, nil
}
