-- Each function key does something to the desktop, and V reads the clipboard.
love.window.setMode(480, 240, { x = 100, y = 50 })
love.window.setTitle("Desk")

local keys = {
  v = function() print("clipboard", love.system.getClipboardText()) end,
  f1 = function() love.system.setClipboardText("from the game") end,
  f2 = function() love.mouse.setPosition(200, 100) end,
  f3 = function() love.mouse.setRelativeMode(not love.mouse.getRelativeMode()) end,
  f4 = function() print("position", love.window.getPosition()) end,
  f5 = function()
    local buttons = { "Save", "Discard", "Cancel", enterbutton = 1, escapebutton = 3 }
    print("asking")
    print("answer", love.window.showMessageBox("Leave the level?", "It has changes that are not saved.", buttons, "warning"))
  end,
  f6 = function()
    local pixels = love.image.newImageData(16, 16)
    pixels:mapPixel(function() return 1, 0, 0, 1 end)
    love.mouse.setCursor(love.mouse.newCursor(pixels, 8, 8))
  end,
  f7 = function() -- each is more than an X server takes
    love.window.setIcon(love.image.newImageData(2100, 2100))
    love.window.setTitle(("\255"):rep(2e7))
    love.window.setTitle("a\0b")
  end,
  f8 = function() -- no window manager is there to grant these
    love.window.updateMode { resizable = true, x = 100, y = 50 }
    love.window.maximize()
    love.window.minimize()
    love.window.restore()
  end,
}

local done, frames = "start", 0
function love.keypressed(key)
  if keys[key] then
    keys[key]()
    done, frames = key, 0
  end
end

function love.mousemoved(_, _, dx, dy)
  if love.mouse.getRelativeMode() then print("relative", dx, dy) end
end

function love.draw()
  frames = frames + 1
  if frames == 3 then print("done", done) end
end
