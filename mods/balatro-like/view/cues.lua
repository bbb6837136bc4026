-- How each of the rules' events looks and sounds. A cue returns the seconds to wait before the next one.
local assets = require "view.assets"
local board = require "view.board"
local effects = require "view.effects"
local format = require "view.format"
local huge = require "rules.huge"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"

local T = locale.text

---@type table<string, fun(event: table): number?>
local cues = {}

local BEAT, GATHERING = 0.42, 9 -- a long combo gathers pace: it has doubled after so many beats
local MARQUEE_Y = 236
local BLIND = { x = 142, y = 112 }
local BOUND_FOR = { deck = board.DECK, spent = { x = stage.WIDTH + 60, y = 380 }, vouchers = { x = 70, y = 670 } }
local shown = run.shown
local beats = 0

local function roll(counter, value, duration)
  run.pulse[counter] = 1.35
  if type(value) == "number" and type(shown[counter]) == "number" then
    return run.rolls:add { ease = shown, to = { [counter] = value }, duration = duration, blocking = false }
  end
  run.rolls:finish()
  shown[counter] = value -- too huge to count up to
end

local function beat(sound)
  assets.play(sound, 2 ^ (math.min(beats, 24) / 24))
  beats = beats + 1
  return BEAT / (1 + (beats / GATHERING) ^ 1.3)
end

-- Makes a card jump and speak. For one that is not on show, the blind's plate or the marquee speaks.
local function speak(card, text, colour)
  local sprite = board.find(card)
  if card and card.kind == "boss" then return effects.label(text, colour, BLIND.x, BLIND.y, 1.4) end
  if not sprite then return effects.label(text, colour, stage.MIDDLE, MARQUEE_Y + 52) end
  local area = sprite:area()
  sprite:show(card)
  sprite:jump()
  effects.label(text, colour, sprite.goal_x, area.y < MARQUEE_Y and area.y + area.h + 16 or area.y - 16)
  effects.burst(palette.gold, sprite.x, sprite.y, 5)
end

function cues.moved(event)
  if event.from == event.to or board.STALLS[event.to] then return nil end
  local sprite = board.find_leaver(event.card, event.from)
  if sprite and not event.card.hidden then sprite:show(event.card) end
  if not board.ROWS[event.to] then
    if not sprite then return nil end
    board.remove(sprite, BOUND_FOR[event.to])
  elseif sprite then
    board.put(sprite, event.to)
  else
    board.add(event.card, event.to)
  end
  if event.from == "deck" then shown.deck = shown.deck - 1 end
  local special = ({ in_use = "magic", tags = "stamp", vouchers = "stamp" })[event.to]
  assets.play(special or "deal", special and 1 or 0.9 + 0.3 * love.math.random())
  return special and 0.4 or 0.055
end

function cues.spawned(event)
  if not board.ROWS[event.to] then return nil end
  board.add(event.card, event.to):jump()
  assets.play("note")
  return event.to == "in_use" and 0.5 or 0.25
end

function cues.destroyed(event)
  local sprite = board.find_leaver(event.card, event.from)
  if not sprite then return nil end
  board.remove(sprite)
  if board.STALLS[event.from] then return nil end
  effects.burst(palette.badges[sprite.card.kind] or palette.cream, sprite.x, sprite.y, 18)
  assets.play(sprite.card.kind == "card" and "shatter" or "deal")
  return 0.2
end

function cues.altered(event)
  local sprite = board.find(event.card)
  if not sprite then return nil end
  sprite:show(event.card)
  sprite:jump()
  effects.burst(palette.badges.tarot, sprite.x, sprite.y, 8)
  assets.play("flip", 0.9 + 0.3 * love.math.random())
  return 0.22
end

function cues.round_started()
  beats = 0
  if not run.blind().boss then return assets.play("shuffle") end
  assets.play("gong")
  return 0.4
end

function cues.hand_played(event)
  beats = 0
  shown.hand, shown.note = format.hand(event.key, event.hand), T("Level {level}", event)
  shown.chips, shown.mult, shown.refused, shown.preview, run.pulse.hand = event.chips, event.mult, nil, nil, 1.25
  local scoring = {}
  for _, id in ipairs(event.scoring) do scoring[id] = true end
  for _, sprite in ipairs(board.zones.played) do
    sprite.dimmed = not scoring[sprite.card.id]
    board.raise(sprite, not sprite.dimmed)
  end
  return 0.5
end

function cues.scored(event)
  shown.chips, shown.mult = event.chips, event.mult
  if event.add_chips then
    run.pulse.chips = 1.35
    speak(event.card, format.signed(event.add_chips), palette.blue)
    return beat("chips")
  elseif event.add_mult then
    run.pulse.mult = 1.35
    speak(event.card, T("{amount} Mult", { amount = format.signed(event.add_mult) }), palette.red)
    return beat("mult")
  elseif event.times_mult then
    run.pulse.mult = 1.6
    speak(event.card, T("{amount} Mult", { amount = "×" .. format.number(event.times_mult) }), palette.red)
    return beat("times")
  end
  run.pulse.chips, run.pulse.mult = 1.6, 1.6
  speak(event.card, format.number(event.chips) .. " × " .. format.number(event.mult), palette.badges.tarot)
  return beat("times") + 0.4
end

function cues.note(event)
  speak(event.card, event.phrase and T(event.phrase, event.values) or locale.relay(event.text), palette.badges.tarot)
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
  local reached = huge.at_least(event.score, run.view.info.target)
  shown.hand, shown.note, shown.preview, run.pulse.hand = format.signed(event.points), shown.hand, nil, 1.6
  effects.burst(palette.gold, stage.MIDDLE - 150, MARQUEE_Y, reached and 50 or 14)
  assets.play("total", reached and 1.19 or 1)
  roll("score", event.score, 0.7)
  beats = 0
  return 1
end

function cues.levelled(event)
  local text = T("{hand} is now level {level}", { hand = format.hand(event.key, event.hand), level = event.level })
  effects.label(text, palette.badges.planet, stage.MIDDLE, 188, 1.6)
  effects.burst(palette.chips, stage.MIDDLE, 188, 24)
  assets.play("level")
  return 0.4
end

function cues.round_won(event)
  assets.play("win")
  if not event.saved then return 0.3 end
  effects.label(T "You are let off", palette.green, stage.MIDDLE, 380, 1.6)
  return 1
end

return cues
