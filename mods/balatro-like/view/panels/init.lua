-- Builds the interface from the view. It is built again when the view changes, never frame by frame.
local board = require "view.board"
local effects = require "view.effects"
local events = require "hotdeck.events"
local profile = require "view.profile"
local run = require "view.run"
local screen = require "view.screen"
local ui = require "hotdeck.ui"

local panels = {}

---@class view.Panel
---@field place? hotdeck.ui.Place
---@field build fun(view: hotdeck.View): hotdeck.ui.Node|false|nil, hotdeck.ui.Place? no node hides the panel
---@field slide? number how far below its place it comes in from

local result = require "view.panels.result"
local round = require "view.panels.round"
local shelf = require "view.panels.shelf"

---@type table<string, view.Panel>
local PANELS = {
  sidebar = require "view.panels.sidebar",
  jokers = shelf.jokers,
  consumables = shelf.consumables,
  inspector = shelf.inspector,
  blinds = require "view.panels.blinds",
  marquee = round.marquee,
  preview = round.preview,
  controls = round.controls,
  deck = round.deck,
  payout = require "view.panels.payout",
  shop = require "view.panels.shop",
  pack = require "view.panels.pack",
  prompt = require "view.panels.prompt",
  veil = result.veil,
  result = result.dialog,
  cards = { place = { z = board.Z }, build = function() return ui.object { board.draw } end },
  effects = { place = { z = 50 }, build = function() return ui.object { effects.draw } end },
}

local ORDER = {}
for name in pairs(PANELS) do ORDER[#ORDER + 1] = name end
table.sort(ORDER)

local slides, layers, offsets = events.new(), {}, {} -- an offset outlasts its layer, so a rebuild never jerks a slide

local function slide_in(panel)
  local offset = { dy = profile.options.motion and panel.slide or 0 }
  if offset.dy ~= 0 then
    slides:add { ease = offset, to = { dy = 0 }, duration = 0.3, curve = "back", blocking = false }
  end
  return offset
end

local function rebuild(name)
  local panel = PANELS[name]
  local root, place = panel.build(run.view)
  if not root then
    layers[name], offsets[name] = nil, nil
    return screen:hide(name)
  end
  layers[name], offsets[name] = screen:show(name, root, place or panel.place), offsets[name] or slide_in(panel)
end

-- A card that is new to its stall appears there, and one that was there already glides.
local function fill_slots(zone)
  for position, sprite in ipairs(board.zones[zone]) do
    local slot = screen:find(("slot_%s_%d"):format(zone, position))
    if slot then sprite.goal_x, sprite.goal_y = slot.x + slot.w / 2, slot.y + slot.h / 2 end
    if sprite.size == 0 then sprite.x, sprite.y = sprite.goal_x, sprite.goal_y end
  end
end

---@param dt number
function panels.update(dt)
  if run.stale then
    run.stale = false
    for _, name in ipairs(ORDER) do rebuild(name) end
    for zone in pairs(board.STALLS) do fill_slots(zone) end
  end
  slides:update(dt)
  for name, layer in pairs(layers) do layer.dy = offsets[name].dy end
end

---The buttons that can be reached, and whether a dialog covers everything else.
---@return hotdeck.ui.Node[] buttons
---@return boolean modal
function panels.buttons()
  local buttons = {}
  for _, name in ipairs(ORDER) do
    local layer = layers[name]
    if layer and layer.modal then return layer.buttons, true end
    for _, button in ipairs(layer and layer.buttons or {}) do buttons[#buttons + 1] = button end
  end
  return buttons, false
end

return panels
