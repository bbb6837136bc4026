local test = require "hotdeck.test"
local ui = require "hotdeck.ui"

-- Every letter is 10 by 20.
local font = {
  getWidth = function(_, text) return #text * 10 end,
  getHeight = function() return 20 end,
  getWrap = function(_, text, limit)
    local lines, letters = {}, math.floor(limit / 10)
    for at = 1, #text, letters do lines[#lines + 1] = text:sub(at, at + letters - 1) end
    return limit, lines
  end,
}

local function new_screen()
  local pressed = {}
  local callbacks = { choose = function(value) pressed[#pressed + 1] = value end }
  return ui.screen { width = 400, height = 300, theme = { font = font }, callbacks = callbacks }, pressed
end

local function rect(node) return { node.x, node.y, node.w, node.h } end

local function button(id, disabled)
  return ui.button { id, id = id, callback = "choose", value = id, disabled = disabled, padding = 0, min_width = 50 }
end

local function click(screen, x, y)
  screen:mousepressed(x, y)
  screen:mousereleased(x, y)
end

test("a row adds up its children, gaps and padding, and skips false and nil", function(t)
  local second = ui.object { function() end, min_width = 30, min_height = 40 }
  local row = ui.row { "ab", false, nil, second, gap = 5, padding = { 2, 8 } }
  new_screen():show("main", row, { x = 100, y = 10 })
  t:equal(rect(row), { 100, 10, 71, 44 })
  t:equal(rect(row.children[1]), { 108, 22, 20, 20 })
  t:equal(rect(second), { 133, 12, 30, 40 })
end)

test("align, justify and anchor place things in the spare room", function(t)
  local cases = { start = { 150, 20 }, center = { 190, 20 }, ["end"] = { 230, 20 }, stretch = { 150, 100 } }
  for align, want in pairs(cases) do
    local text = ui.text { "ab" }
    local column = ui.column { text, align = align, justify = "end", min_width = 100, min_height = 60 }
    new_screen():show("main", column, { x = 200, y = 300, anchor = { 0.5, 1 } })
    t:equal(rect(text), { want[1], 280, want[2], 20 })
  end
end)

test("spare length is shared out by grow", function(t)
  local one, three = ui.row { grow = 1 }, ui.row { grow = 3 }
  new_screen():show("main", ui.row { one, "ab", three, min_width = 100 })
  t:equal({ one.w, three.x, three.w }, { 20, 40, 60 })
end)

test("coloured text wraps by its letters alone", function(t)
  local text = ui.text { { { 1, 0, 0 }, "abcd", { 0, 1, 0 }, "efg" }, wrap = 30 }
  new_screen():show("main", text)
  t:equal(rect(text), { 0, 0, 30, 60 })
end)

test("bound text is formatted only when it changes, and moves its neighbours unless it is fitted", function(t)
  local screen, score, formats = new_screen(), 5, 0
  local function read() return score end
  local function dollars(value)
    formats = formats + 1
    return "$" .. value
  end
  local last = ui.text { "!" }
  screen:show("main", ui.row { ui.text { read, format = dollars }, ui.text { read, fit = 15 }, last })
  screen:update()
  t:equal({ last.x, formats }, { 35, 1 })
  score = 500
  screen:update()
  t:equal({ last.x, formats }, { 55, 2 })
end)

test("a button acts only when enabled, and pressed and released under the pointer", function(t)
  local screen, pressed = new_screen()
  local locked = true
  screen:show("main", ui.row { button "a", button("b", function() return locked end) })
  click(screen, 10, 10)
  click(screen, 60, 10)
  screen:mousepressed(10, 10)
  screen:mousereleased(200, 200)
  t:equal(pressed, { "a" })
  locked = false
  screen:update()
  click(screen, 60, 10)
  t:equal(pressed, { "a", "b" })
end)

test("a press and the focus outlive a rebuilt layer, but not a hidden one", function(t)
  local screen, pressed = new_screen()
  screen:show("main", ui.row { button "a" })
  screen:mousepressed(10, 10)
  screen:show("main", ui.row { button "a" })
  screen:mousereleased(10, 10)
  screen:keypressed("tab")
  screen:show("main", ui.row { button "b", button "a" })
  screen:keypressed("return")
  screen:hide("main")
  t:equal(screen:keypressed("return"), false)
  t:equal(pressed, { "a", "a" })
end)

test("the pointer follows a layer's offset, and only filled boxes take a press", function(t)
  local screen, pressed = new_screen()
  screen:show("bare", ui.row { min_width = 400, min_height = 300 })
  screen:show("main", ui.row { button "a", colour = { 0, 0, 0 }, min_width = 100 }).dy = 100
  t:equal({ screen:mousepressed(10, 10), screen:mousepressed(90, 110) }, { false, true })
  click(screen, 10, 110)
  t:equal(pressed, { "a" })
end)

test("tab and arrows move the focus, past disabled buttons", function(t)
  local screen = new_screen()
  screen:show("main", ui.column {
    ui.row { button "a", button("b", true), button "c" },
    ui.row { button "d", button "e", button "f" },
  })
  local visited = {}
  for _, key in ipairs { "tab", "tab", "down", "left", "left", "left", "up", "right" } do
    screen:keypressed(key)
    visited[#visited + 1] = screen.focused.id
  end
  t:equal(table.concat(visited), "acfeddac")
  screen:keypressed("tab", true)
  screen:keypressed("tab", true)
  t:equal(screen.focused.id, "f")
end)

test("a modal layer keeps the pointer and the keys to itself", function(t)
  local screen, pressed = new_screen()
  screen:show("main", ui.row { button "a" })
  screen:keypressed("tab")
  screen:show("dialog", ui.row { button "b" }, { x = 200, z = 1, modal = true })
  screen:show("main", ui.row { button "a" })
  screen:keypressed("return")
  click(screen, 10, 10)
  for _, key in ipairs { "tab", "tab", "return" } do screen:keypressed(key) end
  t:equal(pressed, { "b" })
end)

test("a tooltip stays on the screen and off its node, wherever that is", function(t)
  for x = 0, 380, 38 do
    for y = 0, 280, 28 do
      local screen = new_screen()
      local tooltip = ui.column { min_width = 150, min_height = 160 }
      screen:show("main", ui.text { "ab", tooltip = tooltip }, { x = x, y = y })
      screen:mousemoved(x + 1, y + 1)
      screen:update()
      local inside = tooltip.x >= 0 and tooltip.y >= 0 and tooltip.x + 150 <= 400 and tooltip.y + 160 <= 300
      local apart = tooltip.x >= x + 20 or tooltip.x + 150 <= x or tooltip.y >= y + 20 or tooltip.y + 160 <= y
      t:equal({ x, y, inside, apart }, { x, y, true, true })
    end
  end
end)

test("an open tooltip changes with its layer, and closes when the pointer leaves", function(t)
  local screen = new_screen()
  screen:mousemoved(5, 5)
  for _, words in ipairs { "old", "new" } do
    screen:show("main", ui.text { "ab", tooltip = function() return words end })
    screen:update()
    t:equal(screen.tooltip.root.children[1].text, words)
  end
  screen:mousemoved(100, 100)
  screen:update()
  t:equal(screen.tooltip, nil)
end)

test("the game can give a tooltip to what it draws itself", function(t)
  local screen = new_screen()
  screen:point_at({ x = 100, y = 200, w = 50, h = 50 }, ui.row { min_width = 30, min_height = 30 })
  screen:update()
  t:equal(rect(screen.tooltip.root), { 110, 162, 30, 30 })
  screen:point_at()
  screen:update()
  t:equal(screen.tooltip, nil)
end)

test("mistakes are named, with the nearest spelling", function(t)
  local screen = new_screen()
  t:fails(function() ui.row { pading = 4 } end, 'ui.row: unknown key "pading" (did you mean "padding"?)')
  t:fails(function() ui.text { "a", color = {} } end, 'did you mean "colour"?')
  t:fails(function() ui.column { align = "centre" } end, 'did you mean "center"?')
  t:fails(function() ui.row { gap = "4" } end, '"gap" must be a number, got string')
  t:fails(function() ui.row { { "a" } } end, "child 1 is a table, not a node")
  t:fails(function() ui.button { "a" } end, 'needs a "callback"')
  t:fails(function() screen:show("main", ui.button { "a", callback = "chose" }) end, 'did you mean "choose"?')
  t:fails(function() screen:show("main", ui.row {}, { modl = true }) end, 'did you mean "modal"?')
  t:fails(function() ui.screen { width = 1, height = 1, theme = { fnot = font } } end, 'did you mean "font"?')
end)
