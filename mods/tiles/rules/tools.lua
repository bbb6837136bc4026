-- Which tools are left, and the two ways of dealing again in play: the shuffle, and a bot's fork.

local Dice = require "rules.dice"
local Position = require "rules.position"
local attempt = require "rules.attempt"
local board = require "rules.board"
local deals = require "rules.deals"

local tools = { NAMES = { "take_back", "shuffle", "move_out", "revive" } }

--- Whether a tool is still unused.
---@param game hotdeck.Game
---@param state tiles.State
---@param name string
---@return boolean
function tools.has(game, state, name)
  return not state.used[name] and game.options.tools
end

local function every_tile() return true end

--- Permutes the kinds on the board, in a way that can be won from here if it finds one.
---@param state tiles.State
---@param laid tiles.LaidBoard
---@param seed integer
function tools.shuffle(state, laid, seed)
  local dice, known = Dice.new(seed), attempt.tiles(state, true)
  local blank, pool = attempt.gather(state, known.faces, every_tile)
  local faces, win = deals.winnable(laid, { faces = blank, tray = known.tray, shelf = known.shelf }, pool, dice)
  if not faces and Position.new(laid, known):play_out(deals.unpack(state.win)) then return end -- rather than lose it
  attempt.set_faces(state, faces or deals.at_random(blank, pool, dice))
  state.win = deals.pack(win)
end

--- For a bot's fork: permutes the kinds that the player cannot see, and forgets the win.
---@param game hotdeck.Game
function tools.redeal(game)
  local state = attempt.change(game)
  local function is_hidden(id) return state.marks:sub(id, id) == board.HIDDEN end
  local blank, pool = attempt.gather(state, attempt.tiles(state, true).faces, is_hidden)
  state.seed, state.win = attempt.draw_seed(game, "deal"), ""
  attempt.set_faces(state, deals.at_random(blank, pool, Dice.new(state.seed)))
end

return tools
