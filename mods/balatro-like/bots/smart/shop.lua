--- How the smart bot shops. It judges a joker by its config, so that it can judge a new one too.
local shop = {}

local SAVINGS = 25 -- what earns the most interest
local DEAREST_REROLL = 20 -- or a rich bot would never leave
local WORTH_OF = { mult = 1, chips = 0.2, gain = 25, dollars = 1.5 }
local WORTH_OF_FACTOR = 18
local WORTH_OF_EDITION = 8
local WORTH_BUYING, WORTH_A_SWAP = 3, 4
local FAVOURITE_HANDS = { flush = true, full_house = true, two_pair = true }

local function worth(joker)
  local config, state = joker.config or {}, joker.state or {}
  local total = joker.rarity == "rare" and 6 or 0
  for key, each in pairs(WORTH_OF) do
    local amount = config[key] or state[key]
    if type(amount) == "number" then total = total + amount * each end
  end
  if type(config.factor) == "number" and joker.copyable then total = total + (config.factor - 1) * WORTH_OF_FACTOR end
  if config.rank or config.hand and not FAVOURITE_HANDS[config.hand] then total = total / 2 end
  if config.suit then total = total * 1.5 end
  return total + (joker.edition and WORTH_OF_EDITION or 0)
end

local function extreme(jokers, sign)
  local found
  for _, joker in ipairs(jokers) do
    if not found or worth(joker) * sign > worth(found) * sign then found = joker end
  end
  return found
end

local function get_a_joker(view)
  local wanted = extreme(view:zone("shop"):filter(function(item) return item.kind == "joker" end), 1)
  if not wanted or wanted.inert or worth(wanted) < WORTH_BUYING then return nil end
  local owned = view:zone("jokers")
  if view:can("buy", wanted) or #owned < view.info.joker_slots then return view:can("buy", wanted) end
  local worst = extreme(owned, -1)
  if not worst or worth(wanted) < worth(worst) + WORTH_A_SWAP then return nil end
  return view.state.dollars + worst.sell_value >= wanted.price and view:can("sell", worst)
end

local function get_a_planet(view)
  local planet = view:zone("shop"):find(function(item) return FAVOURITE_HANDS[item.hand] and view:can("buy", item) end)
  return planet and view:can("buy", planet)
end

--- Jokers that multiply do most after those that add.
local function order_jokers(view)
  local jokers = view:zone("jokers")
  local function multiplies(joker) return joker.config and joker.config.factor ~= nil end
  for position = 1, #jokers - 1 do
    if multiplies(jokers[position]) and not multiplies(jokers[position + 1]) then
      return { name = "reorder", choice = { card = jokers[position].id, position = #jokers } }
    end
  end
end

---@param view hotdeck.View
---@return hotdeck.Action|table
function shop.choose(view)
  local cost = view.info.reroll_cost
  local can_spare_a_reroll = cost > 0 and cost <= DEAREST_REROLL and view.state.dollars - cost >= SAVINGS
  return get_a_joker(view) or get_a_planet(view) or can_spare_a_reroll and view:can("reroll")
    or order_jokers(view) or { name = "leave_shop" }
end

return shop
