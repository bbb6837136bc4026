local keyboard, mouse, touch, event = love.keyboard, love.mouse, love.touch, love.event

for _, module in ipairs { "event", "keyboard", "mouse", "system", "timer", "touch", "window", "handlers" } do
  local names = {}
  for name in pairs(love[module]) do names[#names + 1] = name end
  table.sort(names)
  show(module, unpack(names))
end

for _, name in ipairs { "a", "return", "kp+", "acback", "lang1", "unknown" } do show("key at", name, keyboard.getKeyFromScancode(name)) end
for _, name in ipairs { "a", "/", "appback", "?", "unknown" } do show("place of", name, keyboard.getScancodeFromKey(name)) end
raises("not a scancode", keyboard.getKeyFromScancode, "?")
raises("not a key", keyboard.getScancodeFromKey, "lang1")
raises("isScancodeDown key", keyboard.isScancodeDown, "?")
show("scancodes", keyboard.isScancodeDown("lang1", "a"), keyboard.isScancodeDown { "nonus#" }, keyboard.isDown())
keyboard.setKeyRepeat(true)
keyboard.setTextInput(false)
show("switches", keyboard.hasKeyRepeat(), keyboard.hasTextInput(), keyboard.hasScreenKeyboard())
keyboard.setTextInput(true, 1, 2, 30, 40)
show("text input", keyboard.hasTextInput())
raises("half a rectangle", keyboard.setTextInput, true, 1, 2)
raises("repeat needs a boolean", keyboard.setKeyRepeat, 1)

show("free", mouse.isGrabbed(), mouse.getRelativeMode(), mouse.isCursorSupported())
show("relative", mouse.setRelativeMode(true), mouse.getRelativeMode())
mouse.setRelativeMode(false)
mouse.setPosition(30.5, 40)
show("moved", mouse.getPosition())
mouse.setX(7)
mouse.setY(8)
show("moved again", mouse.getX(), mouse.getY())
local pixels = love.image.newImageData(4, 4)
local cursor = mouse.newCursor(pixels, 1, 2)
mouse.setCursor(cursor)
show("cursor", cursor:type(), cursor:getType(), mouse.getCursor() == cursor, mouse.newCursor("data/palette.png"):getType())
mouse.setCursor()
show("no cursor", mouse.getCursor(), mouse.getSystemCursor("waitarrow"):getType())
raises("hot spot outside", mouse.newCursor, pixels, 4, 0)
raises("image is no system cursor", mouse.getSystemCursor, "image")

show("touches", #touch.getTouches())
raises("touch position", touch.getPosition, 1)
raises("touch pressure", touch.getPressure)

event.pump()
event.clear()
show("push", event.push("a", 1, nil, 3), event.push("b", cursor, { 1, 2 }), event.quit("restart"), event.quit())
show("first", event.poll_i())
local name, object, list = event.poll_i()
show("objects", name, object == cursor, list[2])
show("quit", event.poll_i())
show("quit", event.poll_i())
show("empty", event.poll_i())
raises("push a function", event.push, "f", print)
raises("sleep needs a number", love.timer.sleep)
