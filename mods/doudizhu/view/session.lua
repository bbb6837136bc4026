-- The match, and the seat from which it is seen. That may be any seat, a spectator's, or each of several in turn.
local locale = require "hotdeck.locale"
local rules = require "hotdeck.rules"

local T = locale.text

---@class view.Session
---@field players hotdeck.Player[] those at this keyboard
---@field me? hotdeck.Player the one at the bottom of the table; none at the title
---@field view hotdeck.View its latest, which the table may not show yet
---@field covered boolean its hand stays face down until it has the keyboard
local session = { players = {}, covered = false }

local NAMES = { locale.mark "Ming", locale.mark "Mei", locale.mark "Old Li" }

---@param players hotdeck.Player[] none to leave the table
function session.sit(players)
  session.players, session.me, session.covered = players, players[1], #players > 1
  if session.me then session.view = session.me:view() end
end

---Reads the latest view.
---@return table[] events that led to it
function session.poll()
  for _, player in ipairs(session.players) do
    if player ~= session.me then player:events() end
  end
  local events = session.me:events()
  session.view = session.me:view()
  return events
end

---Turns the table to whoever at this keyboard is to bid or play.
function session.follow_turn()
  local view = session.view
  if view.turn == view.seat or view.phase ~= "bidding" and view.phase ~= "playing" then return end
  for _, player in ipairs(session.players) do
    if player.seat == view.turn then session.me, session.view, session.covered = player, player:view(), true end
  end
end

---@return boolean
function session.sees_hand() return not (session.view.spectator or session.covered) end

---The seat of the one person who plays at this window, if there is just one.
---@return integer?
function session.own_seat()
  return #session.players == 1 and not session.view.spectator and session.view.seat or nil
end

---@param seat integer
---@return string
function session.name(seat)
  return seat == session.own_seat() and T "You" or rules.player_name(seat) or T(NAMES[seat])
end

return session
