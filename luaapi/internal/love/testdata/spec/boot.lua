show("conf", unpack(DEFAULTS))
show("main", MAIN_NAME, love.joystick, require "love.graphics" == love.graphics)
show("version", love.getVersion())
show("compatible", love.isVersionCompatible("11.0"), love.isVersionCompatible("11.3"),
  love.isVersionCompatible("11.5"), love.isVersionCompatible("0.10.2"), love.isVersionCompatible(11, 4, 0))
show("arg", #arg, arg[-1], arg[2])
show("title", love.window.getTitle(), love.graphics.getDimensions())

love.graphics.setColor(1, 0, 0)
show("setMode", love.window.setMode(320, 200, { resizable = true, minwidth = 100, vsync = 0 }))
local width, height, flags = love.window.getMode()
show("getMode", width, height, flags.resizable, flags.minwidth, flags.minheight, flags.vsync, flags.fullscreen)
show("kept", love.graphics.getWidth(), love.graphics.getColor())
show("fullscreen", love.window.getFullscreen())
show("dpi", love.window.getDPIScale(), love.window.toPixels(3, 4))
raises("fsaa", love.window.setMode, 320, 200, { fsaa = 2 })

love.event.clear()
love.event.push("custom", 1, "two", true)
for name, a, b, c, d in love.event.poll() do show("event", name, a, b, c, d) end
raises("unknown event", function() love.handlers.custom() end)

show("keys", love.keyboard.isDown("a", "kp+", "return"), love.keyboard.isDown { "f1" }, love.keyboard.hasKeyRepeat(),
  love.keyboard.hasTextInput())
for _, name in ipairs { "enter", "A", " " } do raises("key " .. name, love.keyboard.isDown, name) end
local hand = love.mouse.getSystemCursor("hand")
show("cursor", love.mouse.getCursor(), hand:getType(), hand == love.mouse.getSystemCursor("hand"))
love.mouse.setCursor(hand)
show("mouse", love.mouse.getCursor() == hand, love.mouse.isVisible(), love.mouse.isDown(1, 2))
