function love.conf(t)
  t.identity = "midnight-ante"
  t.window.title = "Midnight Ante"
  t.window.icon = "assets/scene/icon.png"
  t.window.width, t.window.height = 1280, 720
  t.window.minwidth, t.window.minheight = 640, 360
  t.window.resizable = true
  t.window.highdpi = true
end
