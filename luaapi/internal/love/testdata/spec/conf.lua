function love.conf(t)
  DEFAULTS = {
    t.title, t.identity, t.version, t.gammacorrect, t.window.width, t.window.height, t.window.minwidth, t.window.vsync,
    t.window.msaa, t.window.fullscreentype, t.window.resizable, t.modules.physics, t.modules.audio,
    love.filesystem ~= nil, love.graphics ~= nil, love.timer ~= nil,
  }
  t.modules.joystick = false
end
