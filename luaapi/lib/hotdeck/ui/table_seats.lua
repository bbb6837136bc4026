-- Whose view the stock table shows, and the curtain that hides it while the keyboard changes hands.
local dialog = require "hotdeck.ui.dialog"
local locale = require "hotdeck.locale"
local nodes = require "hotdeck.ui.nodes"
local widget = require "hotdeck.ui.widget"

local seats = {}

local T, node = locale.text, nodes.new

---@param self hotdeck.ui.Table
---@return hotdeck.Player[]
function seats.all(self)
  local players = self.players or widget.player(self)
  return players[1] and players or { players }
end

---The handle to show: of several, the one who is asked, or else whose turn it is, or else the one last shown.
---@param self hotdeck.ui.Table
---@return hotdeck.Player
function seats.player(self)
  local players = seats.all(self)
  if #players == 1 then return players[1] end
  local view = players[1]:view()
  local wanted = not view.result and players[view.prompt and view.prompt.seat or view.turn]
  return wanted or self.view and players[self.view.seat] or players[1]
end

---Hides the table until the player whose view it now is has the keyboard.
---@param self hotdeck.ui.Table
function seats.draw_curtain(self)
  local view, skin = self.view, self.skin
  if #seats.all(self) == 1 or view.result then return end
  local backs = { gap = 12 }
  for index = 1, 3 do backs[index] = skin:card_node { hidden = true } end
  self:cover(node("column", {
    node("row", backs),
    node("text", { self:seat_name(view.seat), font = skin.letters:font(52), colour = skin.accent }),
    node("text", {
      view.prompt and T "There is a question for you. Take the keyboard." or T "It is your turn. Take the keyboard.",
    }),
    dialog.button(T "Show my cards", function() self:cover() end, { min_width = 240 }),
    gap = 20, align = "center",
  }))
end

return seats
