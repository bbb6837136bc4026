function love.conf(t)
  t.identity = "hotdeck-tiles"
  t.window.title = "Woolly Triples"
  t.window.width, t.window.height = 450, 800
  t.window.minwidth, t.window.minheight = 225, 400
  t.window.resizable = true
  t.window.highdpi = true
end
