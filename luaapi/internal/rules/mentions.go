package rules

import "hotdeck/engine/match"

// These find the definitions of a game that keeps its pieces in its state, where no object leads to them.

// Chosen returns the definition that each option names, and each key at the top of the state, by that option or as state.KEY.
func Chosen(m *match.Match) map[string]Entry {
	chosen := map[string]Entry{}
	_ = look(m, func(r *referee) error { // it cannot fail
		for _, option := range r.game.spec.Options {
			if option.Choices == nil {
				continue
			}
			if d := r.lookUpDefinition(r.match.Options.Text(option.Name), option.Choices.Kind); d != nil {
				chosen[option.Name] = d.entry()
			}
		}
		for key, value := range r.world.State().Named() {
			if id, _ := value.(string); len(r.byName[id]) == 1 {
				chosen["state."+key] = r.byName[id][0].entry()
			}
		}
		return nil
	})
	return chosen
}

// Named returns the definitions that have this id, short or full.
func Named(m *match.Match, id string) (named []Entry) {
	_ = look(m, func(r *referee) error { // it cannot fail
		for _, d := range r.byName[id] {
			named = append(named, d.entry())
		}
		return nil
	})
	return named
}
