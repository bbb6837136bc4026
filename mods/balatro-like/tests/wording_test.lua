-- What holds for every card's text.
local test = require "hotdeck.test"

local KINDS = {
  "joker", "tarot", "planet", "spectral", "voucher", "pack", "tag", "boss", "deck", "stake",
  "enhancement", "edition", "seal", "fate", "lease",
}
local FAULTS = {
  ["%f[%w][JQK]%f[%W]"] = "a rank's letter", ["each %a+ A%f[%W]"] = "a rank's letter", ["%l_%l"] = "an id",
  ["spade"] = "a suit's id", ["heart"] = "a suit's id", ["club"] = "a suit's id", ["diamond"] = "a suit's id",
  ["[{}?]"] = "a gap", ["%(s%)"] = "an unsettled plural", ["x[%d.]+ as "] = "a factor in place of a word",
}

test("no text shows a player the code's own names", function(t)
  local me = t:match()
  for _, kind in ipairs(KINDS) do
    for _, card in ipairs(me:query("catalogue", kind)) do
      for pattern, fault in pairs(FAULTS) do
        assert(not card.text:find(pattern), ("%s has %s: %s"):format(card.key, fault, card.text))
      end
    end
  end
end)
