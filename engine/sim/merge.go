package sim

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Merge checks that the shards, in any order, are all those of one study. It yields the runs as Play would have.
// A fault inside a file shows only on the way, as the last thing yielded.
func Merge(shards []*ShardReader) (*Study, iter.Seq2[Run, error], error) {
	if len(shards) == 0 {
		return nil, nil, errors.New("there is no shard to merge")
	}
	shards = slices.SortedStableFunc(slices.Values(shards), func(a, b *ShardReader) int { return cmp.Compare(a.shard.Part, b.shard.Part) })
	if err := checkSet(shards); err != nil {
		return nil, nil, err
	}
	study := shards[0].study
	return study, func(yield func(Run, error) bool) {
		for i := range study.Runs {
			if run, err := shards[i%len(shards)].next(); !yield(run, err) || err != nil {
				return
			}
		}
		for _, shard := range shards {
			if err := shard.finish(); err != nil {
				yield(Run{}, err)
				return
			}
		}
	}, nil
}

// checkSet takes the shards in order.
func checkSet(shards []*ShardReader) error {
	first := shards[0]
	for _, r := range shards[1:] {
		if why := r.study.Unlike(first.study); why != "" {
			return fmt.Errorf("%s does not belong with %s: %s", r.name, first.name, why)
		}
		if r.shard.Of != first.shard.Of {
			return fmt.Errorf("%s does not belong with %s: it is one of %d shards, not %d", r.name, first.name, r.shard.Of, first.shard.Of)
		}
	}
	present := map[int]*ShardReader{}
	for _, r := range shards {
		if twin := present[r.shard.Part]; twin != nil {
			return fmt.Errorf("shard %v is given twice: %s and %s", r.shard, twin.name, r.name)
		}
		present[r.shard.Part] = r
	}
	const maxNamed = 10
	var missing []string
	for part := 1; part <= first.shard.Of && len(missing) < maxNamed; part++ {
		if present[part] == nil {
			missing = append(missing, Shard{part, first.shard.Of}.String())
		}
	}
	if more := first.shard.Of - len(shards) - len(missing); more > 0 {
		missing = append(missing, fmt.Sprintf("and %d more", more))
	}
	switch len(missing) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("shard %s is missing", missing[0])
	}
	return fmt.Errorf("shards %s are missing", strings.Join(missing, ", "))
}

// Unlike words the first way in which a study differs from another, or returns "". Where their mods lie is no difference.
func (s *Study) Unlike(other *Study) string {
	theirs := other.terms()
	for i, ours := range s.terms() {
		if ours != theirs[i] {
			return fmt.Sprintf("it has %s %s, not %s", ours.name, cmp.Or(ours.value, "none"), cmp.Or(theirs[i].value, "none"))
		}
	}
	if !slices.EqualFunc(s.Versions, other.Versions, func(a, b Version) bool {
		return slices.Equal(a.Metrics, b.Metrics) && slices.Equal(a.Definitions, b.Definitions)
	}) {
		return "it has other metrics or definitions"
	}
	return ""
}

type term struct{ name, value string }

func (s *Study) terms() []term {
	var sweep, against string
	if s.Sweep != "" {
		sweep = s.Sweep + "=" + s.Values()
	} else if len(s.Versions) > 1 {
		against = s.Versions[1].String()
	}
	return []term{
		{"the mod", s.Versions[0].String()}, {"--against", against}, {"--sweep", sweep},
		{"--runs", fmt.Sprint(s.Runs)}, {"--seed", s.Seed}, {"--seats", fmt.Sprint(s.Seats)}, {"--bot", strings.Join(s.Bots, ",")},
		{"--set", strings.Join(s.Set, " ")}, {"--give", strings.Join(s.Give, ",")},
	}
}

// String names the version's mods and their content.
func (v Version) String() string {
	var mods []string
	for _, mod := range v.Mods {
		mods = append(mods, mod.ID+" "+mod.Version)
	}
	return fmt.Sprintf("%s (content %s)", strings.Join(mods, " + "), v.Content)
}
