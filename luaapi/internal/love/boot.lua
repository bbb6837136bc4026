-- The parts of the main loop that a game may read, wrap or replace.
-- luacheck: globals love

-- Each callback, with the number of arguments that it gets.
local CALLBACKS = {
  keypressed = 3, keyreleased = 2, textinput = 1, textedited = 3,
  mousemoved = 5, mousepressed = 5, mousereleased = 5, wheelmoved = 2,
  focus = 1, mousefocus = 1, visible = 1, resize = 2, displayrotated = 2, lowmemory = 0,
  touchpressed = 6, touchmoved = 6, touchreleased = 6, filedropped = 1, directorydropped = 1,
  joystickadded = 1, joystickremoved = 1, joystickpressed = 2, joystickreleased = 2, joystickaxis = 3, joystickhat = 3,
  gamepadpressed = 2, gamepadreleased = 2, gamepadaxis = 3, threaderror = 2,
}

local handlers = { quit = function() end }
for name, count in pairs(CALLBACKS) do
  handlers[name] = function(...)
    local callback = love[name]
    if callback then return callback(unpack({ ... }, 1, count)) end
  end
end

love.handlers = setmetatable(handlers, {
  __index = function(_, name) error("Unknown event: " .. tostring(name), 2) end,
})

---@param thread love.Thread
---@param message string
function love.threaderror(thread, message)
  error("Thread error (" .. tostring(thread) .. ")\n\n" .. message, 0)
end

love.arg = {}

---@param arguments table the global `arg`
---@return string[] arguments those that follow the game's own path
function love.arg.parseGameArguments(arguments)
  return { unpack(arguments, 2) }
end

---@return any status not nil once the game is to end
local function handle_events()
  love.event.pump()
  for name, a, b, c, d, e, f in love.event.poll() do
    if name == "quit" and not (love.quit and love.quit()) then return a or 0 end
    love.handlers[name](a, b, c, d, e, f)
  end
end

local function draw()
  love.graphics.origin()
  love.graphics.clear(love.graphics.getBackgroundColor())
  if love.draw then love.draw() end
  love.graphics.present()
end

---@return fun(): any frame runs one frame, and returns the exit status after the last
function love.run()
  if love.load then love.load(love.arg.parseGameArguments(arg), arg) end
  if love.timer then love.timer.step() end -- loading is no part of the first frame's time

  return function()
    local status = love.event and handle_events()
    if status then return status end
    local dt = love.timer and love.timer.step() or 0
    if love.update then love.update(dt) end
    if love.graphics and love.graphics.isActive() then draw() end
  end
end
