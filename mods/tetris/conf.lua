function love.conf(t)
  t.identity = "hotdeck-tetris"
  t.window.title = "Tetris"
  t.window.icon = "assets/icon.png"
  t.window.width, t.window.height = 960, 720
  t.window.minwidth, t.window.minheight = 480, 360
  t.window.resizable = true
  t.window.highdpi = true
end
