-- The stock table's counters, buttons, menu and result.
local dialog = require "hotdeck.ui.dialog"
local locale = require "hotdeck.locale"
local nodes = require "hotdeck.ui.nodes"

local panels = {}

local T, node = locale.text, nodes.new
local MARGIN, WIDTH, PADDING = 16, 200, 12
local INNER = WIDTH - 2 * PADDING

---A name from the rules as a heading: "end_turn" is "End turn".
---@param name string
---@return string
function panels.title(name)
  return locale.relay((name:gsub("_", " "):gsub("^%l", string.upper)))
end

---The id of the node that shows a counter.
---@param counter { name: string, seat?: integer }
---@return string
function panels.counter_id(counter) return "counter " .. counter.name .. " " .. (counter.seat or 0) end

local function counters_node(self, heading, seat)
  local skin, small = self.skin, self.skin.letters:font(14)
  local column = {
    node("text", { heading, fit = INNER, colour = skin.accent }),
    colour = skin.panel, padding = { 8, PADDING }, gap = 1, style = seat == self.view.turn and "lit" or nil,
  }
  for _, counter in ipairs(self.view.counters) do
    if counter.seat == seat then
      column[#column + 1] = node("row", {
        node("text", { panels.title(counter.name), font = small, colour = skin.muted, fit = INNER - 60 }),
        node("text", { counter.value, id = panels.counter_id(counter), fit = 60, align = "end" }),
      })
    end
  end
  return node("column", column)
end

local function show_counters(self)
  local view, screen = self.view, self.screen
  local heading = view.phase and panels.title(view.phase) or T("Turn: {who}", { who = self:seat_name(view.turn) })
  local right = { counters_node(self, heading), gap = 8 }
  for offset = 2, view.seats - 1 do -- the left has room for one opponent
    local seat = (view.seat + offset - 1) % view.seats + 1
    right[#right + 1] = counters_node(self, self:seat_name(seat), seat)
  end
  screen:show("status", node("column", right), { x = screen.width - MARGIN, y = MARGIN, anchor = { 1, 0 } })
  screen:show("mine", counters_node(self, self:seat_name(view.seat), view.seat),
    { x = MARGIN, y = screen.height - MARGIN, anchor = { 0, 1 } })
  if view.seats == 1 then return screen:hide("theirs") end
  local seat = view.seat % view.seats + 1
  screen:show("theirs", counters_node(self, self:seat_name(seat), seat), { x = MARGIN, y = MARGIN })
end

local function question_node(self)
  local question, skin = self.question, self.skin
  local column = {
    node("text", { question.text, wrap = INNER, align = "center" }),
    question.max > 0 and node("text", { function() return question:progress() end,
      font = skin.letters:font(14), colour = skin.muted, fit = INNER, align = "center" }),
    colour = skin.panel, style = "lit", padding = PADDING, gap = 10,
  }
  dialog.add_endings(column, question, skin)
  return node("column", column)
end

local function buttons_node(self)
  local view, column = self.view, { gap = 10 }
  if view.prompt then
    column[1] = node("text", { locale.relay(view.prompt.text), wrap = WIDTH, align = "center",
      colour = self.skin.muted })
  end
  if view.undo then
    column[#column + 1] = dialog.wide_button(T "Undo", function() self:undo() end, WIDTH, self.skin.quiet)
  end
  for _, actions in ipairs(self.others) do
    local label = #actions == 1 and panels.title(actions[1].text) or panels.title(actions[1].name) .. "..."
    column[#column + 1] = dialog.wide_button(label, function() self:offer(actions) end, WIDTH)
  end
  return node("column", column)
end

local function verdict(self)
  local winners, who = self.view.result.winners, nil
  for _, seat in ipairs(winners) do
    local name = self:seat_name(seat)
    who = who and T("{some} and {another}", { some = who, another = name }) or name
  end
  if not who then return T(self.view.seats == 1 and "Game over" or "A draw") end
  return T(who == T "You" and "You win" or #winners > 1 and "{who} win" or "{who} wins", { who = who })
end

-- Rules that give no text get one that names seats by number, which the verdict says better.
local function has_own_words(result)
  return result.text ~= "" and not result.text:find("^Seats? [%d, and]+ wins?$")
end

local function show_result(self)
  local result, skin, screen = self.view.result, self.skin, self.screen
  if not result then return screen:hide("result") end
  screen:show("result", node("column", {
    node("text", { verdict(self), font = skin.letters:font(44), colour = skin.accent, fit = 400, align = "center" }),
    has_own_words(result) and node("text", { locale.relay(result.text), wrap = 400, align = "center" }),
    self.options.again and dialog.button(T "Play again", self.options.again),
    colour = skin.panel, style = "lit", padding = 28, gap = 16, align = "center",
  }), { x = screen.width / 2, y = screen.height / 2, anchor = { 0.5, 0.5 }, z = 60 })
end

---@param self hotdeck.ui.Table
function panels.show(self)
  local screen = self.screen
  if self.options.counters ~= false then show_counters(self) end
  show_result(self)
  screen:hide("buttons")
  if self.candidates or not self.question then
    screen:show("buttons", self.question and question_node(self) or buttons_node(self),
      { x = screen.width - MARGIN, y = screen.height - MARGIN, anchor = { 1, 1 } })
  end
end

---Opens a list of labelled functions beside a card.
---@param self hotdeck.ui.Table
---@param items { label: string, run: fun() }[]
---@param spot hotdeck.ui.Spot
function panels.show_menu(self, items, spot)
  local column = { colour = self.skin.panel, style = "lit", padding = 8, gap = 6 }
  for index, item in ipairs(items) do column[index] = dialog.wide_button(item.label, item.run, 260) end
  local below = spot.y < self.screen.height / 2
  self.screen:show("menu", node("column", column), {
    x = math.max(150, math.min(self.screen.width - 150, spot.x)), y = spot.y + (below and 40 or -40),
    anchor = { 0.5, below and 0 or 1 }, z = 70, modal = true,
  })
end

return panels
