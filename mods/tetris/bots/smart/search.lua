--- Chooses where a piece should land. Every place gets a glance at the column heights, and the best few a full survey.
local board = require "bots.smart.board"
local field = require "rules.field"

local search = {}

local WIDTH = field.WIDTH
local FRAMES_A_TAP = 2
local GAP_COST, HEIGHT_COST = 2.5, 1.6
local SNUG_BONUS = 1 -- for each side that is against a wall or the stack
local CALM_HEIGHT = 6 -- above it, the next piece is taken into account
local SHORTLIST = { calm = 3, tense = 8, ahead = 4 }

--- A piece as it is now, or as it will spawn.
---@class tetris.Start
---@field outlines tetris.Outline[] that it may be turned to
---@field x integer
---@field y integer
---@field gravity number rows a frame

---@class tetris.Landing
---@field start tetris.Start
---@field outline tetris.Outline
---@field left integer the column of its leftmost cell
---@field floor integer the rows beneath its lowest
---@field guess number

--- Keeps the lowest guesses, in order.
local function note(list, landing)
  local at = math.min(#list + 1, list.size)
  while at > 1 and list[at - 1].guess > landing.guess do list[at], at = list[at - 1], at - 1 end
  list[at] = landing
  if #list == list.size then list.to_beat = list[#list].guess end
end

--- Glances at each place that tapping one way reaches, until the piece has sunk too low to pass a column.
local function sweep(list, heights, start, outline, dx)
  local lows, middle, sink = outline.lows, #outline.masks / 2, start.gravity * FRAMES_A_TAP
  local width, altitude = #lows, start.y + outline.bottom - 1
  local rightmost, hopeless = WIDTH + 1 - width, list.to_beat + 2 * SNUG_BONUS
  local first = math.max(1, math.min(start.x + outline.left, rightmost))
  for left = first, dx < 0 and 1 or rightmost, dx do
    local floor, sum, before = 0, 0, left - 1
    for column = 1, width do
      local rests_at = heights[before + column] - lows[column]
      if rests_at > floor then floor = rests_at end
      sum = sum + rests_at
    end
    if left ~= first then
      if floor > altitude then return end
      altitude = altitude - sink
    end
    if altitude < floor then altitude = floor end
    local guess = GAP_COST * (floor * width - sum) + floor + middle
    if guess < hopeless then
      if before == 0 or heights[before] > floor then guess = guess - SNUG_BONUS end
      if left == rightmost or heights[left + width] > floor then guess = guess - SNUG_BONUS end
      if guess < list.to_beat and (left ~= first or dx < 0) then
        note(list, { start = start, outline = outline, left = left, floor = floor, guess = guess })
      end
    end
  end
end

local function shortlist(on, starts, size)
  local list = { size = size, to_beat = math.huge }
  for _, start in ipairs(starts) do
    for _, outline in ipairs(start.outlines) do
      sweep(list, on.heights, start, outline, -1)
      sweep(list, on.heights, start, outline, 1)
    end
  end
  return list
end

local function best(on, starts, size, coming)
  local chosen, lowest = nil, math.huge
  for _, landing in ipairs(shortlist(on, starts, size)) do
    local rows, heights, cost = board.with(on, landing.outline, landing.left, landing.floor)
    if coming then
      local spare = starts[landing.start == starts[1] and 2 or 1]
      cost = select(2, best({ rows = rows, heights = heights }, { coming, spare }, SHORTLIST.ahead))
    end
    cost = cost + HEIGHT_COST * (landing.floor + #landing.outline.masks / 2)
    if cost < lowest then chosen, lowest = landing, cost end
  end
  return chosen, lowest
end

---@param on tetris.Board
---@param starts tetris.Start[] the falling piece, and the one in hold if it may be had
---@param foresee fun(): tetris.Start? gives the next piece
---@return tetris.Landing
function search.choose(on, starts, foresee)
  local calm = #on.rows <= CALM_HEIGHT
  local landing = best(on, starts, calm and SHORTLIST.calm or SHORTLIST.tense, not calm and foresee())
  return assert(landing) -- a piece can always drop where it is
end

return search
