local test = require "hotdeck.test"

local function hand(fork, seat) return table.concat(fork:view(seat):zone("hand"):map(tostring), ", ") end

local function variety(me, look)
  local seen, count = {}, 0
  for seed = 1, 10 do
    local value = look(assert(me:fork(seed)))
    if not seen[value] then seen[value], count = true, count + 1 end
  end
  return count
end

test("a fork keeps what the seat sees, and deals each owner's other cards again", function(t)
  local me = t:match()
  assert(variety(me, function(fork)
    t:equal(fork:view(1), me:view())
    t:equal(fork:actions(1), me:view().actions)
    assert(not hand(fork, 2):find("Red"))
    return hand(fork, 2)
  end) > 5)
  t:equal(variety(me, function(fork) return fork:query(1, "secret") end), 10)
end)

test("play and faults in a fork reach neither the match nor the fork that it was copied from", function(t)
  local me = t:match()
  local before, root = me:hash(), me:fork()
  local fork = root:fork()
  t:equal(hand(fork, 2), hand(root, 2))
  local sent, reason, failed = fork:send(1, "fail")
  t:equal({ sent, reason:match("bang"), failed }, { nil, "bang", true })
  assert(fork:send(1, "pass"))
  t:equal({ fork:next_seat(), root:next_seat(), me:hash(), fork:result() }, { 2, 1, before })
  while not fork:result() do assert(fork:send(2, "bid") and fork:send(2, "answer", 20)) end
  t:equal({ fork:result().winners, fork:next_seat() }, { { 2 } })
end)

test("at a prompt a fork keeps the draws so far, and no later ones", function(t)
  local me = t:match()
  assert(me:send("dig"))
  assert(variety(me, function(fork)
    t:equal(fork:view(1), me:view())
    local copy = fork:fork()
    assert(fork:send(1, "answer", "Roll") and copy:send(1, "answer", "Roll"))
    t:equal(copy:view(1), fork:view(1))
    t:equal(hand(fork, 1), hand(me, 1))
    return fork:view(1):counter("points")
  end) > 5)
end)

test("a question to another seat does not give its cards away", function(t)
  local me = t:match()
  assert(me:send("rob"))
  assert(variety(me, function(fork)
    t:equal(fork:next_seat(), 2)
    return hand(fork, 2)
  end) > 5)
end)

test("an endless action fails in its fork, and the search goes on", function(t)
  local fork = t:match():fork()
  t:equal({ select(3, fork:send(1, "spin")), fork:send(1, "earn") }, { true, true })
end)
