-- The table: a match being played or watched.
local buttons = require "view.buttons"
local effects = require "view.effects"
local keys = require "view.keys"
local kit = require "view.kit"
local layout = require "view.layout"
local locale = require "hotdeck.locale"
local look = require "view.look"
local moves = require "view.moves"
local pace = require "view.pace"
local panels = require "view.panels"
local result = require "view.result"
local rules = require "hotdeck.rules"
local seats = require "view.seats"
local selection = require "view.selection"
local session = require "view.session"
local shown = require "view.shown"
local sprites = require "view.sprites"
local story = require "view.story"
local ui = require "hotdeck.ui"

local T = locale.text

local play = {}

local in_menu, was_told = false, false

local function show_menu(open)
  in_menu = open
  kit.refresh()
end

---Sits down at a match, wherever it has got to.
---@param players hotdeck.Player[]
function play.sit(players)
  session.sit(players)
  story.reset()
  selection.clear()
  sprites.clear()
  effects.clear()
  show_menu(false)
end

---Starts a match, or takes the one that the command line has chosen.
---@param options? { deals: integer }
function play.start(options) play.sit { rules.open { options = options } } end

local function again() play.start { deals = shown.now.deals } end

local function leave()
  pace.hold()
  session.sit {}
end

local function leave_button()
  if rules.from_command_line then return kit.button("quit", T "Quit", love.event.quit, look.blue) end
  return kit.button("leave", T "Main menu", leave, look.blue)
end

local function menu()
  local resume = kit.button("resume", T "Back to the table", function() show_menu(false) end, look.amber)
  return kit.dialog(T "Controls", look.gold, {
    keys.legend(), ui.row { leave_button(), resume, justify = "center", gap = 14 },
  })
end

---@return view.Layers
function play.layers()
  local corner = kit.corner(kit.button("menu", T "Menu", function() show_menu(true) end))
  if in_menu then return { corner = corner, menu = menu() } end
  if not story.is_told() then return { corner = corner } end
  local leaving = { leave_button(), kit.button("again", T "Play again", again, look.amber) }
  return { corner = corner, buttons = buttons.build(), result = result.build(leaving) }
end

---@param dt number
function play.update(dt)
  local arrived = story.update(dt)
  if arrived then moves.begin_turn() end
  if arrived or was_told ~= story.is_told() then kit.refresh() end
  was_told = story.is_told()
  pace.update(was_told and not in_menu)
  layout.update(dt)
  effects.update(dt)
end

function play.draw()
  love.graphics.push()
  effects.shake()
  panels.draw()
  seats.draw()
  sprites.draw()
  love.graphics.pop()
  effects.draw()
  panels.draw_waiting()
end

---@param key string
function play.keypressed(key)
  if key == "escape" then
    show_menu(not in_menu)
  elseif in_menu then
    kit.keypressed(key, "resume")
  elseif shown.now.phase == "dealing" then
    story.skip()
  else
    keys.press(key)
  end
end

---@param x number
---@param y number
---@param button integer
function play.mousepressed(x, y, button)
  if shown.now.phase == "dealing" then
    story.skip()
  elseif button == 1 then
    selection.press(x, y)
  else
    selection.clear()
  end
end

play.mousemoved, play.mousereleased = selection.drag, selection.release

return play
