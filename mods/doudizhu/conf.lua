function love.conf(t)
  t.identity = "hotdeck-doudizhu"
  t.window.title = "Dou Dizhu"
  t.window.icon = "assets/icon.png"
  t.window.width, t.window.height = 1280, 720
  t.window.minwidth, t.window.minheight = 480, 270
  t.window.resizable = true
  t.window.highdpi = true
end
