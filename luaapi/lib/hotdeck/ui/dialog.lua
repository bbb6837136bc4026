-- Shows a question on a screen. Its buttons name the callback "run", whose value is the function to call.
local Viewport = require "hotdeck.ui.viewport"
local locale = require "hotdeck.locale"
local nodes = require "hotdeck.ui.nodes"

local dialog = {}

local T, node = locale.text, nodes.new
local Z, TEXT_WIDTH = 100, 520
local CARDS_PER_LINE, CARDS_PER_PAGE, LABELS_PER_PAGE, SHORT_LABEL = 6, 12, 6, 12

---@param label string
---@param run fun()
---@param spec? hotdeck.ui.Spec the rest of a ui.button
---@return hotdeck.ui.Node
function dialog.button(label, run, spec)
  spec = spec or {}
  spec[1], spec.id, spec.callback, spec.value = spec[1] or label, spec.id or label, "run", run
  return node("button", spec)
end

---A button of a fixed width, which a long label shrinks into.
---@param label string
---@param run fun()
---@param width number
---@param colour? number[]
---@return hotdeck.ui.Node
function dialog.wide_button(label, run, width, colour)
  return dialog.button(label, run, { node("text", { label, fit = width - 36, align = "center" }), colour = colour })
end

---Adds the buttons that end a question to a box's spec.
---@param box hotdeck.ui.Spec
---@param question hotdeck.ui.Question
---@param skin hotdeck.ui.Skin
function dialog.add_endings(box, question, skin)
  if question.kind == "number" or question.action then
    local label = question.kind == "select" and question.max == 0 and T "Done" or T "Confirm"
    box[#box + 1] = dialog.button(label, function() question:confirm() end,
      { min_width = 130, disabled = function() return not question:is_ready() end })
  end
  if question.decline then box[#box + 1] = dialog.button(T "Decline", question.decline, { colour = skin.quiet }) end
  if question.cancel then box[#box + 1] = dialog.button(T "Cancel", question.cancel, { colour = skin.quiet }) end
end

local function option_node(question, index, skin, scale)
  local option = question.options[index]
  local function choose() question:choose(option) end
  local id = "option " .. index
  if not option.card then
    local short = #option.label <= SHORT_LABEL
    local text = node("text", { option.label, wrap = not short and 400 or nil, align = "center" })
    return dialog.button(option.label, choose, { text, id = id, min_width = 110 })
  end
  local function halo()
    if option.picked then return skin.accent end
    return question.screen.hovered and question.screen.hovered.id == id and skin.muted or nil
  end
  local owner = option.owner and node("text", { option.owner, font = skin.letters:font(13), colour = skin.muted })
  return dialog.button(option.label, choose, {
    node("column", { skin:card_node(option.card, scale, halo), owner, gap = 6, align = "center" }),
    id = id, style = "bare", padding = 6,
    tooltip = scale < 1.2 and not option.card.hidden and skin:card_node(option.card, 1.6) or nil,
  })
end

-- How many options go on a line and on a page.
local function density(options)
  local short = true
  for _, option in ipairs(options) do
    if option.card then return CARDS_PER_LINE, CARDS_PER_PAGE end
    short = short and #option.label <= SHORT_LABEL
  end
  if short then return 4, 20 end
  return 1, LABELS_PER_PAGE
end

local function options_node(question, skin, show)
  local count, per_line, per_page = #question.options, density(question.options)
  local pages, scale = math.ceil(count / per_page), count <= 3 and 1.4 or count < CARDS_PER_LINE and 1 or 0.9
  local column = { gap = 8 }
  if count == 0 then column[1] = node("text", { T "No cards", colour = skin.muted, align = "center" }) end
  question.first = (question.page - 1) * per_page + 1
  local shown = math.max(1, math.min(per_page, count - question.first + 1))
  local last = math.min(count, question.first + shown - 1)
  per_line = math.ceil(shown / math.ceil(shown / per_line)) -- lines of even length
  for first = question.first, last, per_line do
    local line = { gap = 8, justify = "center" }
    for index = first, math.min(last, first + per_line - 1) do
      line[#line + 1] = option_node(question, index, skin, scale)
    end
    if per_page == LABELS_PER_PAGE then line[1].grow = 1 end
    column[#column + 1] = node("row", line)
  end
  local function turner(label, by)
    return dialog.button(label, function()
      question.page = (question.page - 1 + by) % pages + 1
      show()
    end, { colour = skin.quiet, padding = { 4, 18 } })
  end
  if pages > 1 then
    column[#column + 1] = node("row", {
      turner("<", -1), T("Page {page} of {pages}", { page = question.page, pages = pages }), turner(">", 1),
      gap = 14, justify = "center",
    })
  end
  return node("column", column)
end

local function number_node(question, skin)
  local options = question.options
  local function stepper(label, by)
    return dialog.button(label, function() question:step(by) end, {
      colour = skin.quiet, min_width = 52, disabled = function() return not options[question.index + by] end,
    })
  end
  local function limit(index)
    return dialog.button(options[index].label, function() question:step(index - question.index) end,
      { id = "limit " .. index, colour = skin.panel, min_width = 52 })
  end
  local shown = node("text", { function() return options[question.index].label end,
    font = skin.letters:font(52), colour = skin.accent, fit = 120, align = "center" })
  return node("row", { limit(1), stepper("-", -1), shown, stepper("+", 1), limit(#options), gap = 10 })
end

local function panel_node(question, skin, show)
  local title = skin.letters:font(#question.text > 120 and 16 or 22)
  local endings = { gap = 10, justify = "center" }
  dialog.add_endings(endings, question, skin)
  local body = node("column", {
    node("text", { question.text, font = title, align = "center",
      wrap = math.min(TEXT_WIDTH, title:getWidth(question.text) + 8) }),
    question.max > 0
      and node("text", { function() return question:progress() end, colour = skin.muted, align = "center" }),
    question.kind == "number" and number_node(question, skin) or options_node(question, skin, show),
    #endings > 0 and node("row", endings),
    gap = 14, min_width = 300, align = "center",
  })
  local source = question.source and node("column", {
    node("text", { T "Asked by", font = skin.letters:font(13), colour = skin.muted, align = "center" }),
    skin:card_node(question.source, #question.options > 3 and 0.9 or 1.1),
    colour = skin.felt, padding = 10, gap = 8,
  })
  return node("row", { source, body, colour = skin.panel, style = "lit", padding = 22, gap = 24 })
end

---@param screen hotdeck.ui.Screen
function dialog.hide(screen)
  screen:hide("dialog")
  screen:hide("dialog veil")
end

---Shows a question in the middle of a screen, with a button that puts it aside for a look at the game.
---@param screen hotdeck.ui.Screen
---@param question hotdeck.ui.Question
---@param skin hotdeck.ui.Skin
function dialog.show(screen, question, skin)
  local function show() dialog.show(screen, question, skin) end
  local function draw_veil()
    love.graphics.setColor(skin.veil)
    Viewport.cover()
  end
  local peek = dialog.button(question.aside and T "Back to the question" or T "Look at the table", function()
    question.aside = not question.aside
    show()
  end, { id = "peek", colour = question.aside and skin.button or skin.quiet, padding = { 5, 14 },
    font = skin.letters:font(question.aside and 17 or 13) })

  question.screen = screen
  if question.aside then
    screen:hide("dialog veil")
    screen:show("dialog", peek, { x = screen.width / 2, y = 12, anchor = { 0.5, 0 }, z = Z, modal = true })
    return
  end
  screen:show("dialog veil", node("object", { draw_veil }), { z = Z - 1 })
  screen:show("dialog", node("column", { panel_node(question, skin, show), peek, gap = 10, align = "center" }),
    { x = screen.width / 2, y = screen.height / 2, anchor = { 0.5, 0.5 }, z = Z, modal = true })
end

---Gives a key to a question, and then to its screen. Enter confirms when no button has the focus.
---@param screen hotdeck.ui.Screen
---@param question hotdeck.ui.Question
---@param key string
function dialog.keypressed(screen, question, key)
  if question:keypressed(key, question.first) then return end
  if screen:keypressed(key, love.keyboard.isDown("lshift", "rshift")) then return end
  if key == "return" or key == "kpenter" then question:confirm() end
end

return dialog
