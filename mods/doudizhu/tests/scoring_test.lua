local support = require "tests.support"
local test = require "hotdeck.test"

local function scores(me)
  local seats = support.table(me).seats
  return { seats[1].score, seats[2].score, seats[3].score }
end

test("a winning landlord takes the stake from each peasant", function(t)
  local players = support.position(t, "3", "45", "6", { stake = 3 })
  support.act(players, "play", "3")
  t:equal(scores(players[2]), { 6, -3, -3 })
  t:equal(players[2]:view().result, { winners = { 1 }, text = "The landlord wins" })
  t:equal(support.table(players[3]).outcome, {
    winner = "landlord", unit = 3, changes = { 6, -3, -3 }, hands = { {}, { "5s", "4s" }, { "6s" } },
  })
end)

test("both peasants win if either goes out, and anyone's bomb doubles", function(t)
  local players = support.position(t, "34", "56", "7777")
  support.act(players, "play", "3 pass 7777")
  t:equal(scores(players[1]), { -4, 2, 2 })
  t:equal(players[1]:view().result.winners, { 2, 3 })
end)

test("a bid of 2, a bomb, the rocket and a spring make a unit of 16", function(t)
  local players = support.position(t, "3333456789TJQKA222BR", "44455566677788899", "9TTTJJJQQQKKKAAA2", { stake = 2 })
  support.act(players, "play", "3333 pass pass BR pass pass 222 pass pass 456789TJQKA")
  local outcome = support.events(players[1], "scored")[1]
  t:equal({ outcome.spring, outcome.unit, scores(players[1]) }, { "spring", 16, { 32, -16, -16 } })
end)

test("one card from a peasant prevents a spring", function(t)
  local players = support.position(t, "3333456789TJQKA222BR", "44455566677788899", "9TTTJJJQQQKKKAAA2")
  support.act(players, "play", "3 4 pass B pass pass 333 pass pass 222R pass pass 456789TJQKA")
  local outcome = support.table(players[1]).outcome
  t:equal({ outcome.unit, outcome.spring }, { 1 })
end)

local function lost_by_the_landlord(t, opening)
  local players = support.position(t, "333344445555666677BR", "789TJQKKKAAA22228", "788999TTTJJJQQQKA")
  support.act(players, "play", opening .. " 789TJ pass pass KKKAAA8Q pass pass 2222")
  return support.table(players[1]).outcome
end

test("a landlord who leads 34567, never plays again and loses has an anti-spring", function(t)
  local outcome = lost_by_the_landlord(t, "34567")
  t:equal({ outcome.winner, outcome.spring, outcome.unit }, { "peasants", "anti-spring", 4 })
end)

test("a second play prevents an anti-spring", function(t)
  local outcome = lost_by_the_landlord(t, "3 pass pass 34567")
  t:equal({ outcome.unit, outcome.spring }, { 2 })
end)

test("scores run on, and the next deal waits for every seat", function(t)
  local players = support.position(t, "3", "4", "5", { deals = 2, stake = 2 })
  support.act(players, "play", "3")
  assert(players[3]:send("ready") and players[1]:send("ready") and not players[1]:send("ready"))
  t:equal({ players[1]:view().phase, support.table(players[1]).seats[3].ready }, { "scored", true })
  assert(players[2]:send("ready"))
  local shown = support.table(players[1])
  t:equal({ shown.deal, shown.seats[1].count, shown.turns, shown.outcome }, { 2, 20, {} })
  players[1]:edit(function(game) game.state.hand1, game.state.hand2 = "3s4s5s", "6s" end)
  support.act(players, "play", "3 6")
  t:equal(scores(players[1]), { 2, -1, -1 })
  t:equal(players[1]:view().result, { winners = { 1 }, text = "Seat 1 wins the match" })
end)
