local cards = require "rules.cards"
local pool = require "rules.pool"
local run = require "rules.run"

local function has_a_hand(_, game)
  return #game:zone("hand") > 0
end

local function destroy_at_random(self, game, count)
  local doomed = game:random(self.key):shuffle(game:zone("hand"))
  for i = 1, math.min(count, #doomed) do run.destroy(doomed[i]) end
end

local function keeps_its_rank(enhancement)
  return not enhancement.rankless
end

local function trade(self, _, game)
  local config, random = self.config, game:random(self.key)
  destroy_at_random(self, game, 1)
  for _ = 1, config.count do
    run.add_card(game, {
      rank = random:integer(config.lowest, config.highest), suit = random:pick(cards.SUITS),
      enhancement = pool.modifier(game, "enhancement", self.key, keeps_its_rank),
    }, "hand")
  end
end

local function trader(id, text, config)
  return spectral { id = id, text = text, config = config, usable = has_a_hand, scripts = { use = trade } }
end

local function alter_hand(game, properties)
  for _, card in ipairs(game:zone("hand")) do run.alter(card, properties) end
end

return {
  trader("procession", "Trades a random card in hand for {count} enhanced face cards",
    { count = 3, lowest = cards.JACK, highest = cards.KING }),
  trader("revenant", "Trades a random card in hand for {count} enhanced Aces",
    { count = 2, lowest = cards.ACE, highest = cards.ACE }),
  trader("swarm", "Trades a random card in hand for {count} enhanced number cards",
    { count = 4, lowest = 2, highest = 10 }),
  spectral {
    id = "shroud", text = "Gives every card in hand the same random suit", usable = has_a_hand,
    scripts = { use = function(_, _, game) alter_hand(game, { suit = game:random("shroud"):pick(cards.SUITS) }) end },
  },
  spectral {
    id = "dirge", text = "Gives every card in hand the same random rank. -{shrink} hand size", config = { shrink = 1 },
    usable = has_a_hand,
    scripts = {
      use = function(self, _, game)
        alter_hand(game, { rank = game:random("dirge"):integer(2, cards.ACE) })
        game.state.hand_size_change = game.state.hand_size_change - self.config.shrink
      end,
    },
  },
  spectral {
    id = "pyre", text = "Destroys {count} random cards in hand. Earn ${dollars}", config = { count = 5, dollars = 20 },
    usable = has_a_hand,
    scripts = {
      use = {
        function(self, _, game) destroy_at_random(self, game, self.config.count) end,
        { name = "earn", amount = "$dollars" },
      },
    },
  },
}
