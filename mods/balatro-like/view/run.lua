-- What the window knows of the run. The rules finish an action at once, so `view` and `shown` trail behind them.
local events = require "hotdeck.events"
local palette = require "view.palette"

local MOST_ANSWERS = 8

---@class view.Run
---@field me hotdeck.Player
---@field view hotdeck.View the last one that the animation has reached
---@field shown table<string, any> the counters as they read now, and what the marquee says
---@field pulse table<string, number> a zoom for some counters, by name
---@field rolls hotdeck.Queue eases the counters
---@field busy boolean whether events are still being played out
---@field stale boolean whether the panels need building again
---@field picked integer how many cards of the hand are selected
---@field inspected? view.Sprite the joker or consumable whose buttons are open
---@field request fun(name: string) asks for a screen that is not the table's
local run = {
  rolls = events.new(),
  shown = { score = 0, dollars = 0, hands = 0, discards = 0, deck = 0, chips = 0, mult = 0, hand = "", note = "" },
  pulse = { score = 1, dollars = 1, chips = 1, mult = 1, hand = 1 },
  busy = false,
  stale = true,
  picked = 0,
}

---The blind being played, or about to be.
---@return table
function run.blind()
  return run.view.info.blinds[run.view.state.blind]
end

---What gives a blind its name and its text: a boss has a card.
---@param blind table
---@return table
function run.card_of(blind)
  return blind.boss and (run.view:zone("blind"):top() or run.view:zone("next_boss"):top()) or blind
end

---The run's deck, or the highest of its stakes.
---@param kind "deck"|"stake"
---@return hotdeck.Card?
function run.chosen(kind)
  return run.view:zone("run"):filter(function(card) return card.kind == kind end):top()
end

---@return number progress from 0 at the first blind to 1 at a win
function run.progress()
  local state, info = run.view.state, run.view.info
  if state.won then return 1 end
  local beaten = (state.ante - 1) * #info.blinds + state.blind - 1
  return math.max(0, math.min(1, beaten / (info.final_ante * #info.blinds)))
end

---@return number[] colour
function run.mood()
  local view = run.view
  if view.phase == "pack" then return palette.badges[view.state.pack.holds] or palette.gold end
  local boss = view.phase == "round" and view:zone("blind"):top()
  return boss and (boss.colour or palette.mult) or palette.cream
end

---The action `name` on a card, if it is open. A hidden card is known by its place.
---@param name string
---@param card hotdeck.Card
---@return hotdeck.Action?
function run.offer(name, card)
  for _, action in ipairs(run.view.actions) do
    local choice = action.name == name and action.choice
    if choice and choice.zone == card.zone and choice.position == card.position then return action end
  end
end

---Whether the game's own panel can ask a view's prompt: a few labels, or a pick from the hand. The host asks the rest.
---@param view hotdeck.View
---@return boolean
function run.shows_prompt(view)
  if not view.prompt or #view.actions > MOST_ANSWERS then return false end
  for _, action in ipairs(view.actions) do
    if action.pick and (action.pick.zone ~= "hand" or action.pick.max == 0) then return false end
    if type(action.choice) == "table" and (action.choice.id or action.choice.hidden) then return false end
  end
  return true
end

---Whether the selection suits an action that picks cards.
---@param action hotdeck.Action?
---@return boolean
function run.selection_fits(action)
  local pick = action and action.pick
  return pick ~= nil and run.picked >= pick.min and run.picked <= pick.max
end

return run
