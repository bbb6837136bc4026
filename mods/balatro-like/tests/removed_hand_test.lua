-- A card may remember a hand type whose add-on has since been taken out.
local test = require "hotdeck.test"
local support = require "tests.support"

test("a joker that waits for it gives nothing", function(t)
  local me = support.round(t, { hand = { "2S" }, jokers = { "menu_board" } })
  me:edit(function(game) game:zone("jokers")[1].state.hand = "gone" end)
  local dollars = me:view().state.dollars
  t:equal({ support.play(me, 1), me:view().state.dollars }, { 7, dollars })
end)

test("a tag that would level it up is just spent", function(t)
  local me = t:match()
  me:edit(function(game)
    game:zone("tags"):spawn("masterclass", { state = { hand = "gone" } })
    game:signal("blinds_shown")
  end)
  t:equal(support.keys(me, "tags"), {})
end)
