local test = require "hotdeck.test"

-- Each kind of joker in the cases, as the bundled joker that does it and the config key of its amount.
local JOKERS = {
  mult = { "spark", "mult" }, chips = { "ballast", "chips" }, xmult = { "prism", "factor" },
  mult_if_contains = { "twin_cherries", "mult" }, chips_if_contains = { "ladder", "chips" },
  xmult_if_contains = { "monsoon", "factor" }, mult_per_suit = { "locket", "mult" },
  chips_per_face = { "cameo", "chips" }, xmult_first_face = { "spotlight", "factor" },
  mult_per_held_rank = { "tiara", "mult" }, xmult_per_held_rank = { "throne", "factor" },
  retrigger_faces = { "curtain_call" }, retrigger_held = { "echo" },
  copy_right = { "parrot" }, copy_leftmost = { "understudy" },
  four_card_hands = { "clover" }, straight_gaps = { "stepping_stones" },
  all_cards_score = { "umbrella" }, all_cards_faces = { "masquerade" },
}

local function joker_of(given)
  local id, amount_key = unpack(JOKERS[given.kind] or error("unknown kind of joker: " .. given.kind))
  local config = { hand = given.hand, suit = given.suit, rank = given.rank }
  if amount_key then config[amount_key] = given.amount end
  return { id, edition = given.edition, config = config }
end

local function card_of(given)
  return {
    given.rank .. given.suit:sub(1, 1), enhancement = given.enhancement, edition = given.edition, seal = given.seal,
  }
end

local function play(t, case)
  local hand, jokers = {}, {}
  for _, cards in ipairs { case.played, case.held or {} } do
    for _, card in ipairs(cards) do hand[#hand + 1] = card_of(card) end
  end
  for i, joker in ipairs(case.jokers or {}) do jokers[i] = joker_of(joker) end
  local me = t:match { start = "round", give = { hand = hand, jokers = jokers }, state = { levels = case.levels } }

  local played, index_of = { unpack(me:view():zone("hand"), 1, #case.played) }, {}
  for i, card in ipairs(played) do index_of[card.id] = i - 1 end
  me:events()
  assert(me:send("play", played))

  local got = { scoring = {} }
  for _, event in ipairs(me:events()) do
    if event.name == "hand_played" then
      got.hand = event.key
      for i, id in ipairs(event.scoring) do got.scoring[i] = index_of[id] end
    end
    if event.name == "hand_played" or event.name == "scored" then got.chips, got.mult = event.chips, event.mult end
  end
  got.score = me:view().state.score
  return got
end

for _, case in ipairs(test.data("tests/data/scoring.json").cases) do
  test(case.id .. (case.note and ": " .. case.note or ""), function(t)
    t:equal(play(t, case), case.expected)
  end)
end
