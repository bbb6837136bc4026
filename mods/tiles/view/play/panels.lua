-- What is shown around and above the table: the tools, the offer of a revive, and the WIN and LOSE boards.
local animation = require "hotdeck.animation"
local art = require "view.art"
local lettering = require "view.lettering"
local meadow = require "view.meadow"
local palette = require "view.palette"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local panels = {}

panels.TOOLS = {
  { action = "take_back", key = "u", tooltip = "Undo (U): put the last tile back" },
  { action = "shuffle", key = "s", tooltip = "Shuffle (S): deal the board again" },
  { action = "move_out", key = "o", tooltip = "Move out (O): put three tiles on the shelf" },
  { action = "hint", key = "h", tooltip = "Hint (H): show the way to a win", colour = palette.orange },
}

local TOOLS_PLACE = { x = 421, y = 642, anchor = { 1, 0.5 } }
local DIALOG_PLACE = { x = 225, y = 370, anchor = { 0.5, 0.5 }, z = 10, modal = true }
local BOARD_FRAME_TIME = 0.12

---@param screen hotdeck.ui.Screen
---@param view hotdeck.View
---@param act fun(action: string)
function panels.tools(screen, view, act)
  local row = { gap = 6 }
  for index, tool in ipairs(panels.TOOLS) do
    row[index] = widgets.button {
      id = tool.action, icon = tool.action, tooltip = tool.tooltip, colour = tool.colour, padding = { 14, 11 },
      disabled = not view:can(tool.action), callback = act, value = tool.action,
    }
  end
  screen:show("tools", ui.row(row), TOOLS_PLACE)
end

local function dialog(screen, content)
  screen:show("dialog", ui.column { ui.object { meadow.veil }, content }, DIALOG_PLACE)
end

---@param screen hotdeck.ui.Screen
---@param act fun(action: string)
function panels.revive(screen, act)
  dialog(screen, ui.column {
    ui.text { "Tray full!", font = lettering.large, colour = palette.gold, align = "center" },
    ui.text {
      "Move three tiles to the shelf, and play on? You can do it once.",
      font = lettering.plain, colour = palette.ink, wrap = 280, align = "center",
    },
    widgets.button {
      id = "revive", label = "Revive", icon = "revive", colour = palette.green, callback = act, value = "revive",
    },
    widgets.button { id = "give_up", label = "Give up", colour = palette.wood, callback = act, value = "give_up" },
    colour = palette.cream, padding = 26, gap = 14,
  })
end

---@param screen hotdeck.ui.Screen
---@param outcome "win"|"lose"
---@param buttons tiles.ButtonSpec[] the first stands out
---@return hotdeck.Animation board for the caller to update
function panels.ending(screen, outcome, buttons)
  local board = animation.new("assets/" .. outcome, { duration = BOARD_FRAME_TIME })
  local width, height = board:size()
  local function draw(x, y) board:draw(x, y, 0, art.PIXEL) end
  local column = { ui.object { draw, min_width = width * art.PIXEL, min_height = height * art.PIXEL }, gap = 14 }
  buttons[1].colour, buttons[1].font = palette.orange, lettering.large
  for index, button in ipairs(buttons) do column[index + 1] = widgets.button(button) end
  dialog(screen, ui.column(column))
  return board
end

---A few words below the header. With none, it takes them away.
---@param screen hotdeck.ui.Screen
---@param text? string
function panels.notice(screen, text)
  if not text then return screen:hide("notice") end
  screen:show("notice", ui.text { text, id = "notice", wrap = 420, align = "center", colour = palette.gold },
    { x = 15, y = 62 })
end

return panels
