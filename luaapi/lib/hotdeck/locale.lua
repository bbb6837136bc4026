local host = require "hotdeck.locale.host"
local phrase = require "hotdeck.locale.phrase"
local wrap = require "hotdeck.locale.wrap"

--- A game's words in the player's language. English is the key, and what is shown wherever a translation is missing.
--- The rules may use `text` and `mark` too: there the language is always English.
---@class hotdeck.locale
local locale = { wrap = wrap }

local ENGLISH = "en"

local languages, templates = host.languages(), {}
for code, language in pairs(languages) do templates[code] = phrase.templates(language.strings) end
languages[ENGLISH] = languages[ENGLISH] or { name = "English", strings = {}, words = {}, definitions = {}, names = {} }

local current = ENGLISH

local function language()
  return languages[current] or languages[ENGLISH] -- a reload may have removed it
end

local function entry_of(kind, id)
  local of_kind = language().definitions[kind]
  return of_kind and of_kind[id]
end

--- What a placeholder shows. A word may be the id of a definition, most likely of the kind that the key names,
--- or a name that is its id in other letters, as "Two Pair" is.
local function word(value, key)
  if type(value) == "table" and value.name then return locale.name(value) end
  if type(value) == "table" and value[1] ~= nil then
    local words = word(value[1], key)
    for i = 2, #value do
      local parts = { first = words, next = word(value[i], key) }
      words = i < #value and locale.text("{first}, {next}", parts) or locale.text("{first} or {next}", parts)
    end
    return words
  end
  if type(value) ~= "string" then return tostring(value) end
  local known, entry = language(), entry_of(key, value)
  return entry and entry.name or known.words[value] or known.strings[value]
    or known.names[value] or known.names[value:lower():gsub(" ", "_")] or value
end

--- Translates a string, and fills each {key} in it. Give it a literal, so that `runner check` finds it.
---@param english string in which "card(s)" follows the number before it
---@param values? table<string, any> numbers, cards, and words, which are translated too
---@return string
function locale.text(english, values)
  if type(english) ~= "string" then error("locale.text takes a string, not " .. type(english), 2) end
  return phrase.fill(language().strings[english] or english, function(key)
    local value = values and values[key]
    return value ~= nil and word(value, key) or nil
  end)
end

--- Marks a literal that is translated elsewhere, so that `runner check` finds it.
---@param english string
---@return string english
function locale.mark(english)
  return english
end

--- Translates what the rules have already put into words: a refusal, a prompt, an answer or a result.
--- "Game over in ante 3" is known by the string "Game over in ante {ante}".
---@param english string
---@return string
function locale.relay(english)
  local known = language()
  local whole = known.strings[english] or known.words[english]
  if whole then return whole end
  local template, values = phrase.match(templates[current] or {}, english)
  return template and locale.text(template, values) or english
end

--- The name of a view's card, or of anything with a `kind` and a `definition`.
---@param card table
---@return string
function locale.name(card)
  local entry = entry_of(card.kind, card.definition or card.key)
  return entry and entry.name or locale.relay(tostring(card.name or ""))
end

--- A card's text, with each {key} filled from its config, its state or its fields.
---@param card table
---@return string
function locale.describe(card)
  local entry = not card.inert and entry_of(card.kind, card.definition or card.key)
  if not (entry and entry.text) then return locale.relay(tostring(card.text or "")) end
  return phrase.fill(entry.text, function(key)
    local value = card.config and card.config[key]
    if value == nil then value = card.state and card.state[key] end
    if value == nil then value = card[key] end
    return value ~= nil and word(value, key) or nil
  end)
end

--- English, and then the mod's languages in the order of their codes.
---@return { code: string, name: string }[]
function locale.languages()
  local listed = {}
  for code, known in pairs(languages) do listed[#listed + 1] = { code = code, name = known.name } end
  table.sort(listed, function(a, b) return b.code ~= ENGLISH and (a.code == ENGLISH or a.code < b.code) end)
  return listed
end

--- Changes the language. A code that the mod lacks, as a profile may hold after an add-on has gone, means English.
---@param code? string
---@return boolean known
function locale.set(code)
  current = languages[code] and code or ENGLISH
  return current == code
end

---@return string code
function locale.current()
  return languages[current] and current or ENGLISH
end

return locale
