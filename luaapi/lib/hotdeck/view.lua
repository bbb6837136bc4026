local List = require "hotdeck.list"
local spelling = require "hotdeck.spelling"

--- What a seat sees of an object: its properties, its definition's plain fields and its kind's computed ones.
---@class hotdeck.Card
---@field hidden? boolean the seat cannot see it. On the board or face down, it still has its place, tokens and pose
---@field id integer
---@field kind? string
---@field definition? string
---@field key? string its definition's id without the mod
---@field name string
---@field text? string with its numbers filled in
---@field zone? string
---@field seat? integer
---@field position? integer
---@field inert? boolean its definition is gone or disabled
---@field tokens? table<string, integer>
---@field face_down? boolean
---@field viewed? boolean it is face down, and some seat has looked at it
---@field rotation? integer in degrees
---@field host? { zone: string, seat?: integer, position: integer } where the card is that it is attached to
---@field grid? string
---@field slot? integer in that grid
---@field spot? number[] x and y, if it was given a place outside any grid
---@field [string] any
local Card = {}

function Card:__tostring()
  return self.hidden and "?" or tostring(self.name)
end

--- A choice of some of a zone's cards, or else of those listed.
---@class hotdeck.Pick
---@field min integer
---@field max integer
---@field zone? string
---@field seat? integer
---@field cards? hotdeck.Card[]

--- A question that the match waits on. Its answers are the actions `answer`, and perhaps `decline` and `cancel`.
---@class hotdeck.Prompt
---@field seat integer who is asked; no other seat gets the kind or the source
---@field text string
---@field kind? "choice"|"confirm"|"number"|"target"|"select"
---@field source? hotdeck.Card the card that asks

---@class hotdeck.Action
---@field name string
---@field text string
---@field choice? any
---@field pick? hotdeck.Pick
---@field open? boolean the choice is the sender's to make up
---@field free? boolean it does not advance the game

--- One seat's picture of a match. It never changes: a later picture is another table.
---@class hotdeck.View
---@field seat integer
---@field seats integer
---@field spectator? boolean it has seat 1's point of view, but only what is public, and no actions
---@field turn integer
---@field phase? string
---@field state table<string, any> the public keys of the game's state
---@field info table<string, any> what the game worked out for this seat
---@field counters { name: string, seat?: integer, value: number }[]
---@field zones { name: string, seat?: integer, cards: hotdeck.List }[]
---@field actions hotdeck.Action[]
--- A grid's slots are numbered through all `count`.
---@field grids { name: string, seat?: integer, slots: integer, count: integer, grows: boolean }[]
---@field prompt? hotdeck.Prompt
---@field undo boolean the seat may undo
---@field paused boolean
---@field tick? { rate: number, idle: any } of a real-time game
---@field result? { winners: integer[], text: string }
local View = {}
View.__index = View

local function named(entries, what, name, seat)
  for i = 1, #entries do
    local entry = entries[i]
    if entry.name == name and (entry.seat == nil or entry.seat == seat) then return entry end
  end
  local names = {}
  for i, entry in ipairs(entries) do
    if entry.name == name then error(("%s %q has no seat %s"):format(what, name, tostring(seat)), 3) end
    names[i] = entry.name
  end
  error(("unknown %s %q%s"):format(what, tostring(name), spelling.hint(tostring(name), names)), 3)
end

--- A zone's cards, bottom first.
---@param name string
---@param seat? integer this view's own by default
---@return hotdeck.List
function View:zone(name, seat)
  return named(self.zones, "zone", name, seat or self.seat).cards
end

---@param name string
---@param seat? integer this view's own by default
---@return number
function View:counter(name, seat)
  return named(self.counters, "counter", name, seat or self.seat).value
end

local function same_choice(listed, choice)
  if type(listed) ~= "table" or not listed.id then return listed == choice end
  if type(choice) == "string" then return listed.key == choice or listed.name == choice end
  return listed.id == (type(choice) == "table" and choice.id or choice)
end

--- The listed action of that name, and with that choice if one is given.
---@param name string
---@param choice? any a card, its id, key or name, or a simple value
---@return hotdeck.Action?
function View:can(name, choice)
  for i = 1, #self.actions do
    local action = self.actions[i]
    if action.name == name and (choice == nil or action.choice == nil or same_choice(action.choice, choice)) then
      return action
    end
  end
end

return { View = View, Card = Card, List = List }
