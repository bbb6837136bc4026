-- Starts and resumes the player's games, and sees that each one leaves a replay.
local navigator = require "view.navigator"
local records = require "view.records"
local rules = require "hotdeck.rules"
local settings = require "view.settings"

local game = {}

---@type hotdeck.Player? the game whose replay has yet to be kept
local unkept
---@type tetris.Options
local latest = {}

---Keeps the game in play, once, as it ends or is left. One in which no piece was placed is not worth a file.
---@return tetris.Game?
---@return string? problem
function game.keep()
  local view = unkept and unkept:view()
  unkept = nil
  if not view or view.state.pieces == 0 and not view.result then return nil end
  return records.add(view, rules.record())
end

---Has a game that was kept be kept again when it next ends.
---@param me hotdeck.Player
function game.reopen(me) unkept = me end

local function refuse(title, why)
  navigator.go("title")
  navigator.open("message", title, (tostring(why):gsub("^view/game%.lua:%d+: ", ""))) -- the fault is not here
end

---@param options? tetris.Options those of the last game by default
---@param at_once? boolean with no countdown
function game.start(options, at_once)
  game.keep()
  latest = options or latest
  latest.das, latest.arr = settings.number("das"), settings.number("arr")
  local opened, me = pcall(rules.open, { options = latest })
  if not opened then return refuse("This game cannot start", me) end
  unkept = me
  navigator.go("play", me, at_once)
end

function game.resume()
  local saved = rules.saved()
  local me, why = rules.resume()
  if not me then return refuse("This game cannot go on", why) end
  unkept, latest = me, saved and saved.options or {}
  navigator.go("play", me)
end

function game.leave()
  game.keep()
  navigator.go("title")
end

return game
