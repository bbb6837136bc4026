local Board = require "hotdeck.ui.board"
local Lettering = require "hotdeck.ui.lettering"
local Log = require "hotdeck.ui.log"
local Question = require "hotdeck.ui.question"
local View = require("hotdeck.view").View
local face = require "hotdeck.ui.face"
local offers = require "hotdeck.ui.offers"
local places = require "hotdeck.ui.places"
local test = require "hotdeck.test"

local HIDDEN = { hidden = true }

local function view_of(zones, rest)
  local view = setmetatable(rest or {}, View)
  view.seat, view.seats, view.zones, view.grids = 1, 2, zones, view.grids or {}
  return view
end

local function card(id, zone, position, rest)
  rest = rest or {}
  rest.id, rest.name, rest.zone, rest.seat, rest.position = id, "Card " .. id, zone, 1, position
  return rest
end

local function show(board, view, events)
  board:show(view, places.of(view, {}, 1280, 720), events or {})
  return board
end

local function asked(kind, actions, zones)
  local sent = {}
  local view = view_of(zones or {}, { prompt = { seat = 1, text = "?", kind = kind }, actions = actions })
  return Question.of(view, function(action, choice) sent[#sent + 1] = choice or action.choice or action.name end), sent
end

test("automatic places never overlap", function(t)
  local zones, grids = { { name = "weather", cards = {} } }, {}
  for seat = 1, 2 do
    for _, name in ipairs { "deck", "discard", "hand", "board", "relics" } do
      zones[#zones + 1] = { name = name, seat = seat, cards = {} }
    end
    grids[seat] = { name = "front", seat = seat, slots = 5, count = 1 }
  end
  local all = places.of(view_of(zones, { grids = grids }), {}, 1280, 720)
  t:equal(#all, 11, "an empty board beside a grid takes no room")
  for index, a in ipairs(all) do
    for other = index + 1, #all do
      local b = all[other]
      assert(a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y or b.y + b.h <= a.y, a.name .. " on " .. b.name)
    end
  end
end)

test("a mistaken place is named, with the nearest spelling", function(t)
  local view = view_of { { name = "hand", cards = {} } }
  assert(places.check({ mine = { hnad = {} } }, view):find('places.mine.hnad: unknown zone or grid "hnad".*"hand"'))
  assert(places.check({ mine = { hand = { as = "pil" } } }):find('"pile"'))
  t:equal(places.check { mine = { hand = { x = 1 } } }, "places.mine.hand: give all of x, y, w and h, or none")
end)

test("a drawn card is the sprite that lay on the deck", function(t)
  local function zones(deck, hand)
    return view_of { { name = "deck", seat = 1, cards = deck }, { name = "hand", seat = 1, cards = hand } }
  end
  local board, drawn = show(Board.new(), zones({ HIDDEN, HIDDEN, HIDDEN }, {})), card(7, "hand", 1)
  local top = board.by_address["deck 1 3"]
  show(board, zones({ HIDDEN, HIDDEN }, { drawn }),
    { { name = "moved", card = drawn, from = "deck", from_seat = 1, to = "hand", to_seat = 1 } })
  assert(board:find(drawn) == top)
  for _ = 1, 90 do board:update(1 / 60) end
  t:equal({ math.floor(top.x + 0.5), top.turn }, { 640, 1 })
end)

test("an attachment lies under its host, which may be turned", function(t)
  local host = card(1, "board", 1, { grid = "front", slot = 2, rotation = 90 })
  local gear = card(2, "board", 2, { host = { zone = "board", seat = 1, position = 1 } })
  local board = show(Board.new(), view_of({ { name = "board", seat = 1, cards = { host, gear } } },
    { grids = { { name = "front", seat = 1, slots = 3, count = 1 } } }))
  local spot = board:find(host).spot
  t:equal(spot.angle, math.pi / 2)
  t:equal(board:at(spot.x, spot.y).card.id, 1)
  t:equal(board:slot_at(spot.x, spot.y), { grid = "front", seat = 1, slot = 2 })
  t:equal(board.sprites[1].card.id, 2)
end)

test("a drop chooses the action that is aimed there", function(t)
  local mine, foe = card(1, "board", 1), card(2, "board", 2)
  local attack, move = { choice = { mine, foe } }, { choice = { card = mine, slot = 3 } }
  t:equal(offers.for_drop({ attack, move }, offers.address(foe)), { attack })
  t:equal(offers.for_drop({ attack, move }, nil, { grid = "front", slot = 3 }), { move })
  t:equal(offers.for_drop({ attack }), {})
end)

test("a number is typed or stepped within its range", function(t)
  local actions = {}
  for number = 1, 15 do actions[number] = { name = "answer", choice = number } end
  local question, sent = asked("number", actions)
  for _, keys in ipairs { { "1", "2" }, { "7" }, { "pageup", "left" } } do
    for _, key in ipairs(keys) do question:keypressed(key) end
    question:confirm()
  end
  t:equal(sent, { 12, 7, 14 })
end)

test("a pick keeps to its limits, and names hidden cards by place", function(t)
  local question, sent = asked("select", { { name = "answer", pick = { zone = "deck", min = 1, max = 2 } } },
    { { name = "deck", cards = { HIDDEN, HIDDEN, HIDDEN } } })
  question:confirm()
  for _, key in ipairs { "3", "1", "2" } do question:keypressed(key) end
  question:confirm()
  t:equal(sent, { { { zone = "deck", position = 1 }, { zone = "deck", position = 3 } } })
end)

test("keys confirm and decline", function(t)
  local question, sent = asked("confirm",
    { { name = "answer", choice = "Yes" }, { name = "answer", choice = "No" }, { name = "decline" } })
  for _, key in ipairs { "y", "n", "3", "escape" } do question:keypressed(key) end
  t:equal(sent, { "Yes", "No", "decline" })
end)

test("text shrinks to fit its box, and is cut short only at the smallest size", function(t)
  local letters = Lettering.new(function(size)
    return { getWrap = function(_, text, limit)
      local lines, count = {}, math.floor(limit / (size / 2))
      for at = 1, #text, count do lines[#lines + 1] = text:sub(at, at + count - 1) end
      return limit, lines
    end }
  end)
  t:equal({ letters:fit("short", 12, 100, 50) }, { { "short" }, 12 })
  local lines, size = letters:fit(("x"):rep(100), 12, 100, 50)
  assert(size < 12 and #table.concat(lines) == 100)
  t:equal(table.concat((letters:fit(("x"):rep(5000), 12, 100, 50))):sub(-3), "...")
end)

test("targets say whose they are, unless all are one's own", function(t)
  local mine = { name = "answer", choice = card(1, "board", 1) }
  local theirs = { name = "answer", choice = card(2, "board", 1) }
  theirs.choice.seat = 2
  local options = asked("target", { mine, theirs }).options
  t:equal({ options[1].owner, options[2].owner }, { "Yours", "Seat 2" })
  t:equal(asked("target", { mine }).options[1].owner, nil)
end)

test("a badge takes off its token, and says how it differs from its base", function(t)
  local health, cost = { key = "health", less = "wound" }, { key = "cost", lower_is_better = true }
  t:equal({ face.stat({ health = 4 }, health) }, { 4 })
  t:equal({ face.stat({ health = 4, base = { health = 2 } }, health) }, { 4, "better" })
  t:equal({ face.stat({ health = 4, base = { health = 2 }, tokens = { wound = 1 } }, health) }, { 3, "worse" })
  t:equal({ face.stat({ cost = 3, base = { cost = 2 } }, cost) }, { 3, "worse" })
end)

test("the log words a wound as lost health, and keeps a hidden card's secret", function(t)
  local wound = { name = "card_token_modified", card = card(1), token_name = "wound",
    previous_count = 1, new_count = 3 }
  t:equal(Log.words(wound, { { key = "health", less = "wound" } }), "Card 1: -2 health")
  t:equal(Log.words(wound, {}), "Card 1: +2 wound")
  local move = { name = "moved", card = HIDDEN, from = "hand", to = "deck" }
  t:equal(Log.words(move, {}), "a hidden card goes to the deck")
end)
