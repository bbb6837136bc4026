-- Decides where each zone and grid of a view goes: where the mod says, and otherwise by its name and its owner.
local arrange = require "hotdeck.ui.arrange"
local keys = require "hotdeck.keys"

local places = {}

local MARGIN, SIDE, GAP, TALLEST_BAND = 16, 200, 12, 168
local PILE_WORDS = { "deck", "pile", "draw", "discard", "grave", "stock", "library", "exile", "trash" }
local SIDES = { mine = "table", theirs = "table", shared = "table" }
local AREA = { x = "number", y = "number", w = "number", h = "number" }
local KEYS = { as = "string or function", x = "number", y = "number", w = "number", h = "number",
  columns = "number", label = "string", flipped = "boolean" }

---@class hotdeck.ui.PlaceSpec
---@field as? "hand"|"row"|"pile"|"grid"|hotdeck.ui.Arrangement
---@field x? number with y, w and h; without them it is placed automatically
---@field y? number
---@field w? number
---@field h? number
---@field columns? integer of a grid
---@field label? string
---@field flipped? boolean a hand that hangs from the top

---@alias hotdeck.ui.Places table<"mine"|"theirs"|"shared", table<string, hotdeck.ui.PlaceSpec|false>>

---@class hotdeck.ui.ZonePlace: hotdeck.ui.PlaceSpec, hotdeck.ui.Area
---@field name string
---@field seat? integer
---@field side "mine"|"theirs"|"shared"
---@field cards? hotdeck.Card[] a zone's
---@field count? integer how many of them the board has laid here
---@field slots? integer a grid's

---@param name string
---@param area? table
---@return string? problem
function places.check_area(name, area)
  if not area then return nil end
  local problem = keys.check(area, AREA) or not (area.x and area.y and area.w and area.h) and "give x, y, w and h"
  return problem and name .. ": " .. problem or nil
end

local function check_place(spec)
  local problem = keys.check(spec, KEYS)
  if problem then return problem end
  if type(spec.as) == "string" and not arrange[spec.as] then return keys.unknown("arrangement", spec.as, arrange) end
  if (spec.x or spec.y or spec.w or spec.h) and not (spec.x and spec.y and spec.w and spec.h) then
    return "give all of x, y, w and h, or none"
  end
end

---@param wanted hotdeck.ui.Places
---@param view? hotdeck.View whose zones and grids the names must be
---@return string? problem
function places.check(wanted, view)
  local problem, known = keys.check(wanted, SIDES), {}
  if problem then return "places: " .. problem end
  for _, list in ipairs(view and { view.zones, view.grids } or {}) do
    for _, entry in ipairs(list) do known[entry.name] = true end
  end
  for side, specs in pairs(wanted) do
    for name, spec in pairs(specs) do
      local flaw = view and not known[name] and keys.unknown("zone or grid", name, known) or spec and check_place(spec)
      if flaw then return ("places.%s.%s: %s"):format(side, name, flaw) end
    end
  end
end

local function guess(name)
  if name == "hand" then return "hand" end
  for _, word in ipairs(PILE_WORDS) do
    if name:find(word, 1, true) then return "pile" end
  end
  return "row"
end

-- A board whose cards all lie in grids, or on other cards, needs no room of its own.
local function needs_room(zone, view)
  for _, card in ipairs(zone.cards) do
    if not card.grid and not card.host then return true end
  end
  return zone.name ~= "board" or #view.grids == 0
end

local function side_by_side(list, x, y, w, h)
  for index, place in ipairs(list) do
    place.w, place.h = (w + GAP) / #list - GAP, h
    place.x, place.y = x + (index - 1) * (place.w + GAP), y
  end
end

local function group(list, keep)
  local kept = {}
  for _, place in ipairs(list) do
    if keep(place) then kept[#kept + 1] = place end
  end
  return kept
end

-- The middle of the table is bands: each side's grids nearest the centre, and its rows behind them.
local function bands_of(list)
  local bands = {}
  for _, side in ipairs { "theirs", "shared", "mine" } do
    local own, by_name = {}, {}
    for _, place in ipairs(group(list, function(it) return it.side == side end)) do
      local name = place.slots and place.name or ""
      if not by_name[name] then
        by_name[name] = {}
        table.insert(own, side == "theirs" and 1 or #own + 1, by_name[name])
      end
      table.insert(by_name[name], place)
    end
    for _, band in ipairs(own) do bands[#bands + 1] = band end
  end
  return bands
end

local function place_automatically(list, width, height)
  local left, across = SIDE + 2 * MARGIN, width - 2 * (SIDE + 2 * MARGIN)
  local function those(as, side)
    return group(list, function(place) return place.as == as and place.side == side and not place.x end)
  end
  side_by_side(those("hand", "theirs"), left, -30, across, 100)
  side_by_side(those("hand", "mine"), left + MARGIN, height - 182, across - 2 * MARGIN, 164)
  for side, y in pairs { theirs = 0.2, shared = 0.42, mine = 0.64 } do
    side_by_side(those("pile", side), MARGIN, height * y, SIDE, height * 0.16)
  end
  local bands, top, room = bands_of(group(list, function(place) return not place.x end)), 88, height - 288
  local pitch = math.min(TALLEST_BAND + GAP, (room + GAP) / math.max(1, #bands))
  top = top + (room + GAP - pitch * #bands) / 2
  for index, band in ipairs(bands) do side_by_side(band, left, top + (index - 1) * pitch, across, pitch - GAP) end
end

---@param view hotdeck.View
---@param wanted hotdeck.ui.Places
---@param width number
---@param height number
---@return hotdeck.ui.ZonePlace[]
function places.of(view, wanted, width, height)
  local list = {}
  local function add(entry, place)
    place.name, place.seat = entry.name, entry.seat
    place.side = not entry.seat and "shared" or entry.seat == view.seat and "mine" or "theirs"
    place.flipped = place.side == "theirs"
    local spec = (wanted[place.side] or {})[entry.name]
    if spec == false or not spec and entry.cards and not needs_room(entry, view) then return end
    for key, value in pairs(spec or {}) do place[key] = value end
    if place.x and place.side == "theirs" then -- the other seats share the area
      place.w = place.w / (view.seats - 1)
      place.x = place.x + place.w * ((entry.seat - view.seat) % view.seats - 1)
    end
    list[#list + 1] = place
  end
  for _, grid in ipairs(view.grids) do
    local in_lines = grid.slots > 1 and not grid.grows -- grids of one slot lie side by side
    add(grid, { as = "grid", count = 0, slots = grid.slots * grid.count, columns = in_lines and grid.slots or nil })
  end
  for _, zone in ipairs(view.zones) do add(zone, { as = guess(zone.name), cards = zone.cards, count = 0 }) end
  place_automatically(list, width, height)
  return list
end

return places
