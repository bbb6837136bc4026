-- Draws the scene that the command line names, and saves the window as shot.png.
-- Any further argument is Lua to run first, by which a test spoils the picture on purpose.
local scene

function love.load(args)
  if args[2] then assert(loadstring(args[2]))() end
  scene = require("scenes." .. args[1])
end

function love.draw()
  scene()
  love.graphics.captureScreenshot("shot.png")
  love.event.quit()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
