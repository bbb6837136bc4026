local cards = require "rules.cards"
local rulebook = require "rules.rulebook"

local RANKS = #cards.letters
local MOST_WINGS = 6 -- with more, a hand has too many plays to list

local function whole(default, min, max)
  return { type = "integer", default = default, min = min, max = max }
end

local function check(combination, fail)
  local form = rulebook.form(combination)
  local size = form.shortest * form.link
  local wings = form.wings * math.min(form.longest, math.floor(rulebook.LARGEST_HAND / form.link))
  if form.longest < form.shortest then
    fail(("has longest = %d, which is under its shortest, %d"):format(form.longest, form.shortest), "longest")
  elseif form.highest - form.lowest + 1 < form.shortest then
    fail(("needs %d ranks, and there are fewer from its lowest to its highest"):format(form.shortest), "shortest")
  elseif size > rulebook.LARGEST_HAND then
    fail(("needs %d cards, and no hand has more than %d"):format(size, rulebook.LARGEST_HAND), "shortest")
  elseif form.wing_width > form.width then
    fail("cannot have wings that are wider than its core", "wing_width")
  elseif wings > MOST_WINGS then
    fail(("could take %d wings, and a play may have %d at most"):format(wings, MOST_WINGS), "wings")
  elseif combination.id == "solo" and (combination.banned or size > 1 or form.highest - form.lowest + 1 < RANKS) then
    fail("must allow any one card, or a leader could be left with nothing to play")
  end
end

kind {
  id = "combination",
  fields = {
    width = { type = "integer", min = 1, max = 4 },
    shortest = whole(1, 1, RANKS),
    longest = { type = "integer", optional = true, min = 1, max = RANKS },
    lowest = { type = cards.letters, default = "3" },
    highest = { type = cards.letters, optional = true },
    wings = whole(0, 0, 4),
    wing_width = whole(1, 1, 2),
    power = whole(0, 0),
    doubles = false,
    banned = false,
  },
  check = check,
}
