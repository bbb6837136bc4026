-- A whole window for a rules mod: it draws a player's view, and offers every action that the view lists.
local Board = require "hotdeck.ui.board"
local Marks = require "hotdeck.ui.marks"
local Question = require "hotdeck.ui.question"
local dialog = require "hotdeck.ui.dialog"
local input = require "hotdeck.ui.table_input"
local locale = require "hotdeck.locale"
local nodes = require "hotdeck.ui.nodes"
local offers = require "hotdeck.ui.offers"
local paint = require "hotdeck.ui.table_paint"
local panels = require "hotdeck.ui.table_panels"
local places = require "hotdeck.ui.places"
local seats = require "hotdeck.ui.table_seats"
local sketch = require "hotdeck.ui.sketch"
local story = require "hotdeck.ui.table_story"
local widget = require "hotdeck.ui.widget"

local WIDTH, HEIGHT, LONGEST_STEP, LONGEST_MENU, COVER_Z = 1280, 720, 0.1, 6, 300
local CALLBACKS = { "update", "draw", "mousemoved", "mousepressed", "mousereleased", "keypressed", "reloaded" }
local KEYS = {
  player = "table or function", skin = "table", places = "table", width = "number", height = "number",
  counters = "boolean", seat_name = "function", on_event = "function", on_view = "function", again = "function",
  log = "table", describe = "function",
}

---@class hotdeck.ui.TableOptions: hotdeck.ui.PromptOptions
---@field player hotdeck.Player|hotdeck.Player[]|fun(): hotdeck.Player a list takes turns at the keyboard
---@field log? hotdeck.ui.Area where to show what has happened
---@field describe? fun(event: table, table: hotdeck.ui.Table): string|false|nil its line in the log
---@field places? hotdeck.ui.Places
---@field width? number the design size, 1280 by 720 by default
---@field height? number
---@field counters? boolean false leaves the counters to the mod
---@field seat_name? fun(seat: integer, view: hotdeck.View): string
---@field on_event? fun(event: table, table: hotdeck.ui.Table) called while the cards still lie as they did before it
---@field on_view? fun(view: hotdeck.View, table: hotdeck.ui.Table) called when the panels have been built
---@field again? fun() gives the result a "Play again" button

---@class hotdeck.ui.Table: hotdeck.ui.Widget
---@field board hotdeck.ui.Board
---@field marks hotdeck.ui.Marks
---@field log hotdeck.ui.Log that of the seat shown
---@field question? hotdeck.ui.Question
---@field candidates? table<string, hotdeck.ui.Option> by address, when the question is answered on the table
---@field by_card table<string, hotdeck.Action[]>
---@field others hotdeck.Action[][]
---@field hovered? hotdeck.ui.Sprite
---@field dragged? hotdeck.ui.Sprite
---@field asking? hotdeck.ui.Sprite the prompt's source, or else the card whose action led to it
---@field cursor? hotdeck.ui.Sprite the keyboard's
---@field [string] any
local Table = setmetatable({}, { __index = input })
Table.__index = Table

---@param options hotdeck.ui.TableOptions
---@return hotdeck.ui.Table? table
---@return string? problem
function Table.new(options)
  local self, problem = widget.new(options, KEYS, WIDTH, HEIGHT)
  problem = problem or places.check(options.places or {}) or places.check_area("log", options.log)
  if problem or not self then return nil, problem end
  self.board, self.marks, self.by_card, self.logs, self.time = Board.new(), Marks.new(), {}, {}, 0
  local function layer(name, z, draw) self.screen:show(name, nodes.new("object", { draw }), { z = z }) end
  layer("cards", -10, function() paint.cards(self) end)
  layer("held", 50, function() paint.hand(self) end)
  layer("spotlight", 40, function() self.marks:draw_spotlight(self.skin) end)
  layer("marks", 200, function() self.marks:draw(self.skin, self.screen.width) end)
  return setmetatable(self, Table), nil
end

---Takes over those of LÖVE's callbacks that the mod has not written.
---@return hotdeck.ui.Table self
function Table:attach()
  for _, name in ipairs(CALLBACKS) do
    love[name] = love[name] or function(...) self[name](self, ...) end
  end
  return self
end

-- A question is answered on the table if every one of its cards is in plain sight there.
local function candidates_of(self, question)
  if #question.options == 0 or question.kind == "select" and question.max == 0 then return nil end
  local candidates = {}
  for _, option in ipairs(question.options) do
    local sprite = self.board.by_address[option.address or ""]
    if not sprite or sprite.place.as == "pile" or candidates[option.address] then return nil end
    candidates[option.address] = option
  end
  return candidates
end

local function ask(self, question)
  self.question, self.candidates, self.menu = question, question and candidates_of(self, question), nil
  self.screen:hide("menu")
  dialog.hide(self.screen)
  if question and not self.candidates then
    self.marks.list = {} -- they would lie over it
    dialog.show(self.screen, question, self.skin)
  end
  panels.show(self)
end

local function sender(self)
  return function(action, choice) self:send(action, choice) end
end

