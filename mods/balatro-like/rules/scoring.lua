local Score = require "rules.score"
local hands = require "rules.hands"
local huge = require "rules.huge"
local run = require "rules.run"

--- Scores a played hand. The order of the steps here is the order of the game.
local scoring = {}

local MAX_PASSES = 100 -- mods can stack retriggers without end

--- Tells each card's own modifiers of it, and then the boss and the jokers from left to right.
--- A debuffed card sets nothing off.
---@param game hotdeck.Game
---@param cards hotdeck.List
---@param trigger string
---@param hand? poker.Hand
function scoring.announce_each(game, cards, trigger, hand)
  local heard = game:hears(trigger)
  for i = 1, #cards do
    local card = cards[i]
    if not (card.debuffed or card.destroyed) then
      local event = { card = card, source = card, hand = hand } -- one each, as a script's signals wait their turn
      card:execute_traits(trigger, event)
      if heard then game:signal(trigger, event) end
    end
  end
end

--- As announce_each, but each card goes again for each of its retriggers before the next one starts.
---@param game hotdeck.Game
---@param cards hotdeck.List
---@param counted_by "count_passes"|"count_held_passes"
---@param trigger string
---@param event table gets each card in turn as event.card
function scoring.trigger_each(game, cards, counted_by, trigger, event)
  local count, score = { card = false, source = false, hand = event.hand, passes = 1 }, event.score
  local counted, heard = game:hears(counted_by), game:hears(trigger)
  for i = 1, #cards do
    local card = cards[i]
    if not card.debuffed then
      count.card, count.source, count.passes = card, card, 1
      card:execute_traits(counted_by, count)
      if counted then game:signal(counted_by, count) end
      event.card, event.source = card, card
      if score then score.card = card end
      for pass = 1, count.passes do
        if pass > 1 and (pass > MAX_PASSES or card.destroyed) then break end
        if trigger == "card_scored" then score:add_chips(card.chips) end
        card:execute_traits(trigger, event)
        if heard then game:signal(trigger, event) end
      end
    elseif trigger == "card_scored" then
      run.note(card, "Debuffed")
    end
  end
end

local function score_cards(game, hand, score)
  local event = { card = false, source = false, hand = hand, score = score }
  scoring.trigger_each(game, hand.scoring, "count_passes", "card_scored", event)
  scoring.trigger_each(game, game:zone("hand"):cards(), "count_held_passes", "card_held", event)
end

local function score_jokers(game, hand, score)
  for _, joker in ipairs(game:zone("jokers")) do
    if not (joker.destroyed or joker.inert or joker.debuffed) then
      score.card = joker
      local event = { joker = joker, source = joker, hand = hand, score = score }
      joker:execute_traits("before_joker", event)
      joker:execute_scripts(joker, "hand_scored", event)
      game:signal("joker_scored", event)
      joker:execute_traits("after_joker", event)
    end
  end
end

local function score_the_rest(game, hand, score)
  score.card = false
  if game:hears("consumable_held") then
    for _, card in ipairs(game:zone("consumables")) do
      game:signal("consumable_held", { card = card, source = card, hand = hand, score = score })
    end
  end
  local event = { hand = hand, score = score }
  for _, zone in ipairs { "consumables", "blind" } do
    for _, other in ipairs(game:zone(zone)) do other:execute_scripts(other, "hand_scored", event) end
  end
  game:signal("hand_totalled", event)
end

local function show_start(game, hand, level, score)
  game:emit("hand_played", {
    hand = hand.name, key = hand.key, level = level, chips = score.chips, mult = score.mult,
    scoring = hand.scoring:map(function(card) return card.id end),
    text = ("%s, level %d: %s x %s"):format(hand.name, level, score.chips, score.mult),
  })
end

local function add_to_round(game, score)
  local state, points = game.state, score:points()
  state.score = huge.add(state.score, points)
  if huge.at_least(points, state.best_hand) then state.best_hand = points end
  if not game.watched then return end
  local text = ("%s x %s = %s"):format(huge.format(score.chips), huge.format(score.mult), huge.format(points))
  game:emit("hand_finished", { points = points, score = state.score, text = text })
end

local function count(game, hand)
  local state, key = game.state, hand.key
  state.times_played[key] = (state.times_played[key] or 0) + 1
  state.played_this_round[key] = (state.played_this_round[key] or 0) + 1
  state.last_hand = key
end

--- Works out the score of the cards in the played zone, and changes nothing that comes after it.
---@param game hotdeck.Game
---@param played hotdeck.List
---@return poker.Score score
---@return poker.Hand? hand nil if it is not allowed
function scoring.tally(game, played)
  local hand = hands.classify(game, played)
  local forbidden = not hand or game:value("forbidden", { hand = hand })
  if hand then count(game, hand) end
  if not hand or forbidden then
    run.note(played[1], "Not allowed")
    return Score.new(game, 0, 0), nil
  end
  game:signal("hand_played", { hand = hand })

  local level, chips, mult = hands.base(game, hand)
  local score = Score.new(game, chips, mult)
  if game.watched then show_start(game, hand, level, score) end
  score_cards(game, hand, score)
  score_jokers(game, hand, score)
  score_the_rest(game, hand, score)
  return score, hand
end

--- Scores the played cards, and adds the points to the round's.
---@param game hotdeck.Game
---@param played hotdeck.List
function scoring.score(game, played)
  local score, hand = scoring.tally(game, played)
  add_to_round(game, score)
  if not hand then return end
  scoring.announce_each(game, hand.scoring, "card_spent", hand)
  game:signal("hand_finished", { hand = hand })
end

return scoring
