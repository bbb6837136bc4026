package luaapi_test

import (
	"math"
	"path/filepath"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

var withoutBidding = luaapi.MatchOptions{Set: []string{"bidding=false"}}

// landlordsShare returns the part of so many deals that seat 1 wins as the landlord.
func landlordsShare(t testing.TB, deals int, bots ...string) float64 {
	t.Helper()
	summary, err := openMod(t, "doudizhu").Simulate(luaapi.SimOptions{Match: withoutBidding, Bots: bots, Runs: deals, Jobs: 1})
	if err != nil || summary.Errors > 0 {
		t.Fatal(err, summary.Failures)
	}
	return float64(summary.Wins[0]) / float64(deals)
}

func TestDouDizhuRandomLandlordWinsAsInTheDouZeroPaper(t *testing.T) {
	t.Parallel()
	const deals, want = 600, 0.346
	if got := landlordsShare(t, deals, "random"); math.Abs(got-want) > 3*math.Sqrt(want*(1-want)/deals) {
		t.Errorf("the landlord wins %.3f of the deals, want %.3f within three standard errors", got, want)
	}
}

// So few deals show only that the bot is sound. docs/doudizhu.md has its measured rates.
func TestDouDizhuSmartBotBeatsRandomInBothRoles(t *testing.T) {
	t.Parallel()
	if got := landlordsShare(t, 30, "smart", "random", "random"); got < 0.9 {
		t.Errorf("as the landlord it wins %.2f of the deals", got)
	}
	if got := 1 - landlordsShare(t, 30, "random", "smart", "smart"); got < 0.9 {
		t.Errorf("as the peasants it wins %.2f of the deals", got)
	}
}

func TestDouDizhuTakesAnEditedCombinationInPlay(t *testing.T) {
	t.Parallel()
	dir := copyBundled(t, "doudizhu")
	replace(t, filepath.Join(dir, "rules", "deal.lua"), `game:random("deal"):shuffle(cards.deck)`, "cards.deck")
	session := openSession(t, dir, luaapi.SessionOptions{Match: withoutBidding})
	if err := session.Match().Send(1, match.Action{Name: "play", Choice: "345"}); err == nil {
		t.Fatal("three cards make a straight before the edit")
	}
	replace(t, filepath.Join(dir, "combinations", "chains.lua"), "shortest = 5", "shortest = 3")
	session.Reload()
	send(t, session, "play", "345")
}
