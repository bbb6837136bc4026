--- Sets up positions from ranks.
local cards = require "rules.cards"
local hands = require "rules.hands"
local public = require "rules.public"
local reading = require "rules.reading"
local rulebook = require "rules.rulebook"

local support = {}

local function draw(deck, ranks)
  local ids = {}
  for letter in ranks:gmatch(".") do
    local at = 1
    while assert(deck[at], "there are too many of " .. letter):sub(1, 1) ~= letter do at = at + 1 end
    ids[#ids + 1] = table.remove(deck, at)
  end
  return ids
end

local function draw_any(deck, count)
  local ids = {}
  for i = 1, count do ids[i] = table.remove(deck) end
  return ids
end

--- Seat 1 is the landlord. Whatever is in none of the three hands was played in two earlier rounds.
function support.position(t, one, two, three, setup)
  setup = setup or {}
  local deck, held, state = { unpack(cards.deck) }, {}, { turns = "", stake = setup.stake or 1 }
  for seat, ranks in ipairs { one, two, three } do
    held[seat] = draw(deck, ranks)
    state[hands.KEYS[seat]] = hands.arrange(held[seat])
  end
  local missing = { 20 - #one, 17 - #two, 17 - #three }
  for _, round in ipairs(#deck > 0 and { math.ceil, math.floor } or {}) do
    for seat = 1, 3 do state.turns = state.turns .. hands.arrange(draw_any(deck, round(missing[seat] / 2))) .. "," end
  end
  state.bottom = (state.turns:match("^[^,]*") .. state.hand1):sub(1, 6)
  local players = { t:match { options = { bidding = false, deals = setup.deals }, state = state } }
  if setup.turn then players[1]:edit(function(game) game.turn = setup.turn end) end
  return players
end

--- Sends each word, such as "33344" or "pass", for whoever is to act.
function support.act(players, name, words)
  for word in words:gmatch("%S+") do assert(players[players[1]:view().turn]:send(name, word)) end
end

function support.table(me)
  return public.read(me:view())
end

--- The ranks of some cards, lowest first.
function support.ranks(ids)
  return cards.ranks(hands.arrange(ids))
end

--- The events of a name since the last look.
function support.events(me, name)
  local found = {}
  for _, event in ipairs(me:events()) do
    if event.name == name then found[#found + 1] = event end
  end
  return found
end

function support.book(t)
  return rulebook.asked_by((t:match()))
end

--- A core's class, as the oracle names it.
function support.class(core)
  return core.form.key .. (core.form.key:find("chain") and "_" .. core.length or "")
end

function support.classify(t, ranks)
  local play = reading.of(support.book(t), ranks)
  return play and { support.class(play.core), cards.letters[play.core.first] }
end

return support
