-- Sorts a view's actions by what the player would touch to take them.
local offers = {}

---Names where a card is, which is all that a hidden one is known by.
---@param card any a card, or a table with its zone, seat and position
---@return string?
function offers.address(card)
  if type(card) ~= "table" or type(card.zone) ~= "string" or not card.position then return nil end
  return card.zone .. " " .. (card.seat or 0) .. " " .. card.position
end

---The card that an action is about, and the card that it is aimed at.
---@param action hotdeck.Action
---@return string? subject an address
---@return string? aim
function offers.cards_of(action)
  local choice = action.choice
  if type(choice) ~= "table" then return nil end
  if offers.address(choice) then return offers.address(choice) end
  return offers.address(choice.card or choice[1]), offers.address(choice.target or choice[2])
end

---@param actions hotdeck.Action[]
---@param on_table fun(address: string): any whether the player can touch that card
---@return table<string, hotdeck.Action[]> by_card
---@return hotdeck.Action[][] others grouped by name. Those whose choice must be made up are left out
function offers.sort(actions, on_table)
  local by_card, others, by_name = {}, {}, {}
  for _, action in ipairs(actions) do
    local subject = offers.cards_of(action)
    if subject and on_table(subject) then
      by_card[subject] = by_card[subject] or {}
      table.insert(by_card[subject], action)
    elseif not action.open then
      if not by_name[action.name] then
        by_name[action.name] = {}
        others[#others + 1] = by_name[action.name]
      end
      table.insert(by_name[action.name], action)
    end
  end
  return by_card, others
end

---Those of a card's actions that dropping it on a card or a slot may mean.
---@param actions hotdeck.Action[]
---@param address? string
---@param slot? { grid: string, slot: integer }
---@return hotdeck.Action[]
function offers.for_drop(actions, address, slot)
  local exact, unaimed = {}, {}
  for _, action in ipairs(actions) do
    local _, aim = offers.cards_of(action)
    local choice = action.choice
    local to_slot = not offers.address(choice) and choice.slot -- a card's own slot is where it lies now
    if aim and aim == address or slot and to_slot == slot.slot and (choice.grid or slot.grid) == slot.grid then
      exact[#exact + 1] = action
    elseif not aim then
      unaimed[#unaimed + 1] = action
    end
  end
  return #exact > 0 and exact or unaimed
end

return offers
