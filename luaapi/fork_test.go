package luaapi_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/random"
	"hotdeck/luaapi"
)

const auction = "testdata/auction"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scramble returns an encoded match with another seed, and with the objects that hides picks in another order, ids and all.
func scramble(encoded string, hides func(zone string, seat float64) bool) []byte {
	var saved map[string]any
	decoder := json.NewDecoder(strings.NewReader(encoded))
	decoder.UseNumber()
	must(0, decoder.Decode(&saved))
	world := saved["world"].(map[string]any)
	world["seed"], world["streams"] = "another", nil
	var last map[string]any
	for _, item := range world["objects"].([]any) {
		object := item.(map[string]any)
		seat, _ := object["seat"].(json.Number)
		if number, _ := seat.Float64(); !hides(object["zone"].(string), number) {
			continue
		}
		if last != nil {
			last["id"], object["id"] = object["id"], last["id"]
			last["properties"], object["properties"] = object["properties"], last["properties"]
		}
		last = object
	}
	return must(json.Marshal(saved))
}

func TestAForkDependsOnNothingHidden(t *testing.T) {
	rules := loadRules(t, openMod(t, "testdata/eights"))
	playAtRandom(t, rules, luaapi.MatchOptions{Seats: 3}, func(m *match.Match, seat int, action match.Action) {
		twin, _, err := rules.Resume(scramble(encode(t, m), func(zone string, owner float64) bool {
			return zone == "deck" || zone == "hand" && int(owner) != seat
		}))
		if err != nil {
			t.Fatal(err)
		}
		ours, theirs := random.New("bot", ""), random.New("bot", "")
		got, want := encode(t, must(twin.Fork(seat, &theirs))), encode(t, must(m.Fork(seat, &ours)))
		if got != want || got == encode(t, must(m.Fork(seat, &ours))) {
			t.Errorf("want equal forks from equal streams, and another from the next draw:\n%s\n%s", got, want)
		}
		must(0, m.Send(seat, action))
	})
}

func TestASearchingBotMovesAlikeInMatchesThatLookAlikeAndPrintsNothing(t *testing.T) {
	var printed strings.Builder
	rules := loadRules(t, must(luaapi.Open(auction, luaapi.Options{Stdout: &printed})))
	bot, moves := must(rules.Bot("smart")), map[string]bool{}
	for botSeed := range 12 {
		var first string
		for seed := range 4 {
			m, stream := must(rules.NewMatch(luaapi.MatchOptions{Seed: strconv.Itoa(seed)})), random.New("bot", strconv.Itoa(botSeed))
			move := must(bot(m, 1, &stream)).Name
			if moves[move] = true; seed == 0 {
				first = move
			}
			if move != first || m.Fault() != nil {
				t.Errorf("with seed %d it chose %s, want %s; the match's fault is %v", seed, move, first, m.Fault())
			}
		}
	}
	if len(moves) < 2 || printed.Len() > 0 {
		t.Errorf("its moves were %v, which should vary with its forks, and it printed %q", moves, &printed)
	}
}

func TestPokerForksAtEveryStep(t *testing.T) {
	t.Parallel()
	stream := random.New("bot", "")
	playAtRandom(t, loadRules(t, openMod(t, "balatro-like")), easyPoker, func(m *match.Match, seat int, action match.Action) {
		must(0, must(m.Fork(seat, &stream)).Send(seat, action))
		copied := must(m.Copy())
		must(0, copied.Send(seat, action))
		if must(0, m.Send(seat, action)); encode(t, copied) != encode(t, m) {
			t.Errorf("a copy parted from the match at %v", action)
		}
	})
}

// BenchmarkFork sets a fork and a copy of a 52-card match beside setting one up.
func BenchmarkFork(b *testing.B) {
	rules, options := must(openMod(b, "testdata/eights").LoadRules()), luaapi.MatchOptions{Seed: "1"}
	defer rules.Close()
	m, stream := must(rules.NewMatch(options)), random.New("bot", "")
	for name, build := range map[string]func() (*match.Match, error){
		"setup": func() (*match.Match, error) { return rules.NewMatch(options) },
		"fork":  func() (*match.Match, error) { return m.Fork(1, &stream) },
		"copy":  m.Copy,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(build())
			}
		})
	}
}
