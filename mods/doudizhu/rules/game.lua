-- Dou Dizhu. stubs.lua says what these rules promise a view.
require "rules.kinds"

local bidding = require "rules.bidding"
local deal = require "rules.deal"
local playing = require "rules.playing"
local scoring = require "rules.scoring"
local state = require "rules.state"

--- Short for "bid pass" or "play pass". As it is free, the random bot does not count passing twice.
local pass = {
  name = "pass", text = "Pass (type pass to skip your turn)", phase = { "bidding", "playing" }, free = true,
  check = function(game, seat)
    if game.phase == "bidding" then return true end
    return playing.check(game, seat, "pass")
  end,
  apply = function(game, seat)
    local phase = game.phase == "bidding" and bidding or playing
    phase.apply(game, seat, "pass")
  end,
}

return rules {
  seats = 3,
  options = { deals = { default = 1, integer = true, min = 1, max = 1000 }, bidding = true },
  phases = { "bidding", "playing", "scored", "over" },
  counters = { { name = "score", per_seat = true, min = -2 ^ 53 } },
  state = state.defaults,
  public = state.public,
  undo = false,

  setup = function(game)
    game.state.deals = game.options.deals
    deal.start(game)
  end,
  actions = {
    { name = "bid", phase = "bidding", choices = bidding.choices, check = bidding.check, apply = bidding.apply },
    {
      name = "play", text = "Play (as in play 33344)", phase = "playing",
      sample = playing.sample, check = playing.check, apply = playing.apply,
    },
    pass,
    {
      name = "ready", text = "Ready for the next deal", phase = "scored", out_of_turn = true,
      when = scoring.is_awaited, apply = scoring.ready,
    },
  },
  result = scoring.result,
  info = require "rules.info",
  public_info = require "rules.info",
  queries = require "rules.queries",
  metrics = { -- all but the score are of the last deal
    { name = "landlord_wins", measure = function(game) return game.state.outcome.winner == "landlord" end },
    { name = "stake", text = "Winning bid", measure = function(game) return game.state.stake end },
    { name = "bombs", measure = function(game) return game.state.bombs end },
    { name = "score", per_seat = true, measure = function(game, seat) return game:counter("score", seat) end },
  },
  redeal = deal.again_unseen,
}
