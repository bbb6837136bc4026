local pool = require "rules.pool"
local run = require "rules.run"

local function pull(_, _, game)
  local prize = pool.draw(game, "tag", "party_cracker")
  if prize then run.give_tag(game, prize) end
end

return joker {
  name = "Party Cracker", family = "on_sell", rarity = "uncommon", cost = 6, copyable = false, keepable = false,
  text = "Sell this to gain a random tag",
  scripts = { sold = { trigger = "self", pull } },
}
