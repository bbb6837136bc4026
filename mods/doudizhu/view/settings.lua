-- What the profile keeps between runs.
local locale = require "hotdeck.locale"
local profile = require "hotdeck.profile"

local settings = { DEALS = { 1, 3, 6, 9, 12 } }

local kept = profile.open { language = "en", sound = true, deals = 1 }

local function position_in(list, wanted, key)
  for position, item in ipairs(list) do
    if (key and item[key] or item) == wanted then return position end
  end
  return 1
end

function settings.apply()
  locale.set(kept.language)
  love.audio.setVolume(kept.sound and 1 or 0)
end

local function set(name, value)
  kept[name] = value
  profile.save()
  settings.apply()
end

---The language after the present one.
---@return { code: string, name: string }
function settings.next_language()
  local languages = locale.languages()
  return languages[position_in(languages, locale.current(), "code") % #languages + 1]
end

function settings.step_language() set("language", settings.next_language().code) end

---@return boolean
function settings.has_sound() return kept.sound end

function settings.toggle_sound() set("sound", not kept.sound) end

---How many deals a new match has, whatever the file says, and that number's place in DEALS.
---@return integer deals
---@return integer position
function settings.deals()
  local position = position_in(settings.DEALS, kept.deals)
  return settings.DEALS[position], position
end

---@param position integer in DEALS
function settings.choose_deals(position) set("deals", settings.DEALS[position]) end

return settings
