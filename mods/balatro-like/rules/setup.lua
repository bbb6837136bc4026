local ante = require "rules.ante"
local deck = require "rules.deck"
local items = require "rules.items"

--- Starts a run.
local setup = {}

local function choose_deck(game)
  local id = game.options.deck
  if id == "none" then return nil end
  if id == "random" then return game:random("deck"):pick(game:definitions("deck")) end
  local definition, why = game:definition(id, "deck")
  return definition or error('option "deck": ' .. why, 0)
end

local function add_deck(game, definition)
  game:zone("run"):spawn(definition)
  for _, id in ipairs(definition.vouchers or {}) do
    items.redeem(game:zone("shop_vouchers"):spawn(id, { kind = "voucher" }))
  end
  for _, kind in ipairs { "tarot", "spectral" } do
    for _, id in ipairs(definition[kind .. "s"] or {}) do game:zone("consumables"):spawn(id, { kind = kind }) end
  end
end

local function add_stakes(game)
  local stakes, wanted = game:definitions("stake"), game.options.stake
  table.sort(stakes, function(a, b) return a.level < b.level end)
  local highest = #stakes > 0 and stakes:top().level or 1
  if wanted > highest then error(('option "stake" must be from 1 to %s, not %s'):format(highest, wanted), 0) end
  for _, stake in ipairs(stakes) do
    if stake.level <= wanted then game:zone("run"):spawn(stake) end
  end
end

---@param game hotdeck.Game
function setup.run(game)
  game.state.dollars = game.options.dollars
  add_stakes(game)
  local chosen = choose_deck(game)
  if chosen then add_deck(game, chosen) end
  deck.build(game)
  game:signal("run_started")
  game.state.starting_cards = deck.size(game)
  ante.begin(game)
  ante.show_blinds(game)
end

return setup
