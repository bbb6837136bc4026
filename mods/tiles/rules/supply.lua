-- How many tiles of each kind a level has to deal, beside those that it fixes.

local letters = require "rules.letters"

local supply = {}

local TILES_TO_A_KIND, FEWEST_KINDS, MOST_KINDS = 9, 3, 15 -- for a level that does not say

local function is_whole(n, low, high)
  return type(n) == "number" and n % 1 == 0 and n >= low and n <= high
end

--- How many tiles of each kind are fixed, and how many tiles are not.
local function count_fixed(tiles)
  local fixed, open = {}, 0
  for kind = 1, letters.KINDS do fixed[kind] = 0 end
  for _, tile in ipairs(tiles) do
    if tile.kind then fixed[tile.kind] = fixed[tile.kind] + 1 else open = open + 1 end
  end
  return fixed, open
end

local function sum(counts)
  local total = 0
  for _, n in pairs(counts) do total = total + n end
  return total
end

--- The tiles to deal by the level's `triples`, which may count the fixed tiles or leave them out.
local function listed(layout, fixed)
  local counts_all, pool = 3 * sum(layout.triples) == #layout.tiles, {}
  for kind = 1, letters.KINDS do
    pool[kind] = 3 * (layout.triples[kind] or 0) - (counts_all and fixed[kind] or 0)
  end
  return pool
end

--- The fewest tiles to deal that make whole triples with the fixed ones.
local function completing(fixed)
  local pool = {}
  for kind = 1, letters.KINDS do pool[kind] = -fixed[kind] % 3 end
  return pool
end

local function check_triples(layout, fail)
  local fixed, open = count_fixed(layout.tiles)
  for kind, triples in pairs(layout.triples) do
    if not (is_whole(kind, 1, letters.KINDS) and is_whole(triples, 0, #layout.tiles)) then
      return fail(("gives %s triples of kind %s: write { [kind] = triples }, with whole numbers and kinds from 1 to %d")
        :format(tostring(triples), tostring(kind), letters.KINDS), "triples")
    end
  end
  local total = sum(layout.triples)
  if 3 * total ~= #layout.tiles and 3 * total ~= open then
    local count = #layout.tiles
    return fail(("lists %d triples, but its %d tiles make %d"):format(total, count, count / 3), "triples")
  end
  for kind, dealt in ipairs(listed(layout, fixed)) do
    if dealt < 0 or (dealt + fixed[kind]) % 3 ~= 0 then
      fail(("fixes %d tiles of kind %d (%s), which does not fit the %d triples that it lists of that kind")
        :format(fixed[kind], kind, letters.of_kind[kind], layout.triples[kind] or 0), "triples")
    end
  end
end

local function check_fixed(layout, fail, place)
  local fixed, open = count_fixed(layout.tiles)
  local pool, short = completing(fixed), {}
  if sum(pool) <= open then return end
  for kind, missing in ipairs(pool) do
    if missing > 0 then short[#short + 1] = ("%d of kind %d (%s)"):format(fixed[kind], kind, letters.of_kind[kind]) end
  end
  fail(("fixes %s, which takes %d more tiles to make triples, but leaves %d to be dealt")
    :format(table.concat(short, ", "), sum(pool), open), place)
end

--- Refuses a layout whose kinds cannot come out in triples.
---@param layout tiles.Layout whose tiles divide by 3
---@param fail hotdeck.Fail
---@param place hotdeck.Place where its tiles are given
function supply.check(layout, fail, place)
  if layout.kinds and not is_whole(layout.kinds, 1, letters.KINDS) then
    fail(("has %s kinds, but may have 1 to %d"):format(tostring(layout.kinds), letters.KINDS), "kinds")
  elseif layout.kinds and layout.triples then
    fail("gives both kinds and triples: keep one of them", "kinds")
  elseif layout.triples then
    check_triples(layout, fail)
  else
    check_fixed(layout, fail, place)
  end
end

--- The number of tiles of each kind to deal. Unless the level lists them, the kinds come out as even as they can.
---@param layout tiles.Layout
---@param dice tiles.Dice chooses the kinds that get a triple more
---@return integer[] pool by kind
function supply.pool(layout, dice)
  local fixed, open = count_fixed(layout.tiles)
  if layout.triples then return listed(layout, fixed) end
  local pool, kinds = completing(fixed), {}
  local usual = math.min(math.max(math.floor(#layout.tiles / TILES_TO_A_KIND), FEWEST_KINDS), MOST_KINDS)
  for kind = 1, layout.kinds or usual do kinds[kind] = kind end
  dice:shuffle(kinds)
  local spare, level = (open - sum(pool)) / 3, 0
  while spare > 0 do
    for _, kind in ipairs(kinds) do
      if spare > 0 and pool[kind] + fixed[kind] == level then pool[kind], spare = pool[kind] + 3, spare - 1 end
    end
    level = level + 3
  end
  return pool
end

return supply
