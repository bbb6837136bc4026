local List = require "hotdeck.list"
local huge = require "rules.huge"
local shape = require "rules.shape"
local shortlist = require "bots.smart.shortlist"
local suits = require "bots.smart.suits"

--- How the smart bot plays a round: it wins it if it can, and otherwise draws towards a Flush or a Full House.
local play = {}

local MOST_CARDS = 5
local STRONG = 0.62 -- the share of a Flush's points at which a hand is worth playing
local TRIED = 2 -- how many of the likeliest hands it has scored in full

--- Adds cards that are not to be kept, from the right, which is the lowest, up to five in all.
local function padded(picked, hand, kept, forced)
  local all, taken = { unpack(picked) }, {}
  for _, card in ipairs(picked) do taken[card] = true end
  if forced and not taken[forced] then all[math.min(#all + 1, MOST_CARDS)], taken[forced] = forced, true end
  for _, card in ipairs(kept) do taken[card] = true end
  for i = #hand, 1, -1 do
    if #all < MOST_CARDS and not taken[hand[i]] then all[#all + 1] = hand[i] end
  end
  return all
end

local function ids_of(list)
  local ids = {}
  for _, card in ipairs(list) do ids[#ids + 1] = card.id end
  return ids
end

--- The cards that are the best start on a strong hand.
local function draw_for(me, seen, plan)
  local owned, favourite = suits.owned(me), suits.favourite(me)
  local by_suit, best, highest = shortlist.by_suit(seen, plan.rules), {}, -math.huge
  for suit, suited in pairs(by_suit) do
    local live = 0
    for _, card in ipairs(suited) do live = live + (card.debuffed and 0.45 or 1) end
    local promise = live + (owned[suit] - (plan.gone[suit] or 0) - #suited) * 0.13 + (suit == favourite and 0.3 or 0)
    if promise > highest then best, highest = suited, promise end
  end
  local found = shape.of(seen, plan.rules)
  local sets = shape.sets(found, 2, 2) or shape.sets(found, 3)
  local flush_is_near = #best >= plan.rules.flush_size - 1 or plan.flush > 1.5 * plan.full_house
  return not plan.barred.flush and (flush_is_near or not sets) and best or sets or shape.sets(found, 2) or {}
end

--- The best of the likeliest hands, by what the rules say that each would score.
local function best_play(me, hand, likely, kept, forced, need)
  local best, most = nil, -1
  for i = 1, math.min(#likely, TRIED) do
    local picked = padded(likely[i].cards, hand, kept, forced)
    local preview = me:query("score", ids_of(picked))
    local points = preview and huge.ratio(preview.points, 1) or likely[i].points
    if points == 0 and #picked < MOST_CARDS then -- the boss may want more cards
      picked = padded(picked, hand, {}, forced)
      preview = me:query("score", ids_of(picked))
      points = preview and huge.ratio(preview.points, 1) or 0
    end
    if points > most then best, most = { cards = picked, points = points, guess = likely[i] }, points end
    if most >= need or most > 0 and likely[i + 1] and likely[i + 1].points < likely[i].points * 0.6 then break end
  end
  return best or { cards = padded({}, hand, {}, forced), points = 0 }
end

--- What stays the same through a round.
local function plan_for(view, me)
  local plan = me.memory.plan
  if plan and plan.round == view.state.round and plan.boss_off == view.state.boss_off then return plan end
  local info, types = view.info, {}
  for _, type in ipairs(info.hands) do types[type.key] = type end
  plan = {
    round = view.state.round, boss_off = view.state.boss_off, target = huge.ratio(info.target, 1), types = types,
    rules = info.shape, gone = {}, barred = {}, boss = #view:zone("blind") > 0 and view:zone("blind")[1].key,
    flush = shortlist.points(types.flush), full_house = shortlist.points(types.full_house),
  }
  me.memory.plan = plan
  return plan
end

local function spend(plan, action, picked)
  for _, card in ipairs(picked) do
    if card.suit then plan.gone[card.suit] = (plan.gone[card.suit] or 0) + 1 end
  end
  return action, picked
end

local function note_played(plan, guess)
  if plan.boss == "critic" and guess then plan.barred[guess.key] = true end
  for key in pairs(plan.boss == "one_track" and guess and plan.types or {}) do plan.barred[key] = key ~= guess.key end
end

---@param view hotdeck.View
---@param me hotdeck.Adviser
---@return string action
---@return hotdeck.Card[] cards
function play.choose(view, me)
  local hand, state, plan = view:zone("hand"), view.state, plan_for(view, me)
  local forced = plan.boss == "puppeteer" and hand[view.info.forced_position] -- info takes time
  local seen = hand:filter(function(card) return not card.hidden end)
  local need = plan.target - huge.ratio(state.score, 1)
  local likely, kept = shortlist.of(seen, plan), draw_for(me, seen, plan)
  local strong = likely[1] and likely[1].points >= STRONG * plan.flush
  local spare = padded({}, hand, kept, forced)

  -- Scoring a hand in full takes time, so a weak one that is far from enough is not tried.
  local hopeless = not likely[1] or plan.scale and likely[1].points * plan.scale * 1.5 < need
  if not strong and hopeless and state.discards > 0 and #spare > 0 then return spend(plan, "discard", spare) end

  local best = best_play(me, hand, likely, kept, forced, need)
  if best.guess and best.points > 0 then plan.scale = best.points / best.guess.points end
  local falls_short = best.points < need and (not strong or best.points * state.hands < need * 0.7)
  if falls_short and state.discards > 0 then
    if strong then spare = padded({}, hand, best.guess.key == "flush" and kept or best.guess.cards, forced) end
    if #spare > 0 then return spend(plan, "discard", spare) end
  end
  if falls_short and not strong and state.hands > 1 and best.points * state.hands < need and #spare > 0 then
    local junk = seen:filter(function(card) return not List.find(kept, card) end)
    best = best_play(me, hand, { shortlist.of(junk, plan)[1] }, kept, forced, need) -- a hand can serve as a discard
  end
  note_played(plan, best.guess)
  return spend(plan, "play", best.cards)
end

return play
