-- Builds the interface from the view. It is built again when the view changes, never frame by frame.
local board = require "view.board"
local effects = require "view.effects"
local events = require "hotdeck.events"
local run = require "view.run"
local screen = require "view.screen"
local ui = require "hotdeck.ui"

local panels = {}

---@class view.Panel
---@field place? hotdeck.ui.Place
---@field build fun(view: table): hotdeck.ui.Node|false|nil, hotdeck.ui.Place? no node hides the panel
---@field shown? fun(view: table) called once it is laid out
---@field slide? number how far below its place it comes in from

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
  controls = round.controls,
  deck = round.deck,
  payout = require "view.panels.payout",
  shop = require "view.panels.shop",
  prompt = require "view.panels.prompt",
  hands = require "view.panels.hands",
  result = require "view.panels.result",
  cards = { place = { z = board.Z }, build = function() return ui.object { board.draw } end },
  effects = { place = { z = 50 }, build = function() return ui.object { effects.draw } end },
}

local ORDER = {}
for name in pairs(PANELS) do ORDER[#ORDER + 1] = name end
table.sort(ORDER)

local slides, layers = events.new(), {}

local function rebuild(name)
  local panel = PANELS[name]
  local root, place = panel.build(run.view)
  if not root then
    layers[name] = nil
    return screen:hide(name)
  end
  local layer = screen:show(name, root, place or panel.place)
  layer.dy = layers[name] and layers[name].dy or panel.slide or 0
  layers[name] = layer
  if layer.dy ~= 0 then
    slides:add { ease = layer, to = { dy = 0 }, duration = 0.3, curve = "back", blocking = false }
  end
  if panel.shown then panel.shown(run.view) end
end

---@param dt number
function panels.update(dt)
  if run.stale then
    run.stale = false
    for _, name in ipairs(ORDER) do rebuild(name) end
  end
  slides:update(dt)
end

return panels
