package luaapi

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"hotdeck/engine/match"
	"hotdeck/engine/modfs"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/love"
	"hotdeck/luaapi/internal/rules"
)

const (
	checkSeed       = "check"
	maxCheckActions = 300
	// Each definition is also tried in a short match, with a few others.
	trialSize, trialActions = 5, 12
	// One that an option names has a match to itself.
	choiceActions = 30
)

// Findings is what Check found.
type Findings struct {
	Definitions map[string]int   `json:"definitions"` // how many there are of each kind
	Problems    []report.Problem `json:"problems"`
	Warnings    []report.Problem `json:"warnings"`
	// Untranslated has further warnings, which are apart as a new language has hundreds.
	Untranslated []Gap `json:"untranslated,omitempty"`
}

// Check loads the mod's rules, plays a short match by them, and parses its other Lua files.
// It warns of each name of LÖVE that they use and Hotdeck lacks, and of what is amiss in its languages.
func (m *Mod) Check() Findings {
	found := Findings{Definitions: map[string]int{}}
	var loadedRules *rules.Rules
	if m.HasRules() {
		loaded, err := m.LoadRules()
		if err == nil {
			defer loaded.Close()
			loadedRules = loaded.loaded
			found.Definitions, found.Warnings = loaded.loaded.Counts(), loaded.Warnings()
			found.Warnings = append(found.Warnings, m.checkStubs(loadedRules)...)
			if found.Problems = tryDefinitions(loaded); found.Problems == nil {
				err = m.checkPlay(loaded)
			}
		}
		found.Problems = append(found.Problems, report.ProblemsOf(err)...)
	} else if _, err := m.NewGame(GameOptions{}); err != nil {
		found.Problems = report.ProblemsOf(err)
	}

	m.checkLanguages(&found, loadedRules)

	files, err := modfs.LuaFiles(m.set.Root.FS, ".")
	found.Problems = append(found.Problems, report.ProblemsOf(err)...)
	var survey love.Survey
	for _, file := range files {
		source, err := modfs.ReadFile(m.set.Root.FS, file)
		if err == nil {
			var chunk []ast.Stmt
			chunk, err = dialect.Parse(file, source)
			survey.Read(file, chunk)
		}
		if err != nil && !slices.ContainsFunc(found.Problems, func(p report.Problem) bool { return p.File == file }) {
			found.Problems = append(found.Problems, report.ProblemsOf(err)...)
		}
	}
	found.Warnings = append(found.Warnings, survey.Findings()...)
	return found
}

// tryDefinitions puts each definition in play, since an ordinary match would meet few of them.
func tryDefinitions(r *Rules) (problems []report.Problem) {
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
			problems = append(problems, problem)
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
	return problems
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
	options.Seed, options.Audience = checkSeed, []int{PlayerSeat}
	m, err := r.NewMatch(options)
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
