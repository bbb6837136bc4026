-- The strip along the top: the deal, the bid and the multiplier. It also says when the match waits or is only watched.
local locale = require "hotdeck.locale"
local look = require "view.look"
local places = require "view.places"
local room = require "view.room"
local session = require "view.session"
local shown = require "view.shown"

local T = locale.text

local panels = {}

local APART = 156

local function draw_figure(label, figure, x, colour)
  look.ink(look.muted)
  look.write(label, x, places.bottom.y - 22, 16, 108)
  look.ink(colour)
  look.write(figure, x, places.bottom.y + 12, 38, 108)
end

---Draws what lies under the cards.
function panels.draw()
  local now, x, multiplier = shown.now, places.bottom.x, shown.multiplier()
  room.lantern(x - 262, -14, 0.66)
  room.lantern(x + 262, -14, 0.66)
  look.box(x, places.bottom.y, 2 * APART + 128, 88, look.panel, look.edge)
  draw_figure(T "Bid", now.stake > 0 and tostring(now.stake) or "-", x - APART, look.text)
  draw_figure(T "Multiplier", "×" .. multiplier, x + APART, multiplier > 1 and look.gold or look.text)
  if now.deals > 1 then
    look.tag(T("Deal {deal} of {deals}", { deal = now.deal, deals = now.deals }), 100, 32, 20, look.panel, look.edge)
  end
  if session.view.spectator then look.tag(T "Watching", look.WIDTH - 100, 680, 20, look.panel, look.edge) end
end

---Draws what lies over them.
function panels.draw_waiting()
  if session.view.paused then look.tag(T "Waiting for players", look.WIDTH / 2, 360, 30, look.dialog, look.edge) end
end

return panels
