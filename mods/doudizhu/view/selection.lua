-- The cards that the player has raised, by a click, a sweep of the pointer or the keys.
local art = require "view.art"
local cards = require "rules.cards"
local places = require "view.places"
local session = require "view.session"
local shown = require "view.shown"
local sound = require "hotdeck.sound"

---@class view.Selection
---@field cursor? integer the place in the hand that the arrow keys are at
local selection = {}

---@type table<doudizhu.CardId, boolean?>
local raised = {}
---@type { from: integer, to: integer, column: integer }?
local sweep

local function hand() return not shown.now.outcome and shown.now.hand or {} end

---Raises just these cards.
---@param ids doudizhu.CardId[]
function selection.set(ids)
  raised, sweep, selection.cursor = {}, nil, nil
  for _, id in ipairs(ids) do raised[id] = true end
end

function selection.clear() selection.set {} end

---@param id doudizhu.CardId
---@return boolean
function selection.has(id) return raised[id] == true end

---@return doudizhu.CardId[]
function selection.cards()
  local ids = {}
  for _, id in ipairs(hand()) do ids[#ids + 1] = raised[id] and id or nil end
  return ids
end

local function toggle(from, to)
  for index = from, math.min(to, #hand()) do
    raised[hand()[index]] = not raised[hand()[index]]
    sound.play "select"
  end
end

local function left_edge(index)
  return places.along(places.side(session.view.seat).hand.x, places.HAND_STEP, index, #hand()) - art.CARD_WIDTH / 2
end

local function card_at(x, y)
  for index = #hand(), 1, -1 do
    local middle = places.side(session.view.seat).hand.y - (raised[hand()[index]] and places.LIFT or 0)
    local across = x - left_edge(index)
    if across >= 0 and across < art.CARD_WIDTH and math.abs(y - middle) <= art.CARD_HEIGHT / 2 then return index end
  end
end

local function column_at(x)
  return math.max(1, math.min(#hand(), math.floor((x - left_edge(1)) / places.HAND_STEP) + 1))
end

---Starts a sweep, if the press is on a card.
---@param x number
---@param y number
function selection.press(x, y)
  local index = card_at(x, y)
  sweep, selection.cursor = index and { from = index, to = index, column = column_at(x) }, nil
end

---A sweep goes by how far across the pointer is, so it may stray above the hand or past its end.
---@param x number
function selection.drag(x)
  if not sweep then return end
  -- A raised card shows more than its own column, and a press there must not sweep the neighbours.
  sweep.to = column_at(x) == sweep.column and sweep.from or column_at(x)
end

---@param x number
function selection.release(x)
  selection.drag(x)
  if sweep then toggle(math.min(sweep.from, sweep.to), math.max(sweep.from, sweep.to)) end
  sweep = nil
end

---Whether the sweep under way covers a place in the hand.
---@param index integer
---@return boolean
function selection.sweeps(index)
  return sweep ~= nil and index >= math.min(sweep.from, sweep.to) and index <= math.max(sweep.from, sweep.to)
end

---@param by integer 1 for the right, or -1
function selection.move_cursor(by)
  if #hand() == 0 then return end
  selection.cursor = ((selection.cursor or by > 0 and 0 or 1) + by - 1) % #hand() + 1
end

function selection.toggle_cursor()
  if selection.cursor then toggle(selection.cursor, selection.cursor) end
end

---Raises one more card of a rank, or lowers them all if they are all raised.
---@param rank string
function selection.add_rank(rank)
  local first, last
  for index, id in ipairs(hand()) do
    if cards.by_id[id].rank == rank then
      if not raised[id] then return toggle(index, index) end
      first, last = first or index, index
    end
  end
  if first then toggle(first, last) end
end

return selection
