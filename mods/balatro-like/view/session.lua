-- The match behind the window: a run, the tutorial, the sandbox, or between runs an idle one that knows the cards.
local machine = require "view.machine"
local play = require "view.play"
local records = require "view.records"
local rules = require "hotdeck.rules"

---@class view.Session
---@field me hotdeck.Player
---@field mode "idle"|"run"|"tutorial"|"sandbox"
local session = { mode = "idle" }

local catalogue, catalogued = {}, nil

local function enter(me, mode)
  session.me, session.mode = me, me:view().info.sandbox and "sandbox" or mode
  play.begin(me)
  machine.go(play.state())
end

---Starts a match. Only a run is saved, and only a run counts.
---@param mode "run"|"tutorial"|"sandbox"
---@param options? table<string, any> of the rules
---@param seed? string by default a random one
function session.start(mode, options, seed)
  enter(rules.open { seed = seed, options = options, save = mode == "run" }, mode)
  if session.mode == "run" then records.begin(session.me:view()) end
end

---Takes up the saved run.
---@return string? why it cannot be
function session.resume()
  local me, why = rules.resume()
  if not me then return why --[[@as string]] end
  enter(me, "run")
  records.resume(me:view())
end

---Puts away any run, which has been saved as it went.
function session.idle()
  session.update()
  session.me, session.mode = rules.open { save = false }, "idle"
end

---@param state "menu"|"new_run"
function session.leave(state)
  session.idle()
  machine.go(state)
end

function session.update()
  if session.mode == "run" then records.observe(session.me:view()) end
  if machine.in_run() and play.state() ~= machine.state then machine.follow(play.state()) end
end

local RARITIES = { common = 1, uncommon = 2, rare = 3, legendary = 4 }

local function place_of(card)
  return RARITIES[card.rarity] or card.level or card.order or card.rank and -card.rank or 0
end

local function comes_first(a, b)
  if place_of(a) ~= place_of(b) then return place_of(a) < place_of(b) end
  return a.definition < b.definition
end

---Every definition of a kind as a card, with those of add-ons.
---@param kind string
---@return hotdeck.Card[]
function session.catalogue(kind)
  local view = session.me:view()
  if view ~= catalogued then catalogue, catalogued = {}, view end -- a reload makes a new view too
  if not catalogue[kind] then
    catalogue[kind] = { unpack(session.me:query("catalogue", kind) or {}) }
    table.sort(catalogue[kind], comes_first)
  end
  return catalogue[kind]
end

return session
