-- What outlasts a run: the options, the discoveries and the statistics.
local store = require "hotdeck.profile"

local DEFAULTS = {
  options = {
    speed = 1, volume = 0.8, music = true, language = "en", preview = true, motion = true, fullscreen = false,
  },
  discovered = {}, -- by kind, then by the definition's id, so that an add-on's outlast the add-on
  stakes_won = {}, -- the highest level, by the deck's id
  last_choice = { stake = 1 }, -- and `deck`, on the new run screen
  statistics = {
    runs = 0, wins = 0, losses = 0, best_ante = 0, best_hand = 0,
    hands = 0, cards_played = 0, cards_discarded = 0, skips = 0,
  },
  welcomed = false, -- whether the tutorial has been offered
}

---@class view.Profile
---@field options table<string, any>
---@field discovered table<string, table<string, true>>
---@field stakes_won table<string, integer>
---@field last_choice { deck: string?, stake: integer }
---@field statistics table<string, any>
---@field welcomed boolean
local profile = store.open(DEFAULTS, { version = 1 })

for option, default in pairs(DEFAULTS.options) do -- the file may have been edited by hand
  local value = profile.options[option]
  if type(value) ~= type(default) or option == "speed" and value <= 0 then profile.options[option] = default end
end

return profile
