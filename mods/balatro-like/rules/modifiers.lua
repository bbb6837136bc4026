--- The enhancement, seal and edition that a card or a joker may have.
local modifiers = {}

local IN_SCORING_ORDER = { "enhancement", "seal", "edition" }

--- The definition of one of an item's modifiers, unless it has none or that is gone.
---@param item hotdeck.Object
---@param kind "enhancement"|"seal"|"edition"
---@return hotdeck.Object?
function modifiers.of(item, kind)
  local id = item[kind]
  local definition = id and item.game:definition(id, kind)
  if definition and not definition.inert then return definition end
end

--- Runs the scripts that each of a card's modifiers has for a trigger.
---@param card hotdeck.Object
---@param trigger string
---@param event table
function modifiers.trigger(card, trigger, event)
  for i = 1, #IN_SCORING_ORDER do
    local kind = IN_SCORING_ORDER[i]
    local modifier = card[kind] and modifiers.of(card, kind)
    if modifier then modifier:execute_scripts(card, trigger, event) end
  end
end

---@param item hotdeck.Object
---@return { name: string, text: string }[]
function modifiers.describe(item)
  local described = {}
  for _, kind in ipairs(item.kind == "card" and IN_SCORING_ORDER or { "edition" }) do
    local modifier = modifiers.of(item, kind)
    if modifier then described[#described + 1] = { name = modifier.name, text = modifier.text } end
  end
  return described
end

--- The item's name with those of its modifiers, for text play.
---@param item hotdeck.Object
---@param name string
---@return string
function modifiers.label(item, name)
  for _, modifier in ipairs(modifiers.describe(item)) do
    name = name .. " (" .. modifier.name .. ")"
  end
  return name
end

return modifiers
