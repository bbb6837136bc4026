-- The cards that the player has picked out, and the marquee's preview of them.
local assets = require "view.assets"
local board = require "view.board"
local run = require "view.run"

local selection = {}

---Counts the selected cards, and names the hand that they make.
function selection.refresh()
  local cards, shown = board.selection("hand"), run.shown
  run.picked = #cards
  if run.busy then return end -- the marquee is showing a score
  local hand = #cards > 0 and run.view.phase == "round" and not run.view.prompt and run.me:query("hand", cards)
  if not hand then
    shown.hand, shown.note, shown.chips, shown.mult, shown.refused = "", "Click them, or press 1 to 9", 0, 0, nil
    return
  end
  shown.hand, shown.chips, shown.mult, shown.refused = hand.name, hand.chips, hand.mult, hand.refused
  shown.note = "Level " .. hand.level
end

---Selects a card of the hand, or puts it back.
---@param sprite view.Sprite
function selection.toggle(sprite)
  local _, most = run.pick_limits()
  if not run.me:view():zone("hand"):find(sprite.card.id) then return end
  if not sprite.raised and run.picked >= most then
    sprite.jolt = 0.4
    return assets.play("refuse")
  end
  board.raise(sprite, not sprite.raised)
  assets.play("select", sprite.raised and 1 + 0.06 * run.picked or 0.85)
  selection.refresh()
end

function selection.clear()
  board.lower_all("hand")
  selection.refresh()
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
