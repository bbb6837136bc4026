--- Checks a ruleset's pieces and kicks. An entry that is false has been taken away, and is passed over.
local field = require "rules.field"
local shapes = require "rules.shapes"
local spelling = require "hotdeck.spelling"

local PIECE_KEYS = { shape = true, color = true, spawn = true }
local PICTURE_COUNTS = { [1] = true, [2] = true, [4] = true }
local TURNS = {
  any = true,
  ["0>R"] = true, ["R>2"] = true, ["2>L"] = true, ["L>0"] = true,
  ["R>0"] = true, ["2>R"] = true, ["L>2"] = true, ["0>L"] = true,
}

local function is_whole(value)
  return type(value) == "number" and value % 1 == 0
end

local function is_pair(value)
  return type(value) == "table" and #value == 2 and is_whole(value[1]) and is_whole(value[2])
end

local function is_name(value)
  return type(value) == "string" and value:find("^[A-Za-z0-9]$") ~= nil
end

local function is_color(value)
  if type(value) ~= "table" or #value ~= 3 then return false end
  for i = 1, 3 do
    if type(value[i]) ~= "number" or not (value[i] >= 0 and value[i] <= 1) then return false end
  end
  return true
end

local function picture_fault(picture, is_turned)
  if type(picture) ~= "string" then return 'is not a picture such as ".#./###/..."' end
  local rows = shapes.rows(picture)
  for number, row in ipairs(rows) do
    if row:find("[^#.]") then return ("has the row %q: draw with # and . and put / between rows"):format(row) end
    if #row ~= #rows[1] then return ("is ragged: row %d is %d wide, and row 1 is %d"):format(number, #row, #rows[1]) end
  end
  if not picture:find("#") then return "has no cells: draw them with #" end
  if math.max(#rows, #rows[1]) > field.WIDTH then return ("is over %d cells across"):format(field.WIDTH) end
  if is_turned and #rows ~= #rows[1] then
    return ("is %d by %d, and only a square can be turned: pad it with dots"):format(#rows[1], #rows)
  end
end

--- Also returns the position of the picture that is at fault.
local function shape_fault(shape)
  if type(shape) ~= "table" then return picture_fault(shape, true) end
  if not PICTURE_COUNTS[#shape] then return ("has %d pictures: give 1, 2 or 4"):format(#shape) end
  for position = 1, #shape do
    local fault = picture_fault(shape[position], false)
    if fault then return fault, position end
  end
end

local function check_piece(ruleset, name, piece, fail)
  local function refuse(why, ...) fail(("has a piece %s %s"):format(name, why), { "pieces", name, ... }) end
  if not is_name(name) then
    return refuse("whose name is not one letter or digit: write T = { shape = ..., color = ... }")
  end
  if type(piece) ~= "table" then return refuse("that is not a table of shape and color") end
  for key in pairs(piece) do
    if not PIECE_KEYS[key] then
      return refuse(("with unknown key %q%s"):format(key, spelling.hint(key, PIECE_KEYS)), key)
    end
  end
  if not is_color(piece.color) then refuse("whose color is not { red, green, blue }, each from 0 to 1", "color") end
  local fault, position = shape_fault(piece.shape)
  if fault then return refuse("whose shape " .. fault, "shape", position) end
  local spawn = piece.spawn or ruleset.spawn
  if not is_pair(spawn) then return refuse("whose spawn is not { x, y }", "spawn") end
  if not field.fits(field.BLANK, shapes.rotations(piece.shape)[0], spawn[1], spawn[2]) then
    refuse(("that would spawn outside the field, at { %d, %d }"):format(spawn[1], spawn[2]), piece.spawn and "spawn")
  end
end

--- Kicks may outlive their piece, so that taking one out is one edit. A name in the wrong case is a slip, though.
local function may_have_kicks(pieces, name)
  return is_name(name) and (pieces[name] or not (pieces[name:upper()] or pieces[name:lower()]))
end

--- Returns the position of an offset that is not { dx, dy }.
local function bad_offset(offsets)
  for position, offset in pairs(offsets) do
    if not is_whole(position) or not is_pair(offset) then return position end
  end
end

local function gives_every_turn(turns)
  for turn in pairs(TURNS) do
    if not turns[turn] then return false end
  end
  return true
end

local function check_kicks(name, turns, fail)
  local function refuse(why, ...) fail(("has kicks for %s %s"):format(name, why), { "kicks", name, ... }) end
  if type(turns) ~= "table" or #turns > 0 and bad_offset(turns) then
    return refuse('that are neither a list of { dx, dy } nor by turn, as in ["0>R"] = { { 0, 0 } }')
  elseif #turns > 0 then
    return
  elseif gives_every_turn(turns) then
    return refuse(("whose any is never used, as it has or inherits all 8 turns: to replace them, write %s = { %s }")
      :format(name, "{ 0, 0 }, ..."), "any")
  end
  for turn, offsets in pairs(turns) do
    if not TURNS[turn] then
      refuse(("with the unknown turn %q%s"):format(turn, spelling.hint(turn, TURNS)), turn)
    elseif offsets and type(offsets) ~= "table" then
      refuse(("whose %s is not a list of { dx, dy }"):format(turn), turn)
    elseif offsets and bad_offset(offsets) then
      local position = bad_offset(offsets)
      refuse(("whose %s has an offset %s that is not { dx, dy }"):format(turn, position), turn, position)
    end
  end
end

---@param ruleset table
---@param fail hotdeck.Fail
return function(ruleset, fail)
  if not is_pair(ruleset.spawn) then return fail("has a spawn that is not { x, y }", "spawn") end
  local count = 0
  for name, piece in pairs(ruleset.pieces) do
    if piece then
      count = count + 1
      check_piece(ruleset, name, piece, fail)
    end
  end
  if count == 0 then fail("needs at least one piece", "pieces") end
  for name, turns in pairs(ruleset.kicks) do
    if name ~= "default" and not may_have_kicks(ruleset.pieces, name) then
      fail(("has kicks for %q, which is neither default nor the name of a piece"):format(name), { "kicks", name })
    elseif turns then
      check_kicks(name, turns, fail)
    end
  end
end
