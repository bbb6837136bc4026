-- The level editor's screen: app.show(editor, leave). Its draft outlasts a test, the menu and the window.
local Draft = require "view.editor.draft"
local Pen = require "view.editor.pen"
local app = require "view.app"
local dialogs = require "view.editor.dialogs"
local field = require "view.editor.field"
local layout = require "rules.layout"
local play = require "view.play"
local recovery = require "view.editor.recovery"
local rules = require "hotdeck.rules"
local saving = require "view.editor.saving"
local sounds = require "view.sounds"
local storage = require "view.editor.storage"
local toolbar = require "view.editor.toolbar"
local widgets = require "view.widgets"

---@class tiles.Editor: tiles.Screen
---@field pen tiles.Pen
local editor = {}

local KEYS = { e = "erase", x = "mirror", r = "reflect", t = "test", pageup = "up", pagedown = "down" }
local CONTROL_KEYS = { z = "undo", y = "redo", s = "save", o = "open" }
local RIGHT_BUTTON = 2
local NEWER_DRAFT = "A newer version of the game left this draft. It stays as it is, so save a level to keep your work."

local commands = {}
local leave, pointer
local shown, kept = {}, nil -- what the toolbar was built for, and the version that is on disk

local function checked()
  local level, why = editor.pen.draft:check()
  if level then return level end
  sounds.play("refuse")
  dialogs.tell("Not yet", #editor.pen.draft.now.tiles == 0 and "Place some tiles first." or "This level " .. why .. ".")
end

local function go_to_top() editor.pen.layer = math.max(editor.pen.draft:top_layer(), 1) end

---Opening is a step like any other, so undo brings back what was there.
local function open(me, listing)
  local level = listing and me:query("layout", listing.id)
  local version = Draft.version_of(level)
  if level then
    local is_own = listing.id:find(storage.ADD_ON .. ":", 1, true) == 1
    version.name, version.order = is_own and listing.name or "My " .. listing.name, is_own and listing.order or nil
  end
  editor.pen.draft:become(version)
  go_to_top()
end

function commands.layer(layer) editor.pen.layer = math.max(1, math.min(layer, layout.MOST_TILES - Pen.STACK_HEIGHT)) end
function commands.up() commands.layer(math.min(editor.pen.layer, editor.pen.draft:top_layer()) + 1) end
function commands.down() commands.layer(editor.pen.layer - 1) end
function commands.erase() editor.pen.erasing = not editor.pen.erasing end
function commands.mirror() editor.pen.mirroring = not editor.pen.mirroring end
function commands.reflect() editor.pen.draft:reflect(editor.pen.layer) end
function commands.undo() editor.pen.draft:undo() end
function commands.redo() editor.pen.draft:redo() end

function commands.brush()
  dialogs.brush(function(brush) editor.pen.brush, editor.pen.erasing = brush, false end)
end

function commands.deal()
  dialogs.deal(editor.pen.draft.now, function(changes) editor.pen.draft:set(changes) end)
end

function commands.open()
  local me = rules.open { save = false } -- only a match can be asked
  dialogs.open(me:query("levels") or {}, function(listing) open(me, listing) end)
end

function commands.test()
  local level, back = checked(), leave
  if level then
    app.show(play, { options = { draft = layout.encode(level) }, leave = function() app.show(editor, back) end })
  end
end

function commands.save()
  if checked() then saving.begin(editor.pen.draft) end
end

local function keep_draft()
  local draft = editor.pen.draft
  draft:finish()
  if draft.now ~= kept then recovery.keep(draft.now) end
  kept = draft.now
end

local function refresh_toolbar()
  local pen = editor.pen
  local wanted = { app.ui, pen.draft.now, pen.layer, pen.brush, pen.erasing, pen.mirroring }
  for index, part in ipairs(wanted) do
    if shown[index] ~= part then
      shown = wanted
      return toolbar.show(app.ui, pen, commands)
    end
  end
end

---@param on_leaving fun()
function editor.enter(on_leaving)
  if not editor.pen then
    local version, newer = recovery.restore()
    if newer then dialogs.tell("Not opened", NEWER_DRAFT, newer) end
    editor.pen = Pen.new(Draft.new(version))
    kept = editor.pen.draft.now
    go_to_top()
  end
  leave, pointer = on_leaving, nil
  editor.pen:lift()
  app.ui:show("header", widgets.header(function() return editor.pen.draft.now.name or "Editor" end, leave))
  refresh_toolbar()
end

function editor.update()
  if not editor.pen.stroke then keep_draft() end
  refresh_toolbar()
end

function editor.draw() field.draw(editor.pen, not dialogs.is_open() and pointer or nil) end

local function with_sound(change, ...)
  local before = editor.pen.draft.now
  change(editor.pen, ...)
  if editor.pen.draft.now ~= before then sounds.play("take") end
end

function editor.mousemoved(x, y)
  pointer = {}
  pointer.x, pointer.y = field.to_units(editor.pen.draft, x, y)
  with_sound(Pen.move, pointer.x, pointer.y)
end

function editor.mousepressed(_, _, button)
  if button <= RIGHT_BUTTON then with_sound(Pen.press, pointer.x, pointer.y, button == RIGHT_BUTTON) end
end

function editor.mousereleased() editor.pen:lift() end

local function run(command)
  if not command or dialogs.is_open() then return end
  editor.pen:lift()
  commands[command]()
end

function editor.wheelmoved(_, y) run(y > 0 and "up" or y < 0 and "down") end

function editor.keypressed(key)
  if key == "escape" then return (dialogs.is_open() and dialogs.close or leave)() end
  local confirm = (key == "return" or key == "kpenter") and app.ui:find("confirm")
  if confirm and confirm.enabled then return confirm.callback() end
  if not love.keyboard.isDown("lctrl", "rctrl", "lgui", "rgui") then return run(KEYS[key]) end
  run(key == "z" and love.keyboard.isDown("lshift", "rshift") and "redo" or CONTROL_KEYS[key])
end

return editor
