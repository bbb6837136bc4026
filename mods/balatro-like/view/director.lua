-- Keeps the window in step with the rules: plays their events in order, then settles on the view they led to.
local assets = require "view.assets"
local board = require "view.board"
local cues = require "view.cues"
local effects = require "view.effects"
local events = require "hotdeck.events"
local faces = require "view.faces"
local palette = require "view.palette"
local profile = require "view.profile"
local run = require "view.run"
local selection = require "view.selection"
local stage = require "view.stage"

local director = {}

local HURRY = 5
local queue, shown = events.new(), run.shown
local latest, hurried
local before ---@type hotdeck.View? the table as the last action found it

local function show_counters(view)
  shown.score, shown.hands, shown.discards = view.state.score, view.state.hands, view.state.discards
end

local function announce_ending(view)
  if view.state.won and not run.view.state.won then
    assets.play("fanfare")
    effects.burst(palette.gold, stage.WIDTH * 0.2, stage.HEIGHT / 3, 60)
    effects.burst(palette.gold, stage.WIDTH * 0.8, stage.HEIGHT / 3, 60)
  elseif view.result and not run.view.result and view.phase ~= "won" then
    assets.play("lose")
  end
end

local function settle(view)
  announce_ending(view)
  run.view, run.stale = view, true
  board.sync(view)
  run.rolls:clear()
  show_counters(view)
  shown.dollars, shown.deck = view.state.dollars, #view:zone("deck")
end

-- A round or a pack must be on show before its cards are dealt.
local function opens_a_scene(event, view)
  return event.name == "round_started" and view.phase == "round"
    or event.name == "spawned" and event.to == "pack" and view.phase == "pack"
end

local function open_scene(view)
  run.view, run.stale, shown.deck = view, true, view.info.deck_size
  board.sync_stalls(view)
  show_counters(view)
  selection.inspect()
  if view.phase ~= "pack" then return end
  assets.play("tear")
  effects.burst(run.mood(), stage.MIDDLE, 340, 40)
end

-- A cue knows only once it has run how long it takes.
local function enqueue(event, listener)
  local cue, pause = cues[event.name], {}
  queue:add(function()
    pause.delay = cue and cue(event)
    listener(event)
  end)
  queue:add(pause)
end

---Starts to show a match.
---@param me hotdeck.Player
function director.begin(me)
  queue:clear()
  board.clear()
  effects.clear()
  me:events() -- the set-up is not animated
  latest, before, hurried = me:view(), nil, false
  run.me, run.view, run.busy, run.inspected = me, latest, false, nil
  faces.deck = run.chosen("deck")
  settle(latest)
  selection.refresh()
end

---Plays faster until the animation ends.
function director.hurry()
  hurried = run.busy
end

-- Drops what was being shown of a past that is gone. An action that is then played again starts from its own table.
local function rewind(view, again)
  queue:clear()
  effects.clear()
  if not again then before = nil end
  shown.chips, shown.mult, shown.hand, shown.note = 0, 0, "", ""
  run.view = before or view
  settle(run.view)
end

-- The events since the last that took the match back, and whether one did.
local function news()
  local told, undone = {}, false
  for _, event in ipairs(run.me:events()) do
    if event.name == "reloaded" then
      assets.forget_missing()
    elseif event.name == "undone" then
      told, undone = {}, true
    else
      told[#told + 1] = event
    end
  end
  return told, undone
end

-- Queues whatever has happened in the rules, whether or not this window asked for it.
local function catch_up(listener)
  local view, opened = run.me:view(), false
  if view == latest then return end
  local told, undone = news()
  if undone then
    rewind(view, #told > 0)
  elseif #told > 0 then
    before = latest
  end
  latest, run.busy = view, true
  if run.view.phase == "round" then shown.hands, shown.discards = view.state.hands, view.state.discards end
  for _, event in ipairs(told) do
    if not opened and opens_a_scene(event, view) then
      opened = true
      queue:add(function() open_scene(view) end)
    end
    enqueue(event, listener)
  end
  queue:add(function() settle(view) end)
end

---@param dt number
---@param listener fun(event: table) hears each event as it is shown
function director.update(dt, listener)
  catch_up(listener)
  queue.speed = profile.options.speed * (hurried and HURRY or 1)
  queue:update(dt)
  run.rolls:update(dt * queue.speed)
  if run.inspected and (run.view.prompt or not run.inspected.raised) then selection.inspect() end
  if run.busy and not queue:is_busy() then
    run.busy, hurried = false, false
    selection.refresh()
  end
  for name, zoom in pairs(run.pulse) do
    run.pulse[name] = profile.options.motion and math.max(1, zoom - dt * 2.2) or 1
  end
end

return director
