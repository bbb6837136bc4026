--- The pieces to come, as a string. A kind that an edit has taken away is passed over.
local queue = {}

local HISTORY = 16
local MAX_EMPTY_BATCHES = 100

local function letters(text)
  local list = {}
  for i = 1, #text do list[i] = text:sub(i, i) end
  return list
end

local function only_known(book, kinds)
  return (kinds:gsub(book.not_a_kind, ""))
end

local function next_batch(game, state, book)
  for _ = 1, MAX_EMPTY_BATCHES do
    local history = (state.history .. state.queue):sub(-HISTORY)
    local batch = book.randomizer(game:random("pieces"), { unpack(book.kinds) }, history)
    local known = ""
    for _, kind in ipairs(type(batch) == "table" and batch or {}) do
      if book.pieces[kind] then known = known .. kind end
    end
    if known ~= "" then return known end
  end
  local defined = debug.getinfo(book.randomizer, "S")
  error(("%s:%d: randomizer must return a list of pieces, from %s")
    :format(defined.short_src, defined.linedefined, table.concat(book.kinds, ", ")), 0)
end

local function fill(game, state, book, length)
  while #state.queue < length do state.queue = state.queue .. next_batch(game, state, book) end
end

--- Takes the next piece, and leaves enough behind it for the previews.
---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
---@return tetris.Kind
function queue.take(game, state, book)
  state.queue = only_known(book, state.queue)
  fill(game, state, book, 1)
  local kind = state.queue:sub(1, 1)
  state.queue, state.history = state.queue:sub(2), (state.history .. kind):sub(-HISTORY)
  fill(game, state, book, book.previews)
  return kind
end

--- The kinds that the player may see, the soonest first.
---@param state tetris.State
---@param book tetris.Rulebook
---@return tetris.Kind[]
function queue.shown(state, book)
  return letters(only_known(book, state.queue):sub(1, book.previews))
end

--- Shuffles what lies beyond the previews, for a bot's fork.
---@param game hotdeck.Game
---@param state tetris.State
---@param book tetris.Rulebook
function queue.redeal(game, state, book)
  local known = only_known(book, state.queue)
  local hidden = letters(known:sub(book.previews + 1))
  table.sort(hidden) -- or the shuffle could be undone
  state.queue = known:sub(1, book.previews) .. table.concat(game:random("pieces"):shuffle(hidden))
end

return queue
