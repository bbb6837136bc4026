function love.conf(t)
  t.identity = "hotdeck-valley" -- names the save folder
  t.window.title = "Valley"
  t.window.width, t.window.height = 1280, 720
  t.window.resizable = true
  t.window.msaa = 4
end