---Lays everything out again, as it does by itself whenever the view changes.
function Table:refresh()
  local player, options, before = seats.player(self), self.options, self.view
  local view, events = player:view(), player:events()
  local problem = places.check(options.places or {}, view)
  if problem then error("ui.table: " .. problem, 0) end
  if view ~= before then self.view, self.press, self.dragged, self.aims = view, nil, nil, nil end
  for _, each in ipairs(seats.all(self)) do
    local heard = each == player and events or each:events()
    story.write(self, each.seat, before and heard or {}, (before or view).turn) -- the deal is no news
  end
  self.log = self.logs[view.seat]
  local same_seat = before ~= nil and before.seat == view.seat
  if same_seat then
    story.show(self, events)
  else -- nothing of one seat's cards may linger in another's view
    self.board, self.marks, self.cursor, self.played, events = Board.new(), Marks.new(), nil, nil, {}
    seats.draw_curtain(self)
  end
  self.board:show(view, places.of(view, options.places or {}, self.screen.width, self.screen.height), events)
  if self.cursor and not self.cursor.address then self.cursor = nil end
  self.by_card, self.others = offers.sort(view.prompt and {} or view.actions, function(address)
    local sprite = self.board.by_address[address]
    return sprite and not sprite.buried
  end)
  self.played = view.prompt and self.played
  self.asking = view.prompt and (self.board:find(view.prompt.source) or self.played)
  if view ~= before then
    ask(self, Question.of(view, sender(self)))
  elseif not self.menu then -- an answer that is half given stays so
    ask(self, self.question)
  end
  story.show_log(self)
  if before and same_seat then story.show_counters(self, before) end
  if options.on_view then options.on_view(view, self) end
end

---Shows an edit of the places, the skin or a sketch.
function Table:reloaded()
  sketch.repaint()
  if self.view then self:refresh() end
end

---Catches up with the window and the match.
function Table:follow()
  self.viewport:fit(love.graphics.getDimensions())
  if seats.player(self):view() ~= self.view then self:refresh() end
end

---Clears the table for a new match.
---@param ... hotdeck.Player what `rules.open` returned
function Table:sit(...)
  self.players, self.view, self.logs = { ... }, nil, {}
  self:cover()
  self:follow()
end

---Shows a tree alone in the window, in place of the table. With none, the table is back.
---@param root? hotdeck.ui.Node
function Table:cover(root)
  self.covered = root and self.screen:show("cover", root,
    { x = self.screen.width / 2, y = self.screen.height / 2, anchor = { 0.5, 0.5 }, z = COVER_Z, modal = true })
  if not root then self.screen:hide("cover") end
end

---@param seat integer
---@return string
function Table:seat_name(seat)
  if self.options.seat_name then return self.options.seat_name(seat, self.view) end
  local players = seats.all(self)
  if players[2] then return locale.text(players[seat] and "Player {seat}" or "Seat {seat}", { seat = seat }) end
  if seat == self.view.seat and not self.view.spectator then return locale.text("You") end
  return require("hotdeck.rules").player_name(seat) or locale.text("Seat {seat}", { seat = seat })
end

local function report(self, done, reason, reported)
  if reason and not reported then
    local words = locale.relay(reason:match("[^\n]*"))
    self.marks:float(words, self.screen.width / 2, self.screen.height / 2, self.skin.target)
  end
  self:follow()
  return done
end

---Sends an action, and shows the reason if it is refused.
---@param action string|hotdeck.Action
---@param choice? any
---@return true? sent
function Table:send(action, choice)
  return report(self, seats.player(self):send(action, choice))
end

---@return true? undone
function Table:undo()
  return report(self, seats.player(self):undo())
end

local function ask_aside(self, text, actions)
  local question = Question.new(text, actions, self.view, sender(self))
  question.cancel = function() ask(self, nil) end
  ask(self, question)
end

---Takes the only one of some actions, or lets the player choose among them.
---@param actions hotdeck.Action[]
---@param sprite? hotdeck.ui.Sprite the card that they belong to
---@param onto? hotdeck.ui.Sprite answers the target prompt that follows, if it may
function Table:offer(actions, sprite, onto)
  local function take(action)
    if action.pick then return ask_aside(self, panels.title(action.text), { action }) end
    ask(self, nil)
    self.played = sprite
    local aimed = self:send(action) and onto and self.candidates and self.candidates[onto.address]
    if aimed and aimed.action then self:send(aimed.action) end
  end
  if #actions <= 1 then return actions[1] and take(actions[1]) end
  if not sprite or #actions > LONGEST_MENU then return ask_aside(self, panels.title(actions[1].name), actions) end
  self.menu = {}
  for index, action in ipairs(actions) do
    self.menu[index] = { label = panels.title(action.text), run = function() take(action) end }
  end
  panels.show_menu(self, self.menu, sprite.spot)
end

---Shows the cards of a pile, top first.
---@param place hotdeck.ui.ZonePlace
function Table:browse(place)
  local cards = {}
  for position = #place.cards, 1, -1 do
    if not place.cards[position].hidden then cards[#cards + 1] = place.cards[position] end
  end
  if #cards == 0 then return end
  local function close() ask(self, nil) end
  local look = { name = "look", text = "", pick = { cards = cards, min = 0, max = 0 } }
  ask(self, Question.new(place.label or panels.title(place.name), { look }, self.view, close))
end

---Drops a drag, closes a menu, or cancels or declines a question.
function Table:back()
  local question = self.question
  if self.dragged then
    self.press, self.dragged, self.aims = nil, nil, nil
  elseif question and self.view.prompt then
    question:keypressed("escape")
  else
    self.cursor = nil
    ask(self, nil)
  end
end

---@param dt number
function Table:update(dt)
  dt = math.min(dt, LONGEST_STEP)
  self.time = self.time + dt
  self:follow()
  self.screen:update()
  self:pose_cards()
  self.board:update(dt)
  self.marks:update(dt)
end

function Table:draw()
  if not self.view then return end
  love.graphics.push("all")
  self.skin.draw_background(love.graphics.getWidth(), love.graphics.getHeight(), self.skin)
  self.viewport:apply()
  if self.covered then
    self.covered:draw(self.screen.hovered, self.screen.pressed, self.screen.focused)
  else
    self.screen:draw()
  end
  love.graphics.pop()
end

return Table
