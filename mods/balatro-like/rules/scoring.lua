local Score = require "rules.score"
local hands = require "rules.hands"
local modifiers = require "rules.modifiers"
local run = require "rules.run"

--- Scores a played hand. The order of the steps here is the order of the game.
local scoring = {}

local MAX_PASSES = 100 -- mods can stack retriggers without end

--- Tells a card's own modifiers, and then the boss and the jokers from left to right.
local function announce(game, card, trigger, event)
  modifiers.trigger(card, trigger, event)
  game:signal(trigger, event)
end

--- Triggers a card once, and again for each retrigger. A debuffed card does nothing.
---@param game hotdeck.Game
---@param card poker.Card
---@param counted_by "count_passes"|"count_held_passes"
---@param trigger string
---@param event table
---@param before_each? fun()
function scoring.trigger_card(game, card, counted_by, trigger, event, before_each)
  if card.debuffed then return end
  local count = { card = card, passes = 1 }
  announce(game, card, counted_by, count)
  for _ = 1, math.min(count.passes, MAX_PASSES) do
    if card.destroyed then return end
    if before_each then before_each() end
    announce(game, card, trigger, event)
  end
end

local function score_cards(game, hand, score)
  local function add_card_chips() score:add_chips(score.card.chips) end
  for _, card in ipairs(hand.scoring) do
    score.card = card
    if card.debuffed then run.note(card, "Debuffed") end
    local event = { card = card, hand = hand, score = score }
    scoring.trigger_card(game, card, "count_passes", "card_scored", event, add_card_chips)
  end
  for _, card in ipairs(game:zone("hand")) do
    score.card = card
    scoring.trigger_card(game, card, "count_held_passes", "card_held", { card = card, hand = hand, score = score })
  end
end

local function score_jokers(game, hand, score)
  for _, joker in ipairs(game:zone("jokers")) do
    if not joker.destroyed and not joker.inert then
      score.card = joker
      local event, edition = { joker = joker, hand = hand, score = score }, modifiers.of(joker, "edition")
      if edition then edition:execute_scripts(joker, "before_joker", event) end
      joker:execute_scripts(nil, "hand_scored", { hand = hand, score = score })
      game:signal("joker_scored", event)
      if edition then edition:execute_scripts(joker, "after_joker", event) end
    end
  end
  for _, zone in ipairs { "consumables", "blind" } do
    for _, other in ipairs(game:zone(zone)) do other:execute_scripts(nil, "hand_scored", { hand = hand, score = score }) end
  end
end

local function spend_cards(game, hand)
  for _, card in ipairs(hand.scoring) do
    if not card.debuffed then modifiers.trigger(card, "card_spent", { card = card }) end
  end
  local destroyed = hand.played:filter(function(card) return card.destroyed end)
  if #destroyed > 0 then game:signal("cards_destroyed", { cards = destroyed }) end
end

local function add_to_round(game, points, text)
  local state = game.state
  state.score, state.best_hand = state.score + points, math.max(state.best_hand, points)
  game:emit("hand_finished", { points = points, score = state.score, text = text })
end

--- Scores the played cards, and adds the points to the round's.
---@param game hotdeck.Game
---@param played hotdeck.List
function scoring.score(game, played)
  local hand, state = hands.classify(game, played), game.state
  state.times_played[hand.key] = (state.times_played[hand.key] or 0) + 1
  state.last_hand = hand.key
  if game:value("forbidden", { hand = hand }) then
    run.note(played[1], "Not allowed")
    return add_to_round(game, 0, "The hand scores nothing")
  end
  game:signal("hand_played", { hand = hand })

  local level, chips, mult = hands.base(game, hand)
  game:emit("hand_played", {
    hand = hand.name, key = hand.key, level = level, chips = chips, mult = mult,
    scoring = hand.scoring:map(function(card) return card.id end),
    text = ("%s, level %d: %s x %s"):format(hand.name, level, chips, mult),
  })
  local score = Score.new(game, chips, mult)
  score_cards(game, hand, score)
  score_jokers(game, hand, score)
  add_to_round(game, score:points(), score.chips .. " x " .. score.mult .. " = " .. score:points())

  spend_cards(game, hand)
  game:signal("hand_finished", { hand = hand })
end

return scoring
