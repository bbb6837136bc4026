-- Which sound goes with what happens. The files come from tools/assets.
local sound = require "hotdeck.sound"

local sounds = {}

local announced

local function sound_of(event)
  if event.name == "moved" then
    if event.to == "board" then return event.card.type == "spell" and "cast" or "summon" end
    return event.to == "hand" and "draw" or event.card.type == "creature" and "fall"
  elseif event.name == "card_token_modified" and event.token_name == "wound" then
    return event.new_count > event.previous_count and "hit" or "heal"
  end
  return event.name == "undone" and "draw"
end

---@param event table
function sounds.hear(event)
  local name = sound_of(event)
  if name then sound.play(name) end
end

---Announces a player's turn, or the result, once.
---@param view hotdeck.View
---@param both boolean whether both seats are played here
function sounds.follow(view, both)
  local function is_here(seat) return seat and (both or view.spectator or seat == view.seat) end
  local outcome = view.result and (is_here(view.result.winners[1]) and "win" or "lose")
  local news = outcome or view.turn
  if news ~= announced and (outcome or is_here(view.turn)) then sound.play(outcome or "turn") end
  announced = news
end

return sounds
