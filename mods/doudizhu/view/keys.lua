-- The keys at the table.
local kit = require "view.kit"
local locale = require "hotdeck.locale"
local look = require "view.look"
local moves = require "view.moves"
local selection = require "view.selection"
local shown = require "view.shown"
local ui = require "hotdeck.ui"

local T, mark = locale.text, locale.mark

local keys = {}

local RANKS = { ["0"] = "T", ["1"] = "T" } -- any other rank is its own key
local COMMANDS = {
  left = function() selection.move_cursor(-1) end,
  right = function() selection.move_cursor(1) end,
  space = selection.toggle_cursor, up = selection.toggle_cursor,
  backspace = selection.clear, down = selection.clear,
  h = moves.hint, p = moves.pass,
}
local LEGEND = {
  { mark "Click or drag", mark "Choose cards" },
  { mark "Arrows, space", mark "Choose cards one by one" },
  { "2-9, 0, J, Q, K, A, B, R", mark "Choose a card by its rank" },
  { mark "Right click, backspace", mark "Put them back" },
  { mark "Enter", mark "Play" },
  { "H", mark "Hint" },
  { "P", mark "Pass" },
  { "1, 2, 3", mark "Make a bid" },
  { "L, M, F11", mark "Language, sound, full screen" },
}

---@param key string
function keys.press(key)
  key = key:match "^kp(%d)$" or key
  if shown.now.outcome then
    kit.keypressed(key, "ready", "again")
  elseif COMMANDS[key] then
    kit.screen.focused = nil
    COMMANDS[key]()
  elseif shown.now.phase == "bidding" and key:match "^[123]$" then
    moves.bid(tonumber(key) --[[@as integer]])
  elseif #key == 1 then
    kit.screen.focused = nil
    selection.add_rank(RANKS[key] or key:upper())
  else
    kit.keypressed(key, "play", "uncover")
  end
end

---@return hotdeck.ui.Node
function keys.legend()
  local rows = { gap = 5, padding = { 6, 0 } }
  for index, entry in ipairs(LEGEND) do
    rows[index] = ui.row {
      ui.text { T(entry[1]), font = kit.small, colour = look.gold, fit = 230, align = "end" },
      ui.text { T(entry[2]), font = kit.small, fit = 230 },
      gap = 20,
    }
  end
  return ui.column(rows)
end

return keys
