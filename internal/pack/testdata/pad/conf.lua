function love.conf(t)
  t.window.title = "</title><img src=x onerror=\"document.body.id='run'\">鬼牌"
  t.window.width, t.window.height = 200, 100
end
