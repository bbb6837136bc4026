-- Keeps the window in step with the rules: plays their events in order, then settles on the view they led to.
local assets = require "view.assets"
local board = require "view.board"
local cues = require "view.cues"
local effects = require "view.effects"
local events = require "hotdeck.events"
local palette = require "view.palette"
local run = require "view.run"
local selection = require "view.selection"
local stage = require "view.stage"

local director = {}

local HURRY = 5
local queue, shown = events.new(), run.shown
local latest

local function show_counters(view)
  run.rolls:clear()
  shown.score, shown.dollars = view.state.score, view.state.dollars
  shown.hands, shown.discards, shown.deck = view.state.hands, view.state.discards, #view:zone("deck")
end

local function announce(result)
  if not result.winners[1] then return assets.play("lose") end
  assets.play("win")
  effects.burst(palette.gold, stage.WIDTH * 0.3, stage.HEIGHT / 3, 60)
  effects.burst(palette.gold, stage.WIDTH * 0.7, stage.HEIGHT / 3, 60)
end

local function settle(view)
  if view.result and not run.view.result then announce(view.result) end
  run.view, run.stale = view, true
  board.sync(view)
  show_counters(view)
  if run.inspected and not run.inspected.zone then selection.inspect() end
end

-- A cue knows only once it has run how long it takes.
local function enqueue(cue, event)
  local pause = {}
  queue:add(function() pause.delay = cue(event) end)
  queue:add(pause)
end

-- Some of the new view cannot wait for the end of the animation.
local function anticipate(view)
  if view.phase == "round" and run.view.phase ~= "round" then -- cards are about to be dealt onto the table
    run.view, run.stale = view, true
    show_counters(view)
    shown.deck = view.info.deck_size
  elseif run.view.phase == "round" then
    shown.hands, shown.discards = view.state.hands, view.state.discards
  end
end

---Starts to show a new match.
---@param me table
function director.begin(me)
  queue:clear()
  board.clear()
  me:events() -- the set-up is not animated
  latest = me:view()
  run.me, run.view, run.busy, run.inspected, run.show_hands = me, latest, false, nil, false
  settle(latest)
  selection.refresh()
end

---Plays faster until the animation ends.
function director.hurry()
  if run.busy then queue.speed = HURRY end
end

---Queues whatever has happened in the rules since the last call, whether or not this window asked for it.
function director.catch_up()
  local view = run.me:view()
  if view == latest then return end
  latest, run.busy = view, true
  anticipate(view)
  for _, event in ipairs(run.me:events()) do
    if event.name == "reloaded" then assets.forget_missing() end
    if cues[event.name] then enqueue(cues[event.name], event) end
  end
  queue:add(function() settle(view) end)
end

---@param dt number
function director.update(dt)
  director.catch_up()
  queue:update(dt)
  run.rolls:update(dt * queue.speed)
  if run.busy and not queue:is_busy() then
    run.busy, queue.speed = false, 1
    selection.refresh()
  end
  for name, zoom in pairs(run.pulse) do run.pulse[name] = math.max(1, zoom - dt * 2.2) end
end

return director
