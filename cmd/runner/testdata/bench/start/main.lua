local shown = false
function love.update()
  if shown then print("shown") io.stdout:flush() love.event.quit() end
end
function love.draw()
  love.graphics.print("Hello", 10, 10)
  shown = true
end
