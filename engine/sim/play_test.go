package sim_test

import (
	"errors"
	"slices"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/sim"
)

// brokenTable cannot deal: it panics on one seed, and is of no use after that.
type brokenTable struct{ panicked bool }

func (b *brokenTable) Deal(deal sim.Deal) (*match.Match, []match.Bot, error) {
	if b.panicked {
		return nil, nil, errors.New("used after a panic")
	}
	if b.panicked = deal.Seed == "s-2"; b.panicked {
		panic("oops")
	}
	return nil, nil, errors.New(deal.Seed)
}

func (*brokenTable) Measure(*match.Match, *sim.Outcome) error { return nil }
func (*brokenTable) Close()                                   {}

func studyOf(runs int) *sim.Study {
	return &sim.Study{Runs: runs, Seed: "s", Seats: 1, Versions: []sim.Version{{}}}
}

func errorsOf(t *testing.T, study *sim.Study, config sim.Config) (got []string) {
	t.Helper()
	config.Open = func(int) (sim.Table, error) { return new(brokenTable), nil }
	for run, err := range sim.Play(t.Context(), study, config) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, run.Outcomes[0].Error)
	}
	return got
}

func TestAPanicFailsOneRunAndTheRestGetAFreshTable(t *testing.T) {
	got := errorsOf(t, studyOf(3), sim.Config{Jobs: 1, Replays: true})
	if want := []string{"s-1", "the runner's Go code panicked: oops", "s-3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRunsComeInOrderAndTheShardsHaveEachOnce(t *testing.T) {
	for _, runs := range []int{1, 5, 3000} {
		const shards = 7
		whole := errorsOf(t, studyOf(runs), sim.Config{Jobs: 1})
		dealt := make([]string, runs)
		for part := range shards {
			for i, got := range errorsOf(t, studyOf(runs), sim.Config{Jobs: 3, Shard: sim.Shard{Part: part + 1, Of: shards}}) {
				dealt[part+i*shards] = got
			}
		}
		if len(whole) != runs || !slices.Equal(whole, dealt) {
			t.Errorf("the shards of %d runs differ from the whole", runs)
		}
	}
}

func TestRulesThatCannotBeOpenedEndThePlay(t *testing.T) {
	yielded := 0
	gone := errors.New("gone")
	for _, err := range sim.Play(t.Context(), studyOf(5000), sim.Config{Jobs: 2, Open: func(int) (sim.Table, error) { return nil, gone }}) {
		if yielded++; !errors.Is(err, gone) {
			t.Errorf("got %v", err)
		}
	}
	if yielded != 1 {
		t.Errorf("it yielded %d times", yielded)
	}
}
