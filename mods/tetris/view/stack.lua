-- The cells that have locked. Each row is a batch, which is filled again only when that row changes.
local cells = require "view.cells"
local well = require "view.well"

local stack = { height = 0 }

local FALL_SECONDS = 0.1
local DEAD = { 0.3, 0.33, 0.45 }

---@type { text: string?, dead: boolean?, batch: love.SpriteBatch }[]
local rows = {}
local shown, shown_dead
---The rules close cleared rows at once. Here the rows above hang for the ruleset's delay, and then fall.
---@type { gaps: integer[], wait: number }?
local falling

---Starts afresh, as after an edit of the colours.
function stack.forget()
  rows, shown, falling, stack.height = {}, nil, nil, 0
end

local function fill(row, text, info, dead)
  row.batch:clear()
  for x = 1, #text do
    local kind = text:sub(x, x)
    if kind ~= "." then
      cells.add(row.batch, dead and DEAD or well.colour(info, kind), (well.place(x, 1)), 0, well.size)
    end
  end
end

---@param view hotdeck.View
---@param dead integer how many rows, from the floor, have turned grey
function stack.follow(view, dead)
  local all = view.state.stack
  if all == shown and dead == shown_dead then return end
  shown, shown_dead, stack.height = all, dead, 0
  for y = 1, well.rows + well.HEADROOM do
    local text = all:sub((y - 1) * well.columns + 1, y * well.columns)
    local row = rows[y] or { batch = cells.batch() }
    if row.text ~= text or row.dead ~= (y <= dead) then fill(row, text, view.info, y <= dead) end
    rows[y], row.text, row.dead = row, text, y <= dead
    if text:find("[^.]") then stack.height = y end
  end
end

---@param cleared { y: integer }[] highest first
---@param seconds number until the next piece
function stack.open_gaps(cleared, seconds)
  falling = { gaps = {}, wait = math.max(FALL_SECONDS, seconds) }
  for index = #cleared, 1, -1 do table.insert(falling.gaps, cleared[index].y) end
end

function stack.settle() falling = nil end

---@param dt number
function stack.update(dt)
  if not falling then return end
  falling.wait = falling.wait - dt
  if falling.wait <= 0 then falling = nil end
end

local function lift(y)
  if not falling then return 0 end
  local was = y
  for _, gap in ipairs(falling.gaps) do
    if gap <= was then was = was + 1 end
  end
  return (was - y) * (1 - math.max(0, 1 - falling.wait / FALL_SECONDS) ^ 2)
end

function stack.draw()
  love.graphics.setColor(1, 1, 1)
  for y = 1, stack.height do
    local _, middle = well.place(1, y + lift(y))
    love.graphics.draw(rows[y].batch, 0, middle)
  end
end

return stack
