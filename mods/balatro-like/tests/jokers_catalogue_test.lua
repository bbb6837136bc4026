-- What holds for the jokers as a set.
local test = require "hotdeck.test"
local pool = require "rules.pool"
local support = require "tests.support"

local FAMILIES = {
  flat = 3, hand_type = 15, condition = 8, per_suit = 8, per_rank = 10, per_held = 3, reads_run = 11, reads_jokers = 4,
  grows = 14, grows_and_resets = 4, consumes = 3, decays = 6, retrigger = 6, copy = 2, probability = 1,
  rule_changer = 5, round_resources = 5, shop_rules = 4, round_end_income = 8, in_round_income = 8, creates = 8,
  alters_cards = 5, destroys_cards = 2, levels_hands = 2, on_sell = 3, protection = 2,
}
local RARITIES = { common = 61, uncommon = 64, rare = 20, legendary = 5 }
local COSTS = { common = { 1, 6 }, uncommon = { 4, 8 }, rare = { 7, 10 }, legendary = { 20, 20 } }

--- The game's own jokers, and none of an add-on's.
local function jokers(t)
  local own = {}
  for _, joker in ipairs(t:match():query("catalogue", "joker")) do
    if joker.definition:find("^balatro%-like:") then own[#own + 1] = joker end
  end
  return own
end

local function count_by(t, key)
  local counts = {}
  for _, joker in ipairs(jokers(t)) do counts[joker[key] or "none"] = (counts[joker[key] or "none"] or 0) + 1 end
  return counts
end

test("each family and each rarity has its number of jokers", function(t)
  t:equal(count_by(t, "family"), FAMILIES)
  t:equal(count_by(t, "rarity"), RARITIES)
end)

test("a joker costs what its rarity allows", function(t)
  for _, joker in ipairs(jokers(t)) do
    local least, most = unpack(COSTS[joker.rarity])
    assert(joker.cost >= least and joker.cost <= most, joker.key .. " costs " .. joker.cost)
  end
end)

test("no two jokers share a name or a text", function(t)
  for _, key in ipairs { "name", "text" } do
    for shared, count in pairs(count_by(t, key)) do t:equal(count, 1, shared) end
  end
end)

test("each number of a joker's config or state shows in its text", function(t)
  t:match():edit(function(game)
    local function text_with(joker, changes)
      local changed = game:zone("shop"):spawn(joker, changes)
      local text = changed.text
      changed:destroy()
      return text
    end
    for _, joker in ipairs(game:definitions("joker")) do
      for _, part in ipairs { "config", "state" } do
        for key, value in pairs(joker[part]) do
          if type(value) == "number" and not (joker.key == "signet" and key == "round") then -- which is only a note
            local changed = text_with(joker, { [part] = { [key] = value + 1 } })
            assert(changed ~= text_with(joker), ("%s does not show %s.%s"):format(joker.key, part, key))
          end
        end
      end
    end
  end)
end)

test("a joker that measures something shows it", function(t)
  t:match():edit(function(game)
    for _, joker in ipairs(game:definitions("joker")) do
      assert(not joker.measure or joker.text:find(joker.current .. ")", 1, true), joker.key .. " says " .. joker.text)
    end
  end)
end)

test("passive rules, income and what is to be sold cannot be copied", function(t)
  local passive = {
    probability = true, rule_changer = true, shop_rules = true, round_end_income = true, on_sell = true,
  }
  for _, joker in ipairs(jokers(t)) do assert(not (passive[joker.family] and joker.copyable), joker.key) end
end)

test("what perishes or is to be sold is not for keeping", function(t)
  local others = { music_box = true, vintage_wine = true, lifebuoy = true }
  for _, joker in ipairs(jokers(t)) do
    t:equal(joker.keepable, not (joker.family == "decays" or joker.family == "on_sell" or others[joker.key]), joker.key)
  end
end)

test("a joker that needs an enhancement turns up only once the deck has it", function(t)
  local needs = { magnet = "steel", cairn = "stone", wishbone = "lucky", mosaic = "glass", gold_tooth = "gold" }
  for id, enhancement in pairs(needs) do
    local found = support.read(t:match(), function(game)
      local joker, card = game:definition(id, "joker"), game:zone("deck"):top()
      card.enhancement = "bonus"
      local without = pool.is_available(game, joker)
      card.enhancement = enhancement
      return { without, pool.is_available(game, joker) }
    end)
    t:equal(found, { false, true }, id)
  end
end)
