-- The one card that the pointer or the focus is on: it swells, tilts and is explained.
local board = require "view.board"
local run = require "view.run"
local screen = require "view.screen"
local tooltips = require "view.tooltips"

local highlight = {}

local MARGIN = 6
local BUTTONS_HEIGHT = 52 -- left free under an inspected card
local lit
local described = {} -- what the open tooltip was made from

local function describe(sprite)
  local area = sprite:area()
  area.y, area.h = area.y - MARGIN, area.h + 2 * MARGIN + (sprite == run.inspected and BUTTONS_HEIGHT or 0)
  local stall = board.STALLS[sprite.zone] and screen:find(sprite.zone .. "_" .. sprite.card.position)
  local movable = sprite.focused and (sprite.zone == "jokers" or sprite.zone == "consumables")
  screen:point_at(stall or area, tooltips.card(sprite.card, sprite.zone, { forced = sprite.forced, movable = movable }))
end

---Makes the next tooltip afresh, as after a change of language.
function highlight.forget()
  described = {}
end

---@param sprite view.Sprite?
---@param focused boolean whether by the keys or a gamepad
---@param tilt? number from -1 to 1
function highlight.show(sprite, focused, tilt)
  if lit then lit.lit, lit.focused, lit.goal_tilt = false, false, 0 end
  lit = sprite
  if sprite then sprite.lit, sprite.focused, sprite.goal_tilt = true, focused, tilt or 0 end
  if not sprite or focused and run.busy then
    if described.card then highlight.forget() end
    return screen:point_at()
  end
  if described.card == sprite.card and described.x == sprite.goal_x and described.y == sprite.goal_y then return end
  described = { card = sprite.card, x = sprite.goal_x, y = sprite.goal_y }
  describe(sprite)
end

return highlight
