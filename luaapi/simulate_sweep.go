package luaapi

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/sim"
)

// addSweep adds a version for each value.
func (s *Simulation) addSweep(asItIs *simTable) error {
	target, list, _ := strings.Cut(s.options.Sweep, "=")
	target = strings.TrimSpace(target)
	option := strings.TrimPrefix(target, "options.")
	isOption := slices.ContainsFunc(asItIs.loaded.Spec().Options, func(o match.Option) bool { return o.Name == option })
	if isOption {
		target = option
	}
	if s.Study.Sweep = target; strings.TrimSpace(list) == "" || !isOption && !s.Study.SweepsDefinition() {
		return OptionError{fmt.Errorf("a sweep is ID.KEY=A,B for a definition's config, or OPTION=A,B, not %q; "+
			"runner check MOD --list names the ids and the options", s.options.Sweep)}
	}
	for value := range strings.SplitSeq(list, ",") {
		value = strings.TrimSpace(value)
		if slices.ContainsFunc(s.Study.Versions[1:], func(v sim.Version) bool { return v.Value == value }) {
			return OptionError{fmt.Errorf("the sweep has %q twice", value)}
		}
		source, err := s.sweptSource(asItIs, target+"="+value)
		if err != nil {
			return OptionError{fmt.Errorf("cannot sweep: %w", err)}
		}
		if _, err := s.add(source, value); err != nil {
			return OptionError{fmt.Errorf("with %s=%s: %w", target, value, err)}
		}
	}
	return nil
}

func (s *Simulation) sweptSource(asItIs *simTable, setting string) (simSource, error) {
	set := s.options.Match.Set
	if !s.Study.SweepsDefinition() {
		return simSource{asItIs.mod, append(slices.Clip(set), setting)}, nil
	}
	tweak, err := asItIs.loaded.ParseTweak(setting)
	if err != nil {
		return simSource{}, err
	}
	tweaked := *asItIs.mod
	tweaked.tweak, s.Study.Swept = tweak, tweak.Listing
	return simSource{&tweaked, set}, nil
}
