local blinds = require "rules.blinds"
local packs = require "rules.packs"
local pool = require "rules.pool"
local prices = require "rules.prices"
local run = require "rules.run"

--- The way through an ante: choosing a blind, skipping one for its tag, and going on to the next.
local ante = {}

--- The tag that skipping a blind would give.
---@param game hotdeck.Game
---@param position integer
---@return hotdeck.Object?
function ante.tag_at(game, position)
  return (game:zone("blind_tags"):find(function(tag) return tag.blind == position and not tag.inert end))
end

--- Draws the ante's boss, its tags and its voucher.
---@param game hotdeck.Game
function ante.begin(game)
  local state = game.state
  state.blind, state.ante_began, state.boss_rerolls, state.skipped = 1, state.round + 1, 0, {}
  blinds.draw_boss(game)
  for _, tag in ipairs(game:zone("blind_tags")) do tag:destroy() end
  for position = 1, blinds.BOSS - 1 do
    local definition = pool.draw(game, "tag", "tags")
    local tag = definition and game:zone("blind_tags"):spawn(definition, { blind = position })
    if tag then tag:execute_scripts(tag, "offered") end
  end
  local voucher = pool.draw(game, "voucher", "vouchers")
  state.voucher = voucher and voucher.id
end

--- Moves on to the next blind, and after a boss to the next ante.
---@param game hotdeck.Game
function ante.advance(game)
  local state, passed_up = game.state, ante.tag_at(game, game.state.blind)
  if passed_up then passed_up:destroy() end
  state.boss_off = nil
  if state.blind < blinds.BOSS then
    state.blind = state.blind + 1
  else
    state.ante = state.ante + 1
    ante.begin(game)
  end
end

--- Offers the next blind. This is when most tags act.
---@param game hotdeck.Game
function ante.show_blinds(game)
  game.phase = "blinds"
  game:signal("blinds_shown")
  packs.open_due(game)
end

---@param game hotdeck.Game
---@return boolean
function ante.can_skip(game)
  return game.state.blind < blinds.BOSS
end

---@param game hotdeck.Game
function ante.skip(game)
  local state, tag = game.state, ante.tag_at(game, game.state.blind)
  state.totals.skips, state.skipped[state.blind] = state.totals.skips + 1, true
  if tag then run.adopt_tag(tag) end
  ante.advance(game)
  game:signal("blind_skipped")
  ante.show_blinds(game)
end

--- What a new boss costs, or nil if the player may not have one.
---@param game hotdeck.Game
---@return number?
function ante.boss_reroll_cost(game)
  return game.state.boss_rerolls < game:value("boss_rerolls") and game:value("boss_reroll_cost") or nil
end

---@param game hotdeck.Game
---@return boolean
function ante.can_reroll_boss(game)
  local cost = ante.boss_reroll_cost(game)
  return cost ~= nil and prices.can_afford(game, cost)
end

---@param game hotdeck.Game
function ante.reroll_boss(game)
  run.pay(game, -assert(ante.boss_reroll_cost(game)))
  game.state.boss_rerolls = game.state.boss_rerolls + 1
  blinds.draw_boss(game)
end

return ante
