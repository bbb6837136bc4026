package luaapi_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
	"hotdeck/luaapi"
)

var (
	scriptSeeds = flag.Int("script-seeds", 20, "how many games of random scripts to try")
	firstSeed   = flag.Int("script-first-seed", 0, "the seed of the first")
)

const (
	randomCards   = 8
	randomActions = 40
)

const randomGame = `
kind { id = "card", fields = { power = 1, type = "string?" } }
local function rest(game) game.state.scripts = 0 end
return rules {
  seats = { min = 2, max = 3 },
  zones = {
    { name = "board", per_seat = true, visible = "all", max = 6 }, { name = "hand", per_seat = true, visible = "owner", max = 6 },
    { name = "deck", per_seat = true, max = 8 }, { name = "discard", visible = "all", max = 8 },
  },
  counters = { { name = "gold", per_seat = true, start = 3, max = 9 }, { name = "doom", max = 9 } },
  tokens = { "rust" },
  grids = { { name = "row", slots = 2 } },
  setup = function(game)
    for seat = 1, game.seats do
      for _, zone in ipairs { "board", "board", "hand", "hand", "hand", "deck", "deck", "deck" } do
        local card = game:zone(zone, seat):spawn(game:random("deal"):pick(game:definitions("card")))
        card.name = "Secret" .. card.id
      end
    end
    game.state.dealt, game.state.scripts = true, 0
  end,
  actions = {
    { name = "play", choices = "hand", apply = rest, tasks = { { name = "move_card_to_board", subject = "self", is_cost = true, filter_spy = true } } },
    { name = "use", choices = { "board", "hand" }, script = "manual", apply = rest },
    { name = "pass", apply = function(game) rest(game) game:end_turn() end },
  },
  queries = { costs = function(game)
    return game:get_all_scriptables():map(function(card) return card:execute_scripts(card, "manual", nil, true) or false end)
  end },
  scripts_executed = function(game) game.state.scripts = game.state.scripts + 1 end,
  result = function() end,
}`

// calm stops most endless chains early, as each would take an action's whole budget.
const calm luaCode = "function(_, _, game) return game.state.dealt and game.state.scripts < 12 end"

func randomScripts() *generator {
	return newGenerator(script.Glossary{
		Zones: []string{"board", "hand", "deck", "discard"}, Boards: []string{"board"}, States: []string{"all", "board", "hand"},
		Counters: []string{"gold", "doom"}, Tokens: []string{"rust"}, Grids: []string{"row"}, Properties: []string{"power", "type"}, Kinds: []string{"card"},
		Definition: func(id string) (string, error) {
			if id != "card1" && id != "card2" {
				return "", errors.New("unknown id")
			}
			return id, nil
		},
	}, new(spy).addFilter, plain.Record("filter_spy", true))
}

// loadCards loads randomGame with a card for each table of scripts, and shows them if the test fails.
func loadCards(t *testing.T, watcher *spy, scripts func() script.Value) (*luaapi.Rules, error) {
	var cards strings.Builder
	for i := range randomCards {
		fmt.Fprintf(&cards, "card { id = \"card%d\", power = %d, type = \"beast\", scripts = %s }\n", i+1, i%4, asLua(scripts()))
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(cards.String())
		}
	})
	rules, err := must(luaapi.OpenFS("random", fstest.MapFS{
		"mod.lua":       {Data: []byte(`return { id = "random", version = "1.0.0", api = 1, rules = "game.lua", content = { "cards" } }`)},
		"game.lua":      {Data: []byte(randomGame)},
		"cards/all.lua": {Data: []byte(cards.String())},
	}, luaapi.Options{Words: watcher.addFilter})).LoadRules()
	if err == nil {
		t.Cleanup(rules.Close)
	}
	return rules, err
}

func eachSeed(t *testing.T, g *generator, try func(t *testing.T, seed int)) {
	for seed := *firstSeed; seed < *firstSeed+*scriptSeeds; seed++ {
		g.stream = random.New(strconv.Itoa(seed), "scripts")
		t.Run(strconv.Itoa(seed), func(t *testing.T) { try(t, seed) })
	}
}

