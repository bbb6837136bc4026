-- What the window knows of the run. The rules finish an action at once, so `view` and `shown` trail behind them.
local events = require "hotdeck.events"
local palette = require "view.palette"

local MOST_ANSWERS = 8

---@class view.Run
---@field me table the player's handle on the match
---@field view table the last view that the animation has reached
---@field shown table<string, any> the counters as they read now, and the hand named on the marquee
---@field pulse table<string, number> a zoom for some counters, by name
---@field rolls hotdeck.Queue eases the counters
---@field busy boolean whether events are still being played out
---@field stale boolean whether the panels need building again
---@field picked integer how many cards of the hand are selected
---@field inspected? view.Sprite the joker or consumable whose buttons are open
---@field show_hands? boolean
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

---@return number progress from 0 at the first blind to 1 at a win
function run.progress()
  local view = run.view
  if view.result and view.result.winners[1] then return 1 end
  local blinds = #view.info.blinds
  local beaten = (view.state.ante - 1) * blinds + view.state.blind - 1
  return math.max(0, math.min(1, beaten / (view.info.final_ante * blinds)))
end

---@return number[] colour
function run.mood()
  return run.view.phase == "round" and run.blind().boss and palette.mult or palette.cream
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

---How many cards the player may select, by the open actions that pick from the hand.
---@param name? string only this action
---@return integer least
---@return integer most 0 if there is no such action
function run.pick_limits(name)
  local least, most = 1, 0
  for _, action in ipairs(run.me:view().actions) do
    if action.pick and (not name or action.name == name) and action.pick.max > most then
      least, most = action.pick.min, action.pick.max
    end
  end
  return least, most
end

---Whether the selection suits an action that picks cards.
---@param name string
---@return boolean
function run.selection_fits(name)
  local least, most = run.pick_limits(name)
  return run.picked >= least and run.picked <= most
end

return run
