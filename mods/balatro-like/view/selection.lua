-- The cards that the player has picked out, and the marquee's preview of them.
local assets = require "view.assets"
local board = require "view.board"
local format = require "view.format"
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local profile = require "view.profile"
local run = require "view.run"

local T = locale.text

local selection = {}

---The selected cards of the hand, from left to right.
---@return hotdeck.List
function selection.cards()
  local raised = board.zones.hand:filter(function(sprite) return sprite.raised end)
  return raised:map(function(sprite) return sprite.card end)
end

-- As many as an open action picks. Outside a round, as many as some consumable could be aimed at.
local function most_selected()
  local view, most = run.me:view(), 0
  for _, action in ipairs(view.actions) do
    local aimed_at = type(action.choice) == "table" and action.choice.targets or 0
    most = math.max(most, action.pick and action.pick.max or aimed_at)
  end
  return most
end

local function preview_score(cards)
  local score = profile.options.preview and run.me:query("score", cards)
  if not score then return end
  local points = { points = format.number(score.points) }
  run.shown.preview = score.uncertain and T("Scores at least {points}", points) or T("Scores {points}", points)
  run.shown.enough = huge.at_least(huge.add(run.view.state.score, score.points), run.view.info.target)
end

local function preview(cards)
  local shown = run.shown
  shown.hand, shown.note, shown.chips, shown.mult, shown.refused, shown.preview = "", "", 0, 0, nil, nil
  if #cards == 0 or run.view.phase ~= "round" or run.view.prompt then return end
  if cards:find(function(card) return card.hidden end) then
    shown.hand, shown.note = "? ? ?", T "Some are face down"
    return
  end
  local hand = run.me:query("hand", cards)
  if not hand then return end
  shown.hand, shown.note = format.hand(hand.key, hand.name), T("Level {level}", hand)
  shown.chips, shown.mult, shown.refused = hand.chips, hand.mult, hand.refused and T "The boss forbids this hand"
  if not hand.refused then preview_score(cards) end
end

-- A boss may insist on a card. A consumable can still be aimed elsewhere.
local function raise_forced()
  local position = not run.view.prompt and run.view.info.forced_position
  for index, sprite in ipairs(board.zones.hand) do
    sprite.forced = index == position
    if sprite.forced and not sprite.raised then board.raise(sprite, true) end
  end
end

---Counts the selected cards, and names the hand that they make.
function selection.refresh()
  if not run.busy then raise_forced() end
  local cards = selection.cards()
  run.picked = #cards
  if not run.busy then preview(cards) end -- or else the marquee is showing a score
end

---Selects a card of the hand, or puts it back.
---@param sprite view.Sprite
function selection.toggle(sprite)
  if run.busy and not run.me:view():zone("hand"):find(sprite.card.id) then return end
  if sprite.forced or not sprite.raised and run.picked >= most_selected() then
    sprite.jolt = 0.4
    return assets.play("refuse")
  end
  board.raise(sprite, not sprite.raised)
  assets.play("select", sprite.raised and 1 + 0.06 * run.picked or 0.85)
  selection.refresh()
end

---@return boolean changed
function selection.clear()
  local before = run.picked
  for _, sprite in ipairs(board.zones.hand) do sprite.raised = sprite.forced end
  board.arrange("hand")
  selection.refresh()
  return run.picked ~= before
end

---Opens the buttons of a joker or consumable. Given the open one again, or nothing, closes them.
---@param sprite? view.Sprite
function selection.inspect(sprite)
  local open = run.inspected
  if not open and not sprite then return end
  if open and open.zone then board.raise(open, false) end
  run.inspected, run.stale = sprite ~= open and sprite or nil, true
  if run.inspected then
    board.raise(run.inspected, true)
    assets.play("select")
  end
end

return selection
