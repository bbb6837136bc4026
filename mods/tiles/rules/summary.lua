-- The attempt in words, for text play.

local Position = require "rules.position"
local letters = require "rules.letters"
local tray = require "rules.tray"

local function tray_line(info)
  local slots = {}
  for slot = 1, Position.SLOTS do slots[slot] = info.tray[slot] and letters.of_kind[info.tray[slot].kind] or "_" end
  return "Tray: " .. table.concat(slots, " ")
end

local function shelf_line(info)
  local piles = {}
  for _, pile in ipairs(info.shelf) do
    local tiles = {}
    for depth = 1, #pile do tiles[depth] = letters.of_kind[pile[#pile + 1 - depth].kind] end
    if #tiles > 0 then piles[#piles + 1] = table.concat(tiles, " on ") end
  end
  return piles[1] and "Shelf: " .. table.concat(piles, ", ")
end

--- A free tile's id, and in brackets the faces that it lies on.
local function free_tile(info, laid, id)
  local under, faces = laid.under[id], ""
  if info.faces:sub(id, id) == "." then return id .. " (shelf)" end
  for i = 1, #under do faces = faces .. info.faces:sub(under[i], under[i]) end
  return faces == "" and tostring(id) or id .. " (on " .. faces .. ")"
end

local function add_free_lines(lines, info, state, laid)
  local by_letter = {}
  for _, id in ipairs(tray.takeable(state)) do
    local letter = state.kinds:sub(id, id)
    by_letter[letter] = (by_letter[letter] and by_letter[letter] .. ", " or "") .. free_tile(info, laid, id)
  end
  if next(by_letter) then lines[#lines + 1] = 'Free, to type as in "take 7":' end
  for _, letter in ipairs(letters.of_kind) do
    if by_letter[letter] then lines[#lines + 1] = "  " .. letter .. ": " .. by_letter[letter] end
  end
end

---@param info tiles.Info
---@param state tiles.State
---@param laid tiles.LaidBoard
---@return string
return function(info, state, laid)
  local lines = { ("%s: %d of %d tiles on the board"):format(info.name, info.left, info.total) }
  if not info.proven then lines[#lines + 1] = "This level fixes its kinds, and no win was found for them." end
  if not tray.is_full(state) then add_free_lines(lines, info, state, laid) end
  lines[#lines + 1] = shelf_line(info)
  lines[#lines + 1] = tray_line(info)
  if info.hint then lines[#lines + 1] = "Hint: " .. info.hint.text end
  return table.concat(lines, "\n")
end
