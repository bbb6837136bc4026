local run = require "rules.run"

local EXPIRE = { name = "expire" }
local OPEN_IT = { blinds_shown = { function(self, _, game) run.award_pack(game, self.config.pack) end, EXPIRE } }
local EARN_IT = { blinds_shown = { { name = "earn", amount = "$current" }, EXPIRE } }

local function free_pack(id, pack, text, first_ante)
  return tag { id = id, text = text, first_ante = first_ante, config = { pack = pack }, scripts = OPEN_IT }
end

local function paying_for(id, total, dollars, text, first_ante)
  return tag {
    id = id, text = text, first_ante = first_ante, config = { dollars = dollars }, scripts = EARN_IT,
    measure = function(self, game) -- on offer, it counts the skip that would win it
      local coming = total == "skips" and self.zone ~= game:zone("tags") and 1 or 0
      return self.config.dollars * (game.state.totals[total] + coming)
    end,
  }
end

return {
  free_pack("reading", "tarot_crate", "Opens a free Tarot Crate"),
  free_pack("comet", "planet_crate", "Opens a free Planet Crate", 2),
  free_pack("fresh_stock", "card_crate", "Opens a free Card Crate", 2),
  free_pack("audition", "joker_crate", "Opens a free Joker Crate", 2),
  free_pack("visitation", "spectral_packet", "Opens a free Spirit Packet", 2),
  tag {
    id = "bounty", text = "Earn ${dollars} when you next beat a boss", config = { dollars = 25 },
    scripts = { round_won = { filter_boss = true, { name = "earn", amount = "$dollars" }, EXPIRE } },
  },
  paying_for("piecework", "hands", 1, "Earn ${dollars} for each hand played in this run (now ${current})", 2),
  paying_for("thrift", "unused_discards", 1, "Earn ${dollars} for each unused discard so far (now ${current})", 2),
  paying_for("fast_lane", "skips", 5, "Earn ${dollars} for each blind skipped in this run (now ${current})"),
  tag {
    id = "windfall", text = "Doubles your money, but adds at most ${most}", config = { most = 40 }, scripts = EARN_IT,
    measure = function(self, game) return math.max(0, math.min(game.state.dollars, self.config.most)) end,
  },
}
