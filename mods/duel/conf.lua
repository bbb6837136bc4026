function love.conf(t)
  t.identity = "hotdeck-duel"
  t.window.title = "Duel"
  t.window.width, t.window.height = 1280, 720
  t.window.minwidth, t.window.minheight = 640, 360
  t.window.resizable = true
  t.window.msaa = 4
end
