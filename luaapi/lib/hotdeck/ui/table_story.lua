-- Lets a player follow what happened on the stock table: floats, arrows, played cards and the log.
local Log = require "hotdeck.ui.log"
local locale = require "hotdeck.locale"
local nodes = require "hotdeck.ui.nodes"
local panels = require "hotdeck.ui.table_panels"

local story = {}

local T, node = locale.text, nodes.new
local LOG_PADDING, LOG_SIZE, LOG_GAP = 10, 13, 3
local SPOTLIGHT_X, SPOTLIGHT_Y = 0.755, 0.19

local function float(self, words, by, x, y)
  self.marks:float(words, x, y, by > 0 and self.skin.playable or self.skin.target)
end

local function mark(self, event)
  local sprite = self.board:find(event.card)
  if not sprite then return end
  local at, source = sprite.spot, event.name == "card_targeted" and event.targeting_source
  local words, by = Log.change(event, self.skin.stats)
  if type(source) == "table" then
    local from = self.board:find(source)
    from = from and from.spot or self.marks:find_lit(source)
    if from then self.marks:flash(from, at, self.skin.target) end
  elseif words and event.token_name and not Log.stat_lessened_by(self.skin.stats, event.token_name) then
    self.marks:float(words, at.x, at.y, self.skin.accent) -- more of it may be good or bad
  elseif words then
    float(self, words, by, at.x, at.y)
  end
end

-- A card that this seat could not see, and that another has just played or turned up.
local function is_news(self, event)
  if type(event.card) ~= "table" or event.card.hidden or self.board:find(event.card) then return false end
  return event.name == "card_flipped" or event.name == "moved" and event.from == "hand" and event.to ~= "hand"
end

---Puts events in the log of a seat.
---@param self hotdeck.ui.Table
---@param seat integer
---@param events table[]
---@param turn integer whose it was when they began
function story.write(self, seat, events, turn)
  local view, log, describe = self.view, self.logs[seat] or Log.new(), self.options.describe
  self.logs[seat] = log
  for _, event in ipairs(events) do
    local words = describe and describe(event, self)
    if words == nil then words = Log.words(event, self.skin.stats) end
    if event.name == "undone" and log.half_done then
      log:retract()
    elseif words then
      log:add((words:gsub("^%l", string.upper)), turn)
    end
  end
  if view.seats > 1 and (view.turn ~= turn or #log.lines == 0) then
    local name = self:seat_name(view.turn)
    log:add(name == T "You" and T "Your turn" or T("{who}'s turn", { who = name }), view.turn, true)
  end
  log.half_done = view.prompt ~= nil
  if not log.half_done then log:settle() end
end

---Shows events on the table, while its cards still lie as they did before them.
---@param self hotdeck.ui.Table
---@param events table[]
function story.show(self, events)
  for _, event in ipairs(events) do
    mark(self, event)
    if is_news(self, event) then
      self.marks:spotlight(event.card, self.screen.width * SPOTLIGHT_X, self.screen.height * SPOTLIGHT_Y)
    end
    if self.options.on_event then self.options.on_event(event, self) end
  end
end

---Counters are compared between views, since rules may change one without an event.
---@param self hotdeck.ui.Table
---@param before hotdeck.View
function story.show_counters(self, before)
  for index, counter in ipairs(self.view.counters) do
    local old, shown = before.counters[index], self.screen:find(panels.counter_id(counter))
    local by = shown and old and old.name == counter.name and counter.value - old.value or 0
    if shown and by ~= 0 then
      float(self, ("%+g %s"):format(by, T(counter.name)), by, shown.x + shown.w + 60, shown.y)
    end
  end
end

---Shows as many of the log's last lines as fit its area.
---@param self hotdeck.ui.Table
function story.show_log(self)
  local area, skin, lines = self.options.log, self.skin, self.log.lines
  if not area then return self.screen:hide("log") end
  local font, width, room = skin.letters:font(LOG_SIZE), area.w - 2 * LOG_PADDING, area.h - 2 * LOG_PADDING
  local column = { colour = skin.panel, padding = LOG_PADDING, gap = LOG_GAP, min_width = area.w, min_height = area.h }
  for index = #lines, 1, -1 do
    local line = lines[index]
    room = room - #select(2, font:getWrap(line.text, width)) * font:getHeight() - LOG_GAP
    if room < -LOG_GAP then break end
    local colour = line.heading and skin.accent or line.seat == self.view.seat and skin.muted or skin.text
    table.insert(column, 1, node("text", { line.text, font = font, wrap = width, colour = colour }))
  end
  self.screen:show("log", node("column", column), { x = area.x, y = area.y })
end

return story