func TestRandomScriptsKeepTheMatchSound(t *testing.T) {
	t.Parallel()
	g, tally := randomScripts(), map[string]int{}
	eachSeed(t, g, func(t *testing.T, seed int) {
		watcher := new(spy)
		rules, err := loadCards(t, watcher, func() script.Value {
			scripts := g.scripts()
			for trigger, block := range scripts.Named() {
				block := block.(*plain.Table)
				if seed%4 == 3 {
					block = g.bend(trigger, block)
				}
				if trigger != script.Alterants {
					block = block.With("when", calm)
				}
				scripts = scripts.With(trigger, block)
			}
			return scripts
		})
		if err != nil {
			t.Fatal(err)
		}
		a, seats := audit{T: t, rules: rules, spy: watcher, stream: &g.stream, tally: tally}, []int{1, 2, 3}[:2+seed%2]
		a.match, err = rules.NewMatch(luaapi.MatchOptions{Seed: strconv.Itoa(seed), Seats: len(seats), Audience: seats, Traced: seed%3 == 0})
		if !a.faulted(err) {
			a.play()
		}
	})
	t.Log(tally)
	for _, wanted := range []string{"use", "cancel", "decline", "choice", "confirm", "number", "select", "target"} {
		if tally[wanted] == 0 && *firstSeed == 0 {
			t.Errorf("%q came up in no match", wanted)
		}
	}
}

func TestRandomScriptsUseEveryWord(t *testing.T) {
	t.Parallel()
	g := randomScripts()
	for cards := 0; len(g.unused()) > 0; cards++ {
		if g.scripts(); cards == 2000 {
			t.Fatalf("the generator cannot write %v: give it a value or a table that fits", g.unused())
		}
	}
}

var internalError = regexp.MustCompile(`runtime error|interface conversion|goroutine |internal error|%!`)

func TestIllTypedScriptsAreRefusedCleanly(t *testing.T) {
	t.Parallel()
	g := randomScripts()
	eachSeed(t, g, func(t *testing.T, _ int) {
		_, err := loadCards(t, new(spy), func() script.Value { return g.spoil(g.scripts()) })
		if err == nil || internalError.MatchString(err.Error()) || !strings.HasPrefix(err.Error(), "cards/all.lua:") {
			t.Errorf("got %v, want problems with their lines", err)
		}
	})
}

// spy learns from the first world that it meets what each seat has seen. As a filter, it looks before every task.
type spy struct {
	world *world.World
	seen  map[plain.Ref]world.Seats
}

func (s *spy) addFilter(registry *script.Registry) {
	registry.Filters["filter_spy"] = script.Entry[script.Condition]{
		Keys: []script.Key{{Name: "filter_spy", Type: script.Flag}},
		Build: func(*script.Source) (script.Condition, string) {
			return func(r *script.Run) (bool, error) {
				if s.world == nil {
					tell := r.World.OnChange
					s.world, s.seen = r.World, map[plain.Ref]world.Seats{}
					s.world.OnChange = func(change world.Change) { s.look(); tell(change) }
				}
				if r.World == s.world {
					s.look()
				}
				return true, nil
			}, ""
		},
	}
}

func (s *spy) look() {
	for _, object := range s.world.Objects() {
		for seat := 1; seat <= s.world.Seats(); seat++ {
			if object.VisibleTo(seat) && !s.world.Rehearsing() {
				s.seen[object.ID()] = s.seen[object.ID()].With(seat)
			}
		}
	}
}

// audit plays one match at random, and checks every step.
type audit struct {
	*testing.T
	rules  *luaapi.Rules
	match  *match.Match
	spy    *spy
	stream *random.Stream
	tally  map[string]int // of actions by name, and prompts by kind
	before string         // the state before the action in progress
}

// state has the world as it stands too, since a hash is of the last commit and the answers since.
func (a *audit) state() string {
	return fmt.Sprintf("%x %s", must(a.match.Hash()), must(json.Marshal(a.spy.world.Snapshot())))
}

// ownFault is what a script that loads may still get wrong. The error must name its card and line.
var ownFault = regexp.MustCompile(`^cards/all.lua:\d+: card "card\d" failed: .*(without end|cannot offer more than| must be | cannot be "| names an unknown )`)

// faulted reports whether a script met an ownFault, and fails the test for any other error.
func (a *audit) faulted(err error) bool {
	a.Helper()
	if err != nil && (!ownFault.MatchString(err.Error()) || internalError.MatchString(err.Error())) {
		a.Fatal(err)
	}
	return err != nil
}

