function love.conf(t) t.window.width, t.window.height, t.window.resizable = 1280, 720, true end
