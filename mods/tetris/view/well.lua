-- Where the field's cells are on screen, for a field of any size.
local well = { x = 330, y = 94, w = 300, h = 600, size = 30, columns = 10, rows = 20 }

local MIDDLE, FLOOR, MOST_WIDTH, MOST_HEIGHT = 480, 694, 300, 600

---So many rows are drawn above the rim, where pieces come in.
well.HEADROOM = 3

---@param columns integer
---@param rows integer
function well.fit(columns, rows)
  well.size, well.columns, well.rows = math.min(MOST_WIDTH / columns, MOST_HEIGHT / rows), columns, rows
  well.w, well.h = well.size * columns, well.size * rows
  well.x, well.y = MIDDLE - well.w / 2, FLOOR - well.h
end

---The middle of a cell.
---@param x number
---@param y number
---@return number x
---@return number y
function well.place(x, y)
  return well.x + (x - 0.5) * well.size, FLOOR - (y - 0.5) * well.size
end

local UNKNOWN = { 0.55, 0.57, 0.65 }

---@param info tetris.Info
---@param kind tetris.Kind
---@return number[]
function well.colour(info, kind)
  return info.colors[kind] or UNKNOWN
end

return well
