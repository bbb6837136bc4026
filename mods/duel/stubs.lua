---@meta
-- What editors should know of this game's kinds beyond what rules/kinds.lua declares. It is never run.

--- Declares a card of the pool.
---@class kind.card
---@field cost integer in mana
---@field attack? integer a creature's
---@field health? integer a creature's
---@field dealt? boolean false for one that only other cards make

--- Declares a hero.
---@class kind.hero

--- Declares a relic, which a seat has from the start.
---@class kind.relic

--- Declares a weather, which affects both seats.
---@class kind.weather

--- Declares a rule of the game that is written as scripts.
---@class kind.law
