-- Shows the machine's state and overlays as layers of one screen, and gives the input to the one on top.
local assets = require "view.assets"
local events = require "hotdeck.events"
local hint = require "view.screens.hint"
local input = require "view.input"
local kit = require "view.screens.kit"
local machine = require "view.machine"
local palette = require "view.palette"
local profile = require "view.profile"
local session = require "view.session"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

---@class view.Screen
---@field build fun(): hotdeck.ui.Node, hotdeck.ui.Place? it is built again whenever anything may have changed
---@field enter? fun() called as it opens
---@field update? fun(dt: number) called while it is on top
---@field focus? string the id of the button that starts with the focus
---@field commands? table<string, fun()> `back` closes an overlay, unless it is given here
---@field behind? fun() draws what lies behind it, in place of an overlay's veil

---@type table<string, view.Screen>
local SCREENS = {
  splash = require "view.screens.splash",
  menu = require "view.screens.menu",
  new_run = require "view.screens.new_run",
  pause = require "view.screens.pause",
  run_info = require "view.screens.run_info",
  deck = require "view.screens.deck",
  collection = require "view.screens.collection",
  options = require "view.screens.options",
  picker = require "view.screens.picker",
  hint = hint,
  question = require "view.screens.question",
  keyboard = require "view.screens.keyboard",
}
local CENTRED = { x = stage.WIDTH / 2, y = stage.HEIGHT / 2, anchor = { 0.5, 0.5 } }
local AS_KEYS = { up = "up", down = "down", left = "left", right = "right", confirm = "return", primary = "return" }
local SLIDE, SLIDE_TIME, FADE_TIME = 36, 0.25, 0.4

local screens = {}

local screen, motion = kit.screen, events.new()
local shown = {} ---@type { name: string, layer: hotdeck.ui.Layer?, focus: string?, rise: number }[] lowest first
local curtain, scene, view, focused = { alpha = 0 }, nil, nil, nil

local function veil() kit.cover(palette.veil) end

local function build(depth)
  local entry = shown[depth]
  local definition = SCREENS[entry.name]
  local root, place = definition.build()
  place = place or CENTRED
  screen:show("behind " .. depth, ui.object { definition.behind or veil }, { z = 2 * depth })
  entry.layer = screen:show("screen " .. depth, root, {
    x = place.x, y = place.y, anchor = place.anchor, z = 2 * depth + 1, modal = true,
  })
  entry.layer.dy = entry.rise
end

local function push(name)
  local entry, definition = { name = name, rise = 0 }, SCREENS[name]
  if shown[#shown] and screen.focused then shown[#shown].focus = screen.focused.id end
  if definition.enter then definition.enter() end
  if profile.options.motion then
    entry.rise = SLIDE
    motion:add { ease = entry, to = { rise = 0 }, duration = SLIDE_TIME, curve = "back", blocking = false }
  end
  shown[#shown + 1], entry.focus, kit.stale = entry, definition.focus, true
end

local function pop()
  screen:hide("behind " .. #shown)
  screen:hide("screen " .. #shown)
  shown[#shown], kit.stale = nil, true
end

local function fade_in_a_new_scene()
  local now = machine.in_run() and session.me or machine.state == "splash"
  if now == scene then return end
  scene, curtain.alpha = now, 1
  motion:add { ease = curtain, to = { alpha = 0 }, duration = FADE_TIME, curve = "linear", blocking = false }
end

local function take_focus()
  if #shown > 0 and not screen.focused then screen:focus(shown[#shown].focus) end
  focused = screen.focused and screen.focused.id
end

-- Called after each input too, so that a second one in the same frame never works a screen that has gone.
local function follow_machine()
  local wanted, kept = { unpack(machine.overlays) }, 0
  if not machine.in_run() then table.insert(wanted, 1, machine.state) end
  while shown[kept + 1] and shown[kept + 1].name == wanted[kept + 1] do kept = kept + 1 end
  while #shown > kept do pop() end
  for depth = kept + 1, #wanted do push(wanted[depth]) end
  fade_in_a_new_scene()
  if not kit.stale and view == session.me:view() then return end
  kit.stale, view = false, session.me:view()
  for depth = 1, #shown do build(depth) end
  if input.device ~= "mouse" then take_focus() end
end

---Whether a screen has the input, and not the table.
---@return boolean
function screens.is_open()
  return not machine.in_run() or #machine.overlays > 0
end

function screens.refresh()
  kit.stale = true
end

---@param dt number
function screens.update(dt)
  follow_machine()
  local top = SCREENS[machine.top()]
  if top and top.update then top.update(dt) end
  motion:update(dt)
  follow_machine()
  hint.show_task()
  for _, entry in ipairs(shown) do entry.layer.dy = entry.rise end
  screen:update()
end

function screens.draw()
  screen:draw()
  if curtain.alpha > 0 then kit.cover(palette.night, curtain.alpha) end
end

local function steer(key)
  local is_first = not screen.focused -- so the first arrow only shows where the focus is
  take_focus()
  if is_first and key ~= "return" then return end
  screen:keypressed(key, love.keyboard.isDown("lshift", "rshift"))
  if not kit.stale and screen.focused and screen.focused.id ~= focused then assets.play("select", 1.3) end
end

---@param command string? of view.input
---@param key string?
function screens.command(command, key)
  follow_machine()
  local commands = SCREENS[machine.top()].commands or {}
  if screen:field() and key and (#key == 1 or key == "space" or key == "backspace") then
    screen:keypressed(key) -- it is being typed, so it is no command
  elseif commands[command] or commands.any then
    kit.act(commands[command] or commands.any)()
  elseif command == "back" or command == machine.top() then
    kit.act(machine.close)()
  elseif AS_KEYS[command] or key == "tab" then
    steer(AS_KEYS[command] or key)
  end
  follow_machine()
end

---@param text string
function screens.typed(text)
  screen:textinput(text)
  follow_machine()
end

function screens.moved(x, y)
  screen:mousemoved(x, y)
end

function screens.pressed(x, y, button)
  follow_machine()
  if button == 2 or machine.state == "splash" then return screens.command("back") end
  if button == 1 then screen:mousepressed(x, y) end
end

function screens.released(x, y, button)
  if button == 1 then screen:mousereleased(x, y) end
  follow_machine()
end

return screens
