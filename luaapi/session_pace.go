package luaapi

import lua "github.com/yuin/gopher-lua"

// botDelayKey is the field of hotdeck.rules by which a view slows the bots down.
const botDelayKey = "bot_delay"

// botPace spaces out the bots' actions, so that a window can show each. The zero value never waits.
type botPace struct {
	delay, now float64 // in seconds of the game's clock
	revision   int
	changedAt  float64
}

// due reports whether the match has stood at this revision for long enough.
func (p *botPace) due(revision int) bool {
	if revision != p.revision {
		p.revision, p.changedAt = revision, p.now
	}
	return p.delay == 0 || p.now-p.changedAt >= p.delay
}

// botDelay returns the seconds that the view wants bots to wait now.
func (g *Game) botDelay() float64 {
	if delay, ok := g.rulesSetting(botDelayKey).(lua.LNumber); ok && delay > 0 {
		return float64(delay)
	}
	return 0
}
