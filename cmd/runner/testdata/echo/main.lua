-- Prints its input, marks the pointer in red, and sticks when F1 is pressed.
love.window.setMode(320, 240, { resizable = true })
love.window.setTitle("Echo")
love.graphics.setBackgroundColor(0, 0, 1)
love.audio.newSource(love.sound.newSoundData(100)):play()

for _, name in ipairs { "keypressed", "keyreleased", "textinput", "mousepressed", "mousereleased", "wheelmoved", "resize" } do
  love[name] = function(...)
    local words = { name }
    for i, value in ipairs { ... } do words[i + 1] = tostring(value) end
    print(table.concat(words, " "))
    while ... == "f1" do end
  end
end

local frames = 0
function love.draw()
  love.graphics.setColor(1, 0, 0)
  love.graphics.rectangle("fill", love.mouse.getX(), love.mouse.getY(), 8, 8)
  frames = frames + 1
  if frames == 3 then print("drawn") end
end
