--- Moving a card within the hand, or an item within its row.
local reorder = {}

local ZONES = { "hand", "jokers", "consumables" }

local function is_named(card, move)
  if move.zone then return card.zone.name == move.zone and card.position == move.from end
  if not card.face_up then return false end -- or trying names would find out what it is
  if move.card then return card.id == move.card end
  local wanted = tostring(move[1]):lower()
  return card.key:lower() == wanted or card.name:lower() == wanted
end

--- Reads { card = id, position = n } or { zone = name, from = n, position = n }, or { name, n } from text play.
local function read(game, move)
  if type(move) ~= "table" then return nil end
  for _, zone in ipairs(ZONES) do
    local card = game:zone(zone):find(function(item) return is_named(item, move) end)
    if card then return card, move.position or move[2] end
  end
end

---@param game hotdeck.Game
---@param move any
---@return boolean allowed
---@return string? reason
function reorder.check(game, _, move)
  local card, position = read(game, move)
  if not card then return false, "name a joker or a card in hand and its new place, as in: reorder KD 3" end
  return type(position) == "number" and position % 1 == 0 and position >= 1 and position <= #card.zone,
    "the position must be from 1 to " .. #card.zone
end

---@param game hotdeck.Game
---@param move table
function reorder.apply(game, _, move)
  local card, position = read(game, move)
  if card then card:move_to(card.zone, position) end
end

return reorder
