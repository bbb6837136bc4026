-- Tries each move in a fork, with every answer to its prompts, and makes the one that leaves it standing best.
-- A fork deals the hidden cards again, so the search learns nothing of them.

local WORTH_DOING = 0.01
local MOST_PROMPTS = 4 -- in a row; a card that asks more is judged half done

local NEVER_SEARCHED = { cancel = true, end_turn = true }

--- Every run of neighbours that is as short as a selection allows.
local function add_selections(moves, pick)
  local cards = pick.cards
  local size = math.min(math.max(pick.min, 1), pick.max)
  for first = 1, #cards - size + 1 do
    moves[#moves + 1] = { name = "answer", choice = { unpack(cards, first, first + size - 1) } }
  end
end

---@return { name: string, choice: any }[]
local function moves_in(fork, seat)
  local moves = {}
  for _, action in ipairs(fork:actions(seat)) do
    if action.pick then
      add_selections(moves, action.pick)
    elseif not NEVER_SEARCHED[action.name] then
      moves[#moves + 1] = action
    end
  end
  return moves
end

local function is_asked(fork, seat)
  local first = fork:actions(seat)[1]
  return first ~= nil and first.name == "answer"
end

--- The move that is best for `seat`, if it has any, and the standing that this gives it.
local function best_move(fork, seat, prompts_left)
  local best, highest = nil, -math.huge
  for _, move in ipairs(moves_in(fork, seat)) do
    local after = fork:fork()
    assert(after:send(seat, move.name, move.choice))
    local standing
    if prompts_left > 0 and is_asked(after, seat) then
      standing = select(2, best_move(after, seat, prompts_left - 1))
    else
      standing = after:query(seat, "standing")
    end
    if standing > highest then best, highest = move, standing end
  end
  return best, highest
end

return bot {
  choose = function(view, random, me)
    local fork = me:fork(random)
    local move, standing = best_move(fork, view.seat, MOST_PROMPTS)
    local worth_doing = view.prompt or standing > me:query("standing") + WORTH_DOING
    if move and worth_doing then return move.name, move.choice end
    return "end_turn"
  end,
}