func (a *audit) play() {
	for seat := 1; seat <= a.match.Seats(); seat++ {
		if _, err := a.match.Actions(seat); a.faulted(err) { // listing them runs the spy
			return
		}
		a.match.Events(seat) // the deal came before the spy
	}
	for range randomActions {
		state := a.state()
		seat, err := a.match.NextSeat()
		if a.faulted(err) {
			return
		}
		_, err = a.match.Query(seat, "costs", nil)
		if a.faulted(err); a.state() != state {
			a.Fatalf("a cost check changed\n%s into\n%s", state, a.state())
		}
		view, err := a.match.View(seat)
		if a.faulted(err) {
			return
		}
		if view.Prompt == nil {
			a.before = state
			clear(a.spy.seen)
		}
		a.spy.look()
		a.checkViews()
		a.checkRefusals(seat, state)
		a.checkListed(seat, view.Actions)
		if a.step(seat, view); view.Prompt != nil {
			a.tally[view.Prompt.Kind]++
		}
		a.spy.look()
		for seat := 1; seat <= a.match.Seats(); seat++ {
			a.checkSecrets(seat, a.match.Events(seat), func(id plain.Ref) bool { return a.spy.seen[id].Has(seat) })
			a.checkSecrets(seat, a.match.Trace(seat), func(id plain.Ref) bool { return a.spy.seen[id].Has(seat) })
		}
	}
}

// step takes one action, in the match and in one that is loaded from its save and that nobody watches.
func (a *audit) step(seat int, view *match.View) {
	twin, _, err := a.rules.Resume(must(a.match.Encode()))
	if err != nil || must(twin.Hash()) != must(a.match.Hash()) {
		a.Fatalf("%s did not load as it was saved: %v", must(a.match.Encode()), err)
	}
	action := must(match.RandomBot(a.match, seat, a.stream))
	if slices.ContainsFunc(view.Actions, func(listed match.ActionView) bool { return listed.Name == "cancel" }) && a.stream.Below(6) == 0 {
		action = match.Action{Name: "cancel"}
	}
	a.tally[action.Name]++
	failed := a.faulted(a.match.Send(seat, action))
	if (failed || action.Name == "cancel") && a.state() != a.before {
		a.Fatalf("%v left\n%s, want\n%s", action, a.state(), a.before)
	}
	// Only a watched match describes its cards, and so meets a fault in what they read as.
	if a.faulted(twin.Send(seat, action)); !failed && must(twin.Hash()) != must(a.match.Hash()) {
		a.Fatalf("after %v the match is\n%s, but its save is\n%s", action, must(a.match.Encode()), must(twin.Encode()))
	}
}

func (a *audit) checkRefusals(seat int, state string) {
	for sender, action := range map[int]match.Action{seat: {Name: "answer", Choice: "no such thing"}, seat%a.match.Seats() + 1: {Name: "pass"}} {
		if _, refused := errors.AsType[match.Refusal](a.match.Send(sender, action)); !refused || a.state() != state {
			a.Fatalf("%v from seat %d was taken, or changed the state", action, sender)
		}
	}
}

// checkListed now and then tries every listed action, each in a copy. Picks are left to the bot.
func (a *audit) checkListed(seat int, actions []match.ActionView) {
	if a.stream.Below(8) != 0 {
		return
	}
	for _, listed := range actions {
		if listed.Pick == nil {
			a.faulted(must(a.match.Copy()).Send(seat, listed.Action))
		}
	}
}

func (a *audit) checkViews() {
	for seat := 1; seat <= a.match.Seats(); seat++ {
		view, err := a.match.View(seat)
		a.faulted(err)
		a.checkSecrets(seat, view, func(id plain.Ref) bool {
			if object := a.spy.world.Object(id); object != nil {
				return object.VisibleTo(seat)
			}
			return a.spy.seen[id].Has(seat) // one that is destroyed may still ask
		})
	}
}

// A card that was dealt has its id in its name.
var cardMention = regexp.MustCompile(`(?:Secret|"id":|\$r)(\d+)`)

func (a *audit) checkSecrets(seat int, sent any, mayKnow func(plain.Ref) bool) {
	text := must(json.Marshal(sent))
	for _, mention := range cardMention.FindAllSubmatchIndex(text, -1) {
		if id := must(strconv.Atoi(string(text[mention[2]:mention[3]]))); !mayKnow(plain.Ref(id)) {
			a.Fatalf("seat %d is told of hidden card %d: %s", seat, id, text[max(0, mention[0]-300):min(len(text), mention[1]+300)])
		}
	}
}
