-- The duel's window: the stock table, with a layout, a look and a start screen.
local rules = require "hotdeck.rules"
local sounds = require "view.sounds"
local title = require "view.title"
local ui = require "hotdeck.ui"
local vitals = require "view.vitals"

local duel, players, started

local function start(count)
  if count ~= #players then players = { rules.open { players = count } } end
  started = true
  duel:sit(unpack(players))
end

local function continue()
  local resumed = { rules.resume() }
  if resumed[1] then players, started = resumed, true end -- otherwise the runner has said why not
  duel:sit(unpack(players))
end

local function play_again()
  players, started = { rules.open {} }, rules.players_chosen
  duel:sit(unpack(players))
end

local function seat_name(seat, view)
  if players[2] then return "Player " .. seat end
  return rules.player_name(seat) or seat == view.seat and not view.spectator and "You" or "Bot"
end

local function on_view(view)
  if not started and #players == 1 then -- two have chosen already
    return title.show(duel, start, rules.saved() and continue)
  end
  vitals.show(view, duel)
  sounds.follow(view, #players > 1)
end

function love.load()
  players, started = { rules.open() }, rules.continuing or rules.players_chosen
  duel = ui.table {
    player = players, skin = require "view.skin", places = require "view.places", counters = false,
    log = { x = 1070, y = 12, w = 194, h = 302 }, describe = require "view.words",
    seat_name = seat_name, on_view = on_view, on_event = sounds.hear, again = play_again,
  }:attach()
end
