function love.conf(t)
  t.window.title, t.window.width, t.window.height = "Dense", 200, 100
  t.window.highdpi, t.window.resizable = true, true
end
