function love.conf(t) t.window, t.modules.audio = false, false end
