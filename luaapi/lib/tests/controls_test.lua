local test = require "hotdeck.test"
local ui = require "hotdeck.ui"

local font = { getWidth = function(_, text) return #text * 10 end, getHeight = function() return 20 end }

local function new_screen(root)
  local screen = ui.screen { width = 400, height = 300, theme = { font = font } }
  if root then screen:show("main", root) end
  return screen
end

local function recorder()
  local heard = {}
  return heard, function(value) heard[#heard + 1] = value end
end

local function press(screen, keys)
  for key in keys:gmatch("%S+") do screen:keypressed(key) end
end

local function click(screen, id)
  local node = screen:find(id)
  screen:mousepressed(node.x + 1, node.y + 1)
  screen:mousereleased(node.x + 1, node.y + 1)
end

local function button(id, width)
  return ui.button { id = id, callback = function() end, min_width = width, min_height = 20, padding = 0 }
end

test("a callback may be a function", function(t)
  local heard, hear = recorder()
  click(new_screen(ui.button { "Go", id = "go", callback = hear, value = 7 }), "go")
  t:equal(heard, { 7 })
end)

test("a slider steps with the keys, and stops at its ends", function(t)
  local heard, change = recorder()
  local screen = new_screen(ui.slider { value = 3, min = 1, max = 4, step = 1, change = change })
  press(screen, "tab right right left left left left")
  t:equal(heard, { 4, 3, 2, 1 })
end)

test("a slider follows a drag, even when it is built again, and not once it is let go", function(t)
  local screen, heard = new_screen(), {}
  local function show(value)
    heard[#heard + 1] = value
    screen:show("main", ui.slider { id = "volume", value = value, min_width = 100, change = show })
  end
  show(0)
  screen:mousepressed(31, 5)
  screen:mousemoved(69, 200)
  screen:mousereleased(900, 5)
  screen:mousemoved(10, 5)
  t:equal(heard, { 0, 0.3, 0.7, 1 })
end)

test("a stepper goes round, by its arrows and by the keys, and is one stop for the focus", function(t)
  local heard, change = recorder()
  local stepper = ui.stepper { function(page) return "Page " .. page end, id = "pages", count = 3, change = change }
  local screen = new_screen(ui.column { stepper, button("next", 50) })
  click(screen, "pages<")
  click(screen, "pages>")
  press(screen, "tab right return tab")
  screen:update()
  t:equal(heard, { 3, 1, 2, 3 })
  t:equal(stepper.children[2].children[1].text, "Page 3")
  t:equal(screen.focused.id, "next")
end)

test("a stepper can leave left and right to the focus", function(t)
  local heard, change = recorder()
  local screen = new_screen(ui.row { ui.stepper { count = 3, change = change, nudge = false }, button("next", 50) })
  press(screen, "tab return right")
  t:equal({ heard, screen.focused.id }, { { 2 }, "next" })
end)

test("a field counts and erases whole characters, and drops control codes", function(t)
  local heard, change = recorder()
  local screen = new_screen(ui.field { limit = 3, change = change })
  screen:textinput("a\n午")
  screen:textinput("夜b")
  screen:textinput("c")
  press(screen, "backspace backspace backspace backspace")
  t:equal(heard, { "a午", "a午夜", "a午", "a", "" })
end)

test("typing goes to the field last chosen, else the first, and never under a modal layer", function(t)
  local _, change = recorder()
  local first, second = ui.field { id = "first", change = change }, ui.field { id = "second", change = change }
  local screen = new_screen(ui.column { first, second })
  screen:textinput("a")
  click(screen, "second")
  screen:textinput("b")
  screen:focus("first")
  screen:textinput("c")
  screen:show("dialog", button("ok", 50), { modal = true })
  t:equal({ screen:textinput("d"), first.value, second.value }, { false, "ac", "b" })
end)

test("a modal layer takes the focus from those below it, and not from those above", function(t)
  local screen = new_screen(button("base", 50))
  screen:focus("base")
  screen:show("top", button("top", 50), { modal = true, z = 2 })
  t:equal(screen.focused, nil)
  screen:focus("top")
  screen:show("middle", button("middle", 50), { modal = true, z = 1 })
  t:equal(screen.focused.id, "top")
end)

test("a page is kept in range", function(t)
  local items = { "a", "b", "c", "d", "e" }
  t:equal({ ui.page(items, 2, 2) }, { { "c", "d" }, 2, 3 })
  t:equal({ ui.page(items, 2, 9) }, { { "e" }, 3, 3 })
  t:equal({ ui.page({}, 2, 0) }, { {}, 1, 1 })
end)

test("the arrows go by edges, so a wide button is below each narrow one and beside none", function(t)
  local screen = new_screen(ui.column {
    ui.row { button("a", 40), button("b", 40), button("c", 220) }, button("wide", 300), button("under", 40),
    align = "start",
  })
  for _, case in ipairs { { "a", "down", "wide" }, { "wide", "left", "wide" }, { "c", "left", "b" },
    { "under", "up", "wide" }, { "missing", "right", "b" } } do
    screen:focus(case[1])
    press(screen, case[2])
    t:equal(screen.focused.id, case[3])
  end
end)

test("a control's mistakes are named", function(t)
  local function problem(make, spec) return (select(2, pcall(make, spec)):gsub("^.-ui%.", "")) end
  t:equal(problem(ui.slider, {}), 'slider: it needs a "change" function')
  t:equal(problem(ui.slider, { change = print, step = 0 }), 'slider: "max" must be above "min", and "step" above 0')
  t:equal(problem(ui.stepper, { change = print }), 'stepper: it needs a "count" of 1 or more')
  t:equal(problem(ui.field, { change = print, value = 3 }), 'field: "value" must be a string, got number')
  t:equal(problem(ui.field, { change = print, limt = 3 }):match('unknown key "limt".*limit') ~= nil, true)
end)
