-- The panel at the end of a deal: who won, how it was scored, and the running scores.
local art = require "view.art"
local kit = require "view.kit"
local locale = require "hotdeck.locale"
local look = require "view.look"
local moves = require "view.moves"
local seats = require "view.seats"
local session = require "view.session"
local shown = require "view.shown"
local ui = require "hotdeck.ui"

local T = locale.text

local result = {}

local FIGURE, CAPTION = look.font(30), look.font(15)
local WELL, OWN_ROW = { 0, 0, 0, 0.3 }, { 1, 0.82, 0.36, 0.14 }

local function caption(text, width, align)
  return ui.text { text, font = CAPTION, colour = look.muted, fit = width, align = align or "center" }
end

local function factor(label, figure, colour)
  return ui.column {
    caption(label, 96), ui.text { figure, font = FIGURE, colour = colour, align = "center" },
    colour = WELL, padding = { 7, 2 }, grow = 1,
  }
end

local function working(now)
  local spring = now.outcome.spring
  return ui.row {
    factor(T "Bid", tostring(now.stake)),
    factor(T("Bombs: {count}", { count = now.bombs }), "×" .. 2 ^ now.bombs, now.bombs == 0 and look.muted or nil),
    factor(spring == "anti-spring" and T "Anti-spring" or spring and T "Spring" or T "No spring",
      "×" .. shown.multiplier() / 2 ^ now.bombs, spring and look.pink or look.muted),
    factor(T "Each peasant", "= " .. now.outcome.unit, look.gold),
    gap = 6,
  }
end

local function score(value)
  local text, colour = seats.signed(value)
  return ui.text { text, colour = colour, fit = 80, align = "end" }
end

local function scores(now)
  local rows = {
    ui.row { caption(T "This deal", 80, "end"), caption(T "Total", 80, "end"), justify = "end", padding = { 0, 12 } },
  }
  for number, seat in ipairs(now.seats) do
    local function portrait(x, y, _, h) art.portrait(number, seat.role, x + 18, y + h / 2, 0.34) end
    rows[#rows + 1] = ui.row {
      ui.object { portrait, min_width = 48, min_height = 36 },
      ui.text { session.name(number), font = kit.small, fit = 100, grow = 1 },
      caption(seats.role_name(seat.role), 90, "start"), score(now.outcome.changes[number]), score(seat.score),
      colour = number == session.own_seat() and OWN_ROW or nil, padding = { 2, 12 },
    }
  end
  return ui.column(rows)
end

local function match_verdict(winners)
  if #winners == 0 or #winners == #shown.now.seats then return T "The match is a draw" end
  local first, second = session.name(winners[1]), winners[2] and session.name(winners[2])
  if second then return T("{first} and {second} share the match", { first = first, second = second }) end
  return winners[1] == session.own_seat() and T "You win the match" or T("{name} wins the match", { name = first })
end

local function note(text, colour)
  return ui.text { text, font = kit.small, colour = colour or look.muted, fit = 400, align = "center" }
end

local function way_on(leaving)
  local view = session.view
  if view:can "ready" then return kit.button("ready", T "Next deal", moves.ready, look.amber) end
  if not view.result then return note(T "Waiting for the next deal") end
  return ui.row { justify = "center", gap = 14, unpack(leaving) }
end

---@param leaving hotdeck.ui.Node[] the buttons for when the match is over
---@return hotdeck.ui.Node?
function result.build(leaving)
  local now, own, ended = shown.now, session.own_seat(), session.view.result
  if not now.outcome then return nil end
  local winner = now.outcome.winner == "landlord" and T "The landlord wins" or T "The peasants win"
  local lost = own and now.outcome.changes[own] < 0
  return kit.dialog(lost and T "Defeat" or own and T "Victory" or winner, lost and look.muted or look.gold, {
    own ~= nil and note(winner), working(now), scores(now),
    ended ~= nil and now.deals > 1 and note(match_verdict(ended.winners), look.gold), way_on(leaving),
  })
end

return result
