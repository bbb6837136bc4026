-- Two players settle a valley. On your turn, build a card from the market or rest, and then your cards harvest.
-- After the last round, the most fame wins.

kind {
  id = "card", zone = "board", state_exec = "board",
  fields = { cost = "integer", type = { "farm", "town", "wild" } },
  computed = { label = function(card) return ("%s (%s, %d coins)"):format(card.name, card.type, card.cost) end },
}

-- When a card's scripts run.
signal { id = "built", lead = "at once" }
signal { id = "harvest", lead = "each turn" }

-- What they can do, beside the built-in tasks.
task {
  id = "earn", fields = { coins = 1 }, text = "gain {coins} coin(s)",
  like = { name = "mod_counter", counter_name = "coins", modification = "$coins" },
}
task {
  id = "score", fields = { fame = 1 }, text = "gain {fame} fame",
  like = { name = "mod_counter", counter_name = "fame", modification = "$fame" },
}

--- Fills the market with cards that are not in it. There is no deck, so a card that you have just saved can come up.
---@param game hotdeck.Game
local function restock(game)
  local market = game:zone("market")
  local absent = game:definitions("card"):filter(function(card) return not market:find(card.id) end)
  for _, card in ipairs(game:random("market"):shuffle(absent)) do
    if #market < game.options.market_size then market:spawn(card) end
  end
end

---@param game hotdeck.Game
---@param seat integer
local function harvest(game, seat)
  for _, card in ipairs(game:zone("board", seat)) do card:execute_scripts(nil, "harvest") end
end

---@param game hotdeck.Game
---@param seat integer
local function end_turn(game, seat)
  harvest(game, seat)
  if seat == game.seats then game:add_counter("rounds_left", -1) end
  restock(game)
  game:end_turn()
end

---@param game hotdeck.Game
---@param seat integer
---@param card hotdeck.Object which has been paid for, and is on the board
local function build(game, seat, card)
  game:emit("news", { text = "Builds " .. card.name })
  end_turn(game, seat)
end

---@param game hotdeck.Game
---@param seat integer
local function rest(game, seat)
  game:emit("news", { text = "Rests" })
  local oldest = game:zone("market")[1]
  if oldest then oldest:destroy() end
  game:add_counter("coins", game.options.rest_coins, seat)
  end_turn(game, seat)
end

return rules {
  seats = 2,
  options = { rounds = 10, market_size = 4, rest_coins = 3 }, -- try --set rounds=5
  zones = { { name = "market", visible = "all" }, { name = "board", per_seat = true, visible = "all" } },
  counters = {
    { name = "rounds_left" }, { name = "coins", per_seat = true, start = 4 }, { name = "fame", per_seat = true },
  },

  setup = function(game)
    game:set_counter("rounds_left", game.options.rounds)
    restock(game)
  end,

  actions = {
    { name = "build", choices = "market", apply = build, tasks = { -- the card runs these first, if it can pay
      { name = "mod_counter", counter_name = "coins", modification = "-$cost", is_cost = true },
      { name = "move_card_to_board", subject = "self" },
      { name = "execute_scripts", subject = "self", exec_trigger = "built" },
    } },
    { name = "rest", apply = rest },
  },

  result = function(game)
    if game:counter("rounds_left") > 0 then return nil end
    local one, two = game:counter("fame", 1), game:counter("fame", 2)
    return {
      winners = one == two and {} or { one > two and 1 or 2 },
      text = ("%d fame to %d"):format(math.max(one, two), math.min(one, two)),
    }
  end,

  queries = {
    -- For the bot: what a seat would have after some more harvests. A preview is undone when it ends.
    outlook = function(game, seat, harvests)
      return (game:preview(function()
        for _ = 1, harvests do harvest(game, seat) end
        return { fame = game:counter("fame", seat), coins = game:counter("coins", seat) }
      end))
    end,
  },

  -- What a balance report charts, beside the wins.
  metrics = {
    { name = "fame", per_seat = true, measure = function(game, seat) return game:counter("fame", seat) end },
    { name = "cards_built", per_seat = true, measure = function(game, seat) return #game:zone("board", seat) end },
  },
}
