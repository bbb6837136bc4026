---@meta
-- This game's constructors, for editors. It is never run: rules/kinds.lua has the real declarations.

---@alias duel.Faction "ember"|"tide"|"grove"|"dusk"|"neutral"

---@class duel.CardDefinition: hotdeck.Definition
---@field type "creature"|"spell"|"gear"|"trap"
---@field faction duel.Faction
---@field cost integer in mana
---@field attack? integer a creature's
---@field health? integer a creature's
---@field dealt? boolean false for one that only other cards make

---@class duel.HeroDefinition: hotdeck.Definition
---@field faction duel.Faction
---@field health? integer 25 by default

--- Declares a card of the pool.
---@param definition duel.CardDefinition
---@return table
function card(definition) end

--- Declares a hero.
---@param definition duel.HeroDefinition
---@return table
function hero(definition) end

--- Declares a relic, which a seat has from the start.
---@param definition hotdeck.Definition
---@return table
function relic(definition) end

--- Declares a weather, which affects both seats.
---@param definition hotdeck.Definition
---@return table
function weather(definition) end

--- Declares a rule of the game that is written as scripts.
---@param definition hotdeck.Definition
---@return table
function law(definition) end
