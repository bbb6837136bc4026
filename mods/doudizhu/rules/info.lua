--- What a seat is shown beyond the public state: its own hand, and the table in words for text play.
local cards = require "rules.cards"
local hands = require "rules.hands"
local public = require "rules.public"

local function seat_line(game, seat, viewer, count)
  local state = game.state
  local bid, role = state.bids:sub(seat, seat), seat == state.landlord and "landlord" or "peasant"
  if state.landlord == 0 then role = bid == "-" and "yet to bid" or bid == "0" and "passed" or "bid " .. bid end
  local shown = state.outcome and count > 0 and " " .. cards.ranks(state.outcome.hands[seat]):reverse() or ""
  return ("seat %d%s: %s, %d card%s%s, score %d"):format(
    seat, seat == viewer and " (you)" or "", role, count, count == 1 and "" or "s", shown, game:counter("score", seat))
end

local function summary(game, viewer, pile)
  local state = game.state
  local lines = { ("Deal %d of %d, stake %d"):format(state.deal, state.deals, state.stake * 2 ^ state.bombs) }
  if state.bottom ~= "" then lines[1] = lines[1] .. ", bottom cards " .. cards.ranks(state.bottom):reverse() end
  for seat, count in ipairs(public.counts(state)) do lines[#lines + 1] = seat_line(game, seat, viewer, count) end
  if state.outcome then return table.concat(lines, "\n") end
  if state.to_beat ~= "" then
    lines[#lines + 1] = ("To beat: %s from seat %d"):format(state.to_beat, state.played_by)
  end
  if pile ~= "" then lines[#lines + 1] = "Your hand: " .. cards.ranks(pile):reverse() end
  return table.concat(lines, "\n")
end

---@param game hotdeck.Game
---@param seat? integer
---@return doudizhu.Info
return function(game, seat)
  local pile = hands.KEYS[seat] and game.state[hands.KEYS[seat]] or "" -- a spectator has no seat
  return { hand = cards.list(pile), summary = summary(game, seat, pile) }
end
