local cards = require "rules.cards"
local hands = require "rules.hands"
local support = require "tests.support"
local test = require "hotdeck.test"

local function flatten(value, words)
  if type(value) == "table" then
    for key, inner in pairs(value) do
      words[#words + 1] = key
      flatten(inner, words)
    end
  elseif type(value) ~= "function" then
    words[#words + 1] = tostring(value)
  end
  return words
end

--- All that a seat can learn now, from a player or from a fork.
local function knowledge(view, ask)
  local replies = { ask("hint"), ask("judge", "3"), ask("judge", "2s"), ask("judge", "R") }
  return table.concat(flatten({ view.state, view.info, view.actions, view.counters, replies }, {}), " ")
end

local function play_through(players, visit)
  support.act(players, "bid", "1 pass")
  visit()
  support.act(players, "bid", "pass")
  while players[1]:view().phase == "playing" do
    visit()
    local me = players[players[1]:view().turn]
    local hint = me:query("hint")[1]
    assert(me:send("play", hint and hint.cards or "pass"))
  end
end

test("a seat can tell no difference when the hidden cards are dealt again", function(t)
  local players, turn = { t:match { seed = "secrets" } }, 0
  play_through(players, function()
    turn = turn + 1
    local seat = turn % 4 % 3 + 1
    local me = players[seat]
    local fork = assert(me:fork(turn))
    t:equal(knowledge(fork:view(seat), function(...) return fork:query(seat, ...) end),
      knowledge(me:view(), function(...) return me:query(...) end))
  end)
end)

test("no event names a card that another seat holds, or one that is face down", function(t)
  local players = { t:match { seed = "events" } }
  play_through(players, function()
    local bottom = players[1]:view().state.bottom
    for seat, me in ipairs(players) do
      local told, hidden = table.concat(flatten(me:events(), {}), " "), ""
      me:edit(function(game)
        local state = game.state
        hidden = state.face_down .. state[hands.KEYS[seat % 3 + 1]] .. state[hands.KEYS[(seat + 1) % 3 + 1]]
      end)
      for id in hidden:gmatch("..") do assert(bottom:find(id, 1, true) or not told:find(id, 1, true), id) end
    end
  end)
end)

test("a fork deals the other hands again, and leaves the landlord the bottom cards", function(t)
  local one, two = t:match { options = { bidding = false } }
  local fork = assert(two:fork(1))
  local landlords, all = table.concat(fork:view(1).info.hand), ""
  assert(#landlords == 40 and landlords ~= table.concat(one:view().info.hand))
  for _, id in ipairs(support.table(two).bottom) do assert(landlords:find(id, 1, true)) end
  for seat = 1, 3 do all = all .. table.concat(fork:view(seat).info.hand) end
  t:equal(cards.list(all), cards.deck)
end)

test("a fork does not depend on where the hidden cards were", function(t)
  local one, swapped = t:match(), t:match()
  swapped:edit(function(game) game.state.hand2, game.state.hand3 = game.state.hand3, game.state.hand2 end)
  t:equal(swapped:fork(1):view(2).info.hand, one:fork(1):view(2).info.hand)
end)
