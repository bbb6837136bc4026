-- How each of the rules' events looks and sounds. A cue returns the seconds to wait before the next one.
local assets = require "view.assets"
local board = require "view.board"
local effects = require "view.effects"
local faces = require "view.faces"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"

---@type table<string, fun(event: table): number?>
local cues = {}

local BEAT, QUICKEST_BEAT, BEAT_DECAY = 0.42, 0.07, 0.95 -- a long combo gathers pace
local MARQUEE_Y = 236
local shown = run.shown
local beats = 0

local function roll(counter, value, duration)
  run.rolls:add { ease = shown, to = { [counter] = value }, duration = duration, blocking = false }
  run.pulse[counter] = 1.35
end

local function beat(sound)
  assets.play(sound, 2 ^ (math.min(beats, 24) / 24))
  beats = beats + 1
  return math.max(QUICKEST_BEAT, BEAT * BEAT_DECAY ^ beats)
end

-- Makes a card jump and speak. With no card on show, the marquee speaks instead.
local function speak(card, text, colour)
  local sprite = board.find(card)
  if not sprite then return effects.label(text, colour, stage.MIDDLE, MARQUEE_Y + 56) end
  local side = sprite.goal_y < MARQUEE_Y and 1 or -1
  sprite:show(card)
  sprite:jump()
  effects.label(text, colour, sprite.goal_x, sprite.goal_y + side * (faces.HEIGHT / 2 + 16))
  effects.burst(palette.gold, sprite.x, sprite.y, 5)
end

function cues.moved(event)
  if not event.card.id or event.from == event.to or event.to == "shop" then return nil end
  local sprite = board.find(event.card)
  if board.zones[event.to] then
    board.put(event.card, event.to)
  elseif sprite then
    board.remove(sprite)
  else
    return nil
  end
  if event.from == "deck" then shown.deck = shown.deck - 1 end
  assets.play("deal", 0.9 + 0.3 * love.math.random())
  return 0.055
end

function cues.spawned(event)
  if not event.card.id or not board.ROWS[event.to] then return nil end
  board.put(event.card, event.to)
  assets.play("note")
  return 0.2
end

function cues.destroyed(event)
  local sprite = board.find(event.card)
  if not sprite or event.from == "shop" then return nil end
  effects.burst(palette.cream, sprite.x, sprite.y, 18)
  board.remove(sprite, true)
  assets.play(event.card.kind == "card" and "shatter" or "deal")
  return 0.2
end

function cues.hand_played(event)
  beats = 0
  shown.hand, shown.note, shown.refused = event.hand, "Level " .. event.level, nil
  shown.chips, shown.mult, run.pulse.hand = event.chips, event.mult, 1.25
  local scoring = {}
  for _, id in ipairs(event.scoring) do scoring[id] = true end
  for _, sprite in ipairs(board.zones.played) do
    sprite.dimmed = not scoring[sprite.card.id]
    board.raise(sprite, not sprite.dimmed)
  end
  return 0.5
end

function cues.scored(event)
  if event.add_chips then
    speak(event.card, format.signed(event.add_chips), palette.blue)
    shown.chips, run.pulse.chips = event.chips, 1.35
    return beat("chips")
  end
  local amount = event.times_mult and "×" .. format.number(event.times_mult) or format.signed(event.add_mult)
  speak(event.card, amount .. " Mult", palette.red)
  shown.mult, run.pulse.mult = event.mult, event.times_mult and 1.6 or 1.35
  return beat(event.times_mult and "times" or "mult")
end

function cues.note(event)
  speak(event.card, event.text, palette.badges.tarot)
  return beat("note")
end

function cues.paid(event)
  roll("dollars", event.dollars, 0.25)
  assets.play("coin", event.amount < 0 and 0.8 or 1)
  if not board.find(event.card) then return 0.25 end
  speak(event.card, (event.amount > 0 and "+" or "") .. format.dollars(event.amount), palette.amber)
  return 0.3
end

function cues.hand_finished(event)
  local reached = event.score >= run.view.info.target
  shown.hand, shown.note, run.pulse.hand = format.signed(event.points), shown.hand, 1.6
  effects.burst(palette.gold, stage.MIDDLE - 150, MARQUEE_Y, reached and 50 or 14)
  assets.play("total", reached and 1.19 or 1)
  roll("score", event.score, 0.7)
  return 1
end

function cues.levelled(event)
  effects.label(("%s is now level %d"):format(event.hand, event.level), palette.badges.planet, stage.MIDDLE, 190, 1.6)
  effects.burst(palette.chips, stage.MIDDLE, 190, 24)
  assets.play("level")
  return 0.4
end

function cues.round_won()
  assets.play("win")
  return 0.3
end

return cues
