function love.conf(t)
  t.identity = "pictures"
  t.window.width, t.window.height = 256, 256
  t.modules.audio = false
end
