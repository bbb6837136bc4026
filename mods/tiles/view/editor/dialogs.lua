-- The editor's questions. Each is the layer "dialog" of the screen.
local Pen = require "view.editor.pen"
local app = require "view.app"
local layout = require "rules.layout"
local lettering = require "view.lettering"
local meadow = require "view.meadow"
local palette = require "view.palette"
local toolbar = require "view.editor.toolbar"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local dialogs = {}

local PLACE = { x = 225, y = 380, anchor = { 0.5, 0.5 }, z = 10, modal = true }
local WIDTH, PAGE_SIZE, KINDS_IN_A_ROW, LONGEST_NAME = 340, 8, 4, 32
local USUAL_DIFFICULTY = 3

function dialogs.close() app.ui:hide("dialog") end

---@return boolean
function dialogs.is_open() return app.ui:find("dialog") ~= nil end

local function words(text, colour)
  return ui.text { text, font = lettering.plain, colour = colour or palette.ink, wrap = WIDTH, align = "center" }
end

---A button that closes the dialog, and then calls back.
local function choice(spec, callback)
  function spec.callback(value)
    dialogs.close()
    if callback then callback(value) end
  end
  return widgets.button(spec)
end

local function cancel(label) return choice { id = "close", label = label or "Cancel", colour = palette.wood } end

local function show(title, content)
  table.insert(content, 1, ui.text { title, font = lettering.large, colour = palette.gold, align = "center" })
  content.id, content.colour, content.padding, content.gap = "dialog", palette.cream, 22, content.gap or 12
  content.min_width = WIDTH + 2 * content.padding
  app.ui:show("dialog", ui.column { ui.object { meadow.veil }, ui.column(content) }, PLACE)
end

---@param title string
---@param text string|fun(): string
---@param path? string
function dialogs.tell(title, text, path)
  show(title, { words(text), path and words(path, palette.wood) or false, cancel("OK") })
end

---@param choose fun(brush: tiles.Brush)
function dialogs.brush(choose)
  local function swatch(id, brush, label)
    local spec = { toolbar.swatch(brush, label and 0.5 or 1), id = id, value = brush, label = label }
    spec.padding, spec.grow = 7, 1
    return choice(spec, choose)
  end
  local content = {
    swatch("dealt", {}, "Dealt afresh in each game"),
    ui.row {
      swatch("blind", { blind = true }, "Blind"),
      swatch("stack", { blind = true, stack = true }, "Stack of " .. Pen.STACK_HEIGHT),
      gap = 8,
    },
    words("Or always of one kind:"),
    gap = 8,
  }
  for first = 1, layout.KINDS, KINDS_IN_A_ROW do
    local row = { gap = 8 }
    for kind = first, first + KINDS_IN_A_ROW - 1 do row[#row + 1] = swatch("kind " .. kind, { kind = kind }) end
    content[#content + 1] = ui.row(row)
  end
  content[#content + 1] = cancel()
  show("Brush", content)
end

---@param version tiles.Version
---@param change fun(changes: table)
function dialogs.deal(version, change)
  local triples = version.triples or false
  local function stepper(id, value, count, label, set)
    return ui.stepper { label, id = id, value = value, count = count, change = set, colour = palette.wood }
  end
  local function kinds_label(place)
    if place > 1 then return place == 2 and "1 kind" or place - 1 .. " kinds" end
    return triples and "Kinds as opened" or "Kinds by size"
  end
  show("Deal", {
    words("More kinds and a higher difficulty make the win harder to find."),
    stepper("kinds", (version.kinds or 0) + 1, layout.KINDS + 1, kinds_label,
      function(place) change { kinds = place > 1 and place - 1, triples = place == 1 and triples } end),
    stepper("difficulty", version.difficulty or USUAL_DIFFICULTY, layout.HARDEST,
      function(difficulty) return "Difficulty " .. difficulty end,
      function(difficulty) change { difficulty = difficulty } end),
    cancel("OK"),
  })
end

---@param levels tiles.Listing[]
---@param choose fun(level?: tiles.Listing) gets nil for an empty one
---@param wanted_page? integer
function dialogs.open(levels, choose, wanted_page)
  local shown, page, count = ui.page(levels, PAGE_SIZE, wanted_page or 1)
  local list = { gap = 6, min_height = count > 1 and PAGE_SIZE * 48 or nil }
  for index, level in ipairs(shown) do
    list[index] = choice({
      ui.text { level.name, fit = WIDTH - 90 }, ui.text { tostring(level.tiles), fit = 50, align = "end" },
      id = "level " .. level.id, value = level,
    }, choose)
  end
  show("Open", {
    choice({ id = "empty", label = "An empty level", colour = palette.green }, choose),
    ui.column(list),
    count > 1 and ui.stepper {
      function(number) return number .. " / " .. count end,
      id = "pages", value = page, count = count, colour = palette.wood,
      change = function(number) dialogs.open(levels, choose, number) end,
    },
    cancel(),
  })
end

---@param name string to start with
---@param save fun(name: string)
function dialogs.name(name, save)
  local function trimmed() return name:match("^%s*(.-)%s*$") end
  show("Save", {
    words("What is this level called?"),
    ui.field {
      id = "name", value = name, limit = LONGEST_NAME, fit = WIDTH - 28, placeholder = "Type a name",
      colour = palette.wood, change = function(typed) name = typed end,
    },
    choice({ id = "confirm", label = "Save", colour = palette.green, disabled = function() return trimmed() == "" end },
      function() save(trimmed()) end),
    cancel(),
  })
end

---@param path string
---@param replace fun()
---@param rename fun()
function dialogs.replace(path, replace, rename)
  show("Replace?", {
    words("A level is saved under that name already."), words(path, palette.wood),
    choice({ id = "rename", label = "Choose another name", colour = palette.green }, rename),
    choice({ id = "replace", label = "Replace it", colour = palette.red }, replace),
    cancel(),
  })
end

return dialogs
