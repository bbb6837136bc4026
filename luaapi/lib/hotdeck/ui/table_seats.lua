-- Whose view the stock table shows. Several players at one keyboard take turns behind a curtain.
local dialog = require "hotdeck.ui.dialog"
local nodes = require "hotdeck.ui.nodes"
local panels = require "hotdeck.ui.table_panels"
local widget = require "hotdeck.ui.widget"

local seats = {}

local function node(kind, spec) return assert(nodes.make(kind, spec)) end

local function is_due(view)
  return not view.result and view.seat == (view.prompt and view.prompt.seat or view.turn)
end

---The player to show, and any other one that the match is waiting for.
---@param self hotdeck.ui.Table
---@return hotdeck.Player? shown
---@return hotdeck.Player? awaited
function seats.choose(self)
  local players = widget.player(self)
  if not players or not rawget(players, 1) then return players end
  local shown, due
  for _, player in ipairs(players) do
    if player == self.player then shown = player end
    if is_due(player:view()) then due = player end
  end
  shown = shown or due or players[1]
  return shown, due ~= shown and due or nil
end

---Gives the keyboard to the player who is awaited.
---@param self hotdeck.ui.Table
function seats.hand_over(self)
  self.player = self.awaited
  self.player:events() -- they were watched from the other seat
  self.view = nil
  self:follow()
end

---While another player is awaited, turns over each card that is a secret from them, and asks them to sit down.
---@param self hotdeck.ui.Table
function seats.draw_curtain(self)
  local theirs, skin, screen = self.awaited and self.awaited:view(), self.skin, self.screen
  for _, sprite in ipairs(self.board.sprites) do
    sprite:conceal(theirs ~= nil and theirs:zone(sprite.zone, sprite.seat)[sprite.position].hidden)
  end
  if not theirs then return screen:hide("curtain") end
  screen:hide("buttons")
  screen:show("curtain", node("column", {
    node("text", { panels.seat_name(self, theirs.seat), font = skin.letters:font(36), colour = skin.accent,
      fit = 340, align = "center" }),
    node("text", { theirs.prompt and "has a question to answer." or "is next to play.", align = "center" }),
    dialog.button("Ready", function() seats.hand_over(self) end),
    self.view.undo and dialog.button("Undo", function() self:undo() end, { colour = skin.quiet }),
    colour = skin.panel, style = "lit", padding = 24, gap = 12,
  }), { x = screen.width / 2, y = screen.height / 2, anchor = { 0.5, 0.5 }, z = 100, modal = true })
end

return seats
