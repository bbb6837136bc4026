local window = love.window

local function flags(label, ...)
  local width, height, all = window.getMode()
  local values = {}
  for i, name in ipairs { ... } do values[i] = name .. "=" .. tostring(all[name]) end
  show(label, width, height, unpack(values))
end

local names = {}
for name in pairs(select(3, window.getMode())) do names[#names + 1] = name end
table.sort(names)
show("flags", unpack(names))
window.setMode(300, 200, { borderless = true, resizable = true, x = 20, y = 30, highdpi = true, usedpiscale = false })
flags("placed", "borderless", "x", "y", "display", "centered", "usedpiscale")
show("position", window.getPosition())
window.setPosition(50, 60, 9)
show("position", window.getPosition())
show("updateMode", window.updateMode { minwidth = 50, fullscreentype = "exclusive" })
flags("updated", "borderless", "resizable", "minwidth", "fullscreentype")
window.updateMode(310, 210)
flags("resized", "borderless", "minwidth")
local own = { mine = 1 }
show("own table", select(3, window.getMode(own)) == own, own.mine, own.resizable)
window.setMode(320, 240)
flags("reset", "borderless", "resizable", "minwidth", "centered", "usedpiscale", "fullscreentype")
raises("updateMode()", window.updateMode)
raises("fullscreen type", window.setMode, 9, 9, { fullscreentype = "normal" })
raises("position type", window.setMode, 9, 9, { x = "left" })

show("safe area", window.getSafeArea())
show("dpi", window.getDPIScale(), window.toPixels(2), window.fromPixels(3, 4))
show("displays", window.getDisplayCount(), type(window.getDisplayName(1)), window.getDisplayOrientation(), window.getDesktopDimensions(9))
raises("display name", window.getDisplayName, 9)
local modes, width, height = window.getFullscreenModes(), window.getDesktopDimensions(1)
show("modes", modes[1].width == width, modes[1].height == height, #window.getFullscreenModes(9))
show("states", window.isMinimized(), window.isMaximized(), window.isOpen())

local icon = love.image.newImageData(16, 16)
show("icon", window.getIcon(), window.setIcon(icon), window.getIcon() == icon)
raises("icon file", window.setIcon, "data/palette.png")
window.setDisplaySleepEnabled(true)
show("sleep", window.isDisplaySleepEnabled(), window.requestAttention(true))
raises("box type", window.showMessageBox, "Title", "Text", "question")
raises("no buttons", window.showMessageBox, "Title", "Text", {})

window.close()
show("closed", window.isOpen(), love.graphics.isActive(), window.isVisible(), window.setFullscreen(true), window.setIcon(icon))
show("reopened", window.setMode(100, 100), window.isOpen(), love.graphics.getDimensions())
