local attempt = require "rules.attempt"
local board = require "rules.board"
local deals = require "rules.deals"
local hint = require "rules.hint"
local letters = require "rules.letters"
local tools = require "rules.tools"
local tray = require "rules.tray"

local function takeable(game)
  local state = attempt.see(game)
  return tray.is_full(state) and {} or tray.takeable(state)
end

local function take(game, _, id)
  local state, laid = attempt.change(game)
  local slot, pile, cleared = tray.take(state, laid, id)
  if not game.watched then return end
  local kind = attempt.kind_of(state, id)
  local letter = letters.of_kind[kind]
  game:emit("taken", { tile = id, kind = kind, slot = slot, pile = pile, text = ("Took %d (%s)."):format(id, letter) })
  if cleared then game:emit("cleared", { tiles = cleared, kind = kind, text = "Cleared three " .. letter .. "." }) end
end

local function take_back(game, state, laid)
  local event = tray.take_back(state, laid)
  event.text = ("Put %d back."):format(event.tile)
  game:emit("taken_back", event)
end

local function shuffle(game, state, laid)
  tools.shuffle(state, laid, attempt.draw_seed(game, "shuffle"))
  game:emit("shuffled", { text = "Shuffled the board." })
end

local function shelve(game, state)
  local revive = tray.is_full(state) or nil
  local moved = tray.shelve(state)
  game:emit("shelved", { tiles = moved, revive = revive, text = ("Shelved %s."):format(table.concat(moved, ", ")) })
end

--- An action that may be used once in an attempt, while `is_open(state)` holds.
local function tool(name, is_open, use)
  return {
    name = name,
    when = function(game)
      if not game.options.tools then return false end
      local state = attempt.see(game)
      return not state.used[name] and is_open(state)
    end,
    apply = function(game)
      local state, laid = attempt.change(game)
      state.used[name] = true
      use(game, state, laid)
    end,
  }
end

local function give_hint(game)
  local state, laid = attempt.change(game)
  local found, win = hint.find(game, state, laid)
  state.hint = found
  if win then state.win = deals.pack(win) end
end

return {
  { name = "take", choices = takeable, apply = take },
  tool("take_back", function(state) return state.last and not tray.is_full(state) end, take_back),
  tool("shuffle", function(state) return not tray.is_full(state) and board.any_left(state.marks) end, shuffle),
  tool("move_out", function(state) return #state.tray > 0 and not tray.is_full(state) end, shelve),
  tool("revive", tray.is_full, shelve),
  {
    name = "give_up",
    when = function(game) return tray.is_full((attempt.see(game))) end,
    apply = function(game) attempt.change(game).gave_up = true end,
  },
  { name = "hint", free = true, apply = give_hint },
}
