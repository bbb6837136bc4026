package luaapi

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/rules"
)

const (
	checkSeed       = "check"
	maxCheckActions = 300
	// Each definition is also tried in a short match, with a few others.
	trialSize, trialActions = 5, 12
	// One that an option names has a match to itself.
	choiceActions = 30
	// More replays would push out those of errors in play.
	maxCheckReplays = 3
)

// KeepReplays writes to the save folder the replays of the first few errors that Check met in play, and returns a line on each.
func (m *Mod) KeepReplays(found Findings) (lines []string) {
	for _, fault := range found.faults {
		if _, inPlay := errors.AsType[*match.Fault](fault); !inPlay || len(lines) == maxCheckReplays {
			continue
		}
		dir, err := m.SaveDir()
		if err != nil {
			return []string{"No replay could be written: " + err.Error()}
		}
		for _, line := range m.keepFault(modfs.NewSaveFolder(dir), fault) {
			lines = append(lines, line.Text)
		}
	}
	return slices.Compact(lines)
}

// tryDefinitions puts each definition in play, since an ordinary match would meet few of them.
func (f *Findings) tryDefinitions(r *Rules) {
	bot, _ := r.Bot("") // there is always one
	var met []report.Problem
	try := func(options MatchOptions, actions int) {
		_, err := record(r, bot, options, actions)
		for _, problem := range report.ProblemsOf(err) {
			if slices.Contains(met, problem) {
				continue
			}
			met = append(met, problem)
			for _, setting := range options.Set {
				problem.Message += " (with --set " + setting + ")"
			}
			f.Problems, f.faults = append(f.Problems, problem), append(f.faults, err)
		}
	}
	for give := range slices.Chunk(r.loaded.Giveable(), trialSize) {
		try(MatchOptions{Give: give}, trialActions)
	}
	for _, option := range r.loaded.Spec().Options {
		if option.Choices == nil {
			continue
		}
		for _, choice := range option.Choices.All {
			try(MatchOptions{Set: []string{option.Name + "=" + choice.Name}}, choiceActions)
		}
	}
}

// checkPlay finds rules that remember something outside the match. A match in rules that have been
// played before must go as it does in fresh ones.
func (m *Mod) checkPlay(used *Rules) error {
	bot, err := used.Bot("")
	if err != nil {
		return err
	}
	if _, err := record(used, bot, MatchOptions{}, maxCheckActions); err != nil {
		return err
	}
	steps, err := record(used, bot, MatchOptions{}, maxCheckActions)
	if err != nil {
		return err
	}
	fresh, err := m.LoadRules()
	if err != nil {
		return err
	}
	defer fresh.Close()
	replay, err := fresh.NewMatch(MatchOptions{Seed: checkSeed})
	for i := 0; err == nil && i < len(steps); i++ {
		after := "setup"
		if step := steps[i]; step.seat != 0 {
			after = fmt.Sprintf("action %d, %q", i, step.action.Name)
			_ = replay.Send(step.seat, step.action) // a refusal or a fault shows in the hash
		}
		if hash, err := replay.Hash(); err != nil || hash != steps[i].hash {
			return report.Problem{File: rules.ManifestFile, Message: "the same match went differently in fresh rules, at " + after +
				": something is remembered in a local or a module's table, and belongs in game.state or self.state"}
		}
	}
	return err
}

// recordedStep is an action, or the setup, with the hash of the state that it left.
type recordedStep struct {
	seat   int
	action match.Action
	hash   [sha256.Size]byte
}

// record plays the start of a match with views and events on, so that their code runs too.
func record(r *Rules, bot match.Bot, options MatchOptions, actions int) (steps []recordedStep, err error) {
	gifts := options.Give
	options.Seed, options.Audience, options.History, options.Give = checkSeed, []int{PlayerSeat}, true, nil
	m, err := r.NewMatch(options)
	for i := 0; err == nil && i < len(gifts); i++ {
		err = rules.GiveForTrial(m, gifts[i])
	}
	if err != nil {
		return nil, err
	}
	stream := random.New(checkSeed, "bots")
	for step := (recordedStep{}); len(steps) < actions; {
		if step.hash, err = m.Hash(); err != nil {
			return nil, err
		}
		steps = append(steps, step)
		if step.seat, err = m.NextSeat(); step.seat == 0 || err != nil {
			return steps, err
		}
		err = m.Play(func(m *match.Match, seat int, stream *random.Stream) (_ match.Action, err error) {
			if _, err = m.View(seat); err == nil {
				step.action, err = bot(m, seat, stream)
			}
			return step.action, err
		}, step.seat, &stream)
		if err != nil {
			return nil, err
		}
	}
	return steps, nil
}
