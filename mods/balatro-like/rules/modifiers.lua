--- Words the enhancement, seal and edition that a card or a joker may have.
local modifiers = {}

modifiers.OF_A_CARD = { "enhancement", "seal", "edition" } -- in the order that they score
modifiers.OF_AN_ITEM = { "edition" }

---@param item hotdeck.Object
---@return { name: string, text: string }[]
function modifiers.describe(item)
  local described = {}
  for _, trait in ipairs(item.kind == "card" and modifiers.OF_A_CARD or modifiers.OF_AN_ITEM) do
    local modifier = item:trait(trait)
    if modifier then described[#described + 1] = { name = modifier.name, text = modifier.text } end
  end
  return described
end

--- The item's name with those of its modifiers, for text play.
---@param item hotdeck.Object
---@param name string
---@return string
function modifiers.label(item, name)
  for _, modifier in ipairs(item.modifiers) do
    name = name .. " (" .. modifier.name .. ")"
  end
  return name
end

return modifiers
