--- The traits that a card or an item may have, and their words.
local modifiers = {}

modifiers.OF_A_CARD = { "enhancement", "seal", "edition" } -- in the order that they score
modifiers.OF_A_JOKER = { "edition", "fate", "lease" }
modifiers.OF_AN_ITEM = { "edition" }

local TRAITS = { card = modifiers.OF_A_CARD, joker = modifiers.OF_A_JOKER }

---@param item hotdeck.Object
---@return hotdeck.Card[]
function modifiers.describe(item)
  local described = {}
  for _, trait in ipairs(TRAITS[item.kind] or modifiers.OF_AN_ITEM) do
    local modifier = item:trait(trait)
    if modifier then described[#described + 1] = modifier:describe() end
  end
  return described
end

--- As describe, with the enhancement or the seal that a consumable gives, so that a tooltip can explain it.
---@param item hotdeck.Object
---@param game hotdeck.Game
---@return hotdeck.Card[]
function modifiers.describe_with_gift(item, game)
  local described = modifiers.describe(item)
  for _, kind in ipairs { "enhancement", "seal" } do
    local gift = item[kind] and game:definition(item[kind], kind)
    if gift then described[#described + 1] = gift:describe() end
  end
  return described
end

--- The item's name with those of its modifiers, for text play.
---@param item hotdeck.Object
---@param name string
---@return string
function modifiers.label(item, name)
  for _, trait in ipairs(TRAITS[item.kind] or item.consumable and modifiers.OF_AN_ITEM or {}) do
    local modifier = item:trait(trait)
    if modifier then name = name .. " (" .. modifier.name .. ")" end
  end
  return name
end

return modifiers
