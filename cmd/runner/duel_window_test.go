package main

import "testing"

// duelProbe reports as pokerProbe does. Cards go by their keys, and the second hero is "foe".
const duelProbe = `
local last
function love.draw()
  duel:draw()
  local view, words = duel.view, {}
  local function say(key, value) words[#words + 1] = key:gsub(" ", "_") .. "=" .. tostring(value) end
  local function place(key, x, y) say(key, math.floor(x) .. "," .. math.floor(y)) end
  for _, layer in ipairs(duel.covered and { duel.covered } or duel.screen.layers) do
    for _, b in ipairs(layer.buttons) do place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
  end
  for _, sprite in ipairs(duel.covered and {} or duel.board.sprites) do
    local key = sprite.address == "hero 2 1" and "foe" or sprite.seat == 1 and sprite.card.key
    if key then
      place(key, sprite.spot.x, sprite.spot.y)
      say(key .. "_in", sprite.zone)
    end
  end
  say("wounds", (view:zone("hero", 2)[1].tokens or {}).wound or 0)
  say("dragged", duel.dragged and duel.dragged.card.key)
  say("held", duel.press ~= nil)
  say("mana", view:counter("max_mana"))
  say("turn", view.turn)
  local line = table.concat(words, " ")
  if line ~= last then print(line) end
  last = line
end
`

func (p *probedTable) drag(card, onto string) {
	p.Helper()
	p.point(card, "mousedown", "1")
	p.expect("held", true)
	p.point(onto)
	p.expect("dragged", card)
	p.point(onto, "mouseup", "1")
}

func TestTheDuelIsPlayedWithTheMouse(t *testing.T) {
	p := openProbed(t, "duel", "Duel", duelProbe, "--seed", "3", "--give", "shade")
	p.click("Two_at_one_keyboard")
	p.click("Show_my_cards")
	p.click("shade")
	p.expect("shade_in", "board")
	p.click("Undo")
	p.expect("shade_in", "hand")
	p.drag("shade", "foe")
	p.expect("shade_in", "board")

	for _, next := range []int{2, 1} {
		p.click("End_turn")
		p.expect("turn", next)
		p.click("Show_my_cards")
	}
	p.expect("mana", 2)
	p.expect("wounds", 0)
	p.drag("shade", "foe")
	p.expect("wounds", 2)
}
