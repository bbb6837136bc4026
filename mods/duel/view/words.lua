-- The log's lines, where the duel has better words than the stock ones.
local QUIET = { guard = true, doom = true, charge = true } -- tokens that the cards show well enough

local function moved(event, duel)
  local card = event.card
  if event.from == "hand" and event.to == "board" then
    local who = duel:seat_name(event.from_seat)
    local verb = (card.hidden or card.face_down) and "set" or card.type == "spell" and "cast" or "play"
    return ("%s %s%s %s"):format(who, verb, who == "You" and "" or "s", card.name or "a trap")
  elseif event.from == "board" and event.to == "discard" then
    return card.type == "creature" and card.name .. " dies"
  end
end

---@param event table
---@param duel hotdeck.ui.Table
---@return string|false|nil
return function(event, duel)
  if event.name == "moved" then
    if event.from == "deck" and event.to == "hand" then return false end
    return moved(event, duel)
  elseif event.name == "spawned" and event.to == "weather" then
    return "The weather turns: " .. event.card.name
  elseif event.name == "destroyed" and event.from == "weather" or QUIET[event.token_name] then
    return false
  end
end
