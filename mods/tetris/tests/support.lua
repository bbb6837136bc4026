--- Sets up positions, which the tests then play with the player's own input.
local field = require "rules.field"
local lock = require "rules.lock"
local piece = require "rules.piece"
local queue = require "rules.queue"
local rulebook = require "rules.rulebook"

local support = {}

local Game = {}
Game.__index = Game

--- Rows, top first, as the stack. A solid cell is #.
function support.stack(rows)
  local stack = ""
  for i = #rows, 1, -1 do stack = stack .. rows[i]:gsub("#", "O") end
  return stack .. field.BLANK:sub(#stack + 1)
end

function support.sorted(cells)
  local copy = { unpack(cells) }
  table.sort(copy, function(a, b) return a[1] < b[1] or a[1] == b[1] and a[2] < b[2] end)
  return copy
end

--- `position` may have a `board`, a `piece` with its `rotation`, `x` and `y`, and any other key of the state.
function Game:set(position)
  self.me:edit(function(game)
    local state, book = game.state, rulebook.of(game)
    if position.board then state.stack = support.stack(position.board) end
    if position.piece then piece.spawn(game, state, book, position.piece) end
    for key, value in pairs(position) do
      if state[key] ~= nil then state[key] = value end
    end
    if state.kind == "" then return end
    local shape = piece.shape(state, book)
    piece.put(state, shape, state.x, state.y)
    state.lowest = state.y + shape.bottom
  end)
  self.me:events()
  return self
end

function Game:hold(buttons, frames)
  assert(self.me:send("tick", buttons, frames or 1))
  return self
end

function Game:wait(frames) return self:hold("none", frames) end

--- Presses each for a frame, with a frame of nothing after it.
function Game:tap(...)
  for _, buttons in ipairs { ... } do
    self:hold(buttons)
    if not self.me:view().result then self:wait(1) end
  end
  return self
end

--- All of the state, private keys too.
function Game:state()
  local copy = {}
  self.me:edit(function(game)
    for key, value in pairs(game.state) do copy[key] = value end
  end)
  return copy
end

function Game:info() return self.me:view().info end
function Game:result() return self.me:view().result end
function Game:cells() return support.sorted(self:info().piece.cells) end

--- The events since the last look, by name, and their names in order.
function Game:events()
  local by_name, names = {}, {}
  for i, event in ipairs(self.me:events()) do by_name[event.name], names[i] = event, event.name end
  return by_name, table.concat(names, " ")
end

--- Holds some buttons until a public key of the state changes, and returns how many frames that took.
function Game:frames_until(key, buttons)
  local before = self.me:view().state[key]
  for frames = 1, 200 do
    if self:hold(buttons or "none").me:view().state[key] ~= before then return frames end
  end
  error(key .. " did not change", 2)
end

--- Lets the falling piece lock where it would land, with no points for the drop, and returns what that paid.
function Game:land()
  self.me:edit(function(game) piece.fall(game.state, rulebook.of(game)) end)
  local score = self:state().score
  self:frames_until("pieces")
  return self:state().score - score
end

--- Locks the piece, even in the air.
function Game:lock_here()
  self.me:edit(function(game) lock(game, game.state, rulebook.of(game)) end)
  return self
end

--- Clears so many lines with an upright I, over one more row unless the field is to be emptied.
function Game:clear(lines, perfect)
  local board = {}
  for y = 1, 4 do board[5 - y] = y <= lines and "#########." or ".........." end
  if not perfect then board[5] = ".#########" end
  return self:set { board = board, piece = "I", rotation = 1, x = 8, y = 8 }:land()
end

function support.game(t, options, position)
  local me = t:match { options = options }
  return setmetatable({ me = me }, Game):set(position or {})
end

--- The first pieces that a ruleset deals, as a string.
function support.deal(t, ruleset, count, seed)
  local me, dealt = t:match { options = { ruleset = ruleset }, seed = seed }, nil
  me:edit(function(game)
    dealt = game.state.kind
    for _ = 2, count do dealt = dealt .. queue.take(game, game.state, rulebook.of(game)) end
  end)
  return dealt
end

--- A setting of a ruleset, such as its gravity.
function support.setting(t, ruleset, key)
  local setting
  t:match():edit(function(game) setting = game:definition(ruleset, "ruleset")[key] end)
  return setting
end

return support
