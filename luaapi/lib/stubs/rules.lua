---@meta
-- What the rules of a match are handed, for editors. The constructors are in constructors.lua.

--- The match, as the rules have it.
---@class hotdeck.Game
---@field state table<string, any> the game's own data: plain values, saved with the match
---@field options hotdeck.Options the game's options, after any --set; read-only
---@field seats integer how many players there are
---@field turn integer the seat whose turn it is; may be set
---@field phase string one of the game's phases; may be set
---@field watched boolean false if no one reads the events, so that costly ones can be skipped
local Game = {}

--- One of the game's zones.
---@param name hotdeck.ZoneName
---@param seat? integer for a zone that each seat has
---@return hotdeck.Zone
function Game:zone(name, seat) end

--- The object in play that has this id, if any.
---@param id any
---@return hotdeck.Object?
function Game:object(id) end

--- Makes an object that is in no zone, from a definition, its id or a table of properties.
---@param what hotdeck.Object|hotdeck.Id|table
---@param properties? table may hold `kind`, and a `config` and `state` of its own
---@return hotdeck.Object
function Game:spawn(what, properties) end

--- A definition, even if it is disabled, or else nil and why.
---@param id hotdeck.Id such as "spark" or "balatro-like:spark"
---@param kind? hotdeck.KindName needed if two kinds share the id
---@return hotdeck.Object definition
---@return string? reason
function Game:definition(id, kind) end

--- The definitions of a kind, by its `sorted_by` and then by id, less those that are disabled.
---@param kind hotdeck.KindName
---@return hotdeck.List
function Game:definitions(kind) end

--- The value of a counter.
---@param name hotdeck.CounterName
---@param seat? integer for a counter that each seat has
---@return number
function Game:counter(name, seat) end

--- Sets a counter, within its limits, and returns its new value.
---@param name hotdeck.CounterName
---@param value number
---@param seat? integer
---@return number
function Game:set_counter(name, value, seat) end

--- Adds to a counter, within its limits, and returns its new value.
---@param name hotdeck.CounterName
---@param amount number
---@param seat? integer
---@return number
function Game:add_counter(name, amount, seat) end

--- Passes the turn to the next seat.
function Game:end_turn() end

--- The random stream of one purpose. Drawing from it changes no other.
---@param purpose string
---@return hotdeck.Random
function Game:random(purpose) end

--- Has a seat choose one of the choices, and returns it. With no choices it returns nil at once.
---@param seat integer
---@param text string
---@param choices table a list or a zone
---@return any
function Game:ask(seat, text, choices) end

--- Has a seat pick objects from a zone, and returns them. It asks for no more than there are.
---@param seat integer
---@param text string
---@param zone hotdeck.Zone
---@param min? integer 1 by default
---@param max? integer min by default
---@return hotdeck.List
function Game:pick(seat, text, zone, min, max) end

--- Tells the views that something happened. No script hears it.
---@param name string
---@param details? table plain data and objects; text play prints its `text`, or nothing if that is ""
---@param seat? integer the only one to be told
function Game:emit(name, details, seat) end

--- Runs every script that listens to a signal, and returns the event as they left it.
---@param name hotdeck.SignalName
---@param details? table the event; its `source` is the object that sets it off
---@return hotdeck.Event
function Game:signal(name, details) end

--- False only if no script could answer the signal, so that its event need not be built.
---@param name hotdeck.SignalName
---@return boolean
function Game:hears(name) end

--- One of the game's values, after every alterant.
---@param name hotdeck.ValueName
---@param details? table the event that the alterants' conditions see
---@param base? any in place of the value's default
---@return any
function Game:value(name, details, base) end

--- The object whose script is running or, within a borrow, the borrower.
---@return hotdeck.Object?
function Game:actor() end

--- Runs a function that may change the match, and then undoes all of that. It has no luck: a chance fails unless it is
--- certain, and a number, a pick or a prompt gives its first. So a query can use it, and tells of no draw to come.
---@generic T
---@param fn fun(game: hotdeck.Game): T
---@return T result
---@return boolean by_chance a draw or a prompt had a part in it
function Game:preview(fn) end

--- Every object, in the order that they hear signals.
---@return hotdeck.List
function Game:get_all_scriptables() end

--- An ordered pile of objects, bottom first. It takes `#`, an index and `ipairs`, which walks a copy.
---@class hotdeck.Zone
---@field name string as the game declares it
---@field seat? integer its owner, if each seat has one
---@field [integer] hotdeck.Object
---@operator len: integer
local Zone = {}

--- A copy of its contents.
---@return hotdeck.List
function Zone:cards() end

--- How many objects it holds.
---@return integer
function Zone:count() end

--- Its last object.
---@return hotdeck.Object?
function Zone:top() end

--- Makes an object on top, from a definition, its id or a table of properties.
---@param what hotdeck.Object|hotdeck.Id|table
---@param properties? table may hold `kind`, and a `config` and `state` of its own
---@return hotdeck.Object
function Zone:spawn(what, properties) end

--- Moves objects from its top to another zone, as many as there are, and returns them.
---@param to hotdeck.Zone
---@param count? integer 1 by default
---@return hotdeck.List
function Zone:deal(to, count) end

--- Moves objects on top in order, less any that are destroyed.
---@param objects hotdeck.List|hotdeck.Zone|hotdeck.Object[]
function Zone:take(objects) end

--- Puts it in a random order.
---@param random hotdeck.Random
function Zone:shuffle(random) end

--- Sorts it, stably, by keys such as "suit" or "-rank" (highest first), or by functions. Later ones settle ties.
---@param ... string|fun(object: hotdeck.Object): any
function Zone:sort_by(...) end

--- The objects that pass a test.
---@param keep fun(object: hotdeck.Object): any
---@return hotdeck.List
function Zone:filter(keep) end

--- What a function gives for each object.
---@param change fun(object: hotdeck.Object): any
---@return hotdeck.List
function Zone:map(change) end

--- The first object that is `wanted`, has it as id, key, name or definition, or passes it as a test.
---@param wanted any
---@return hotdeck.Object? object
---@return integer? position
function Zone:find(wanted) end

--- A thing in play, or a definition. Its other keys are its properties, and its kind's fields and methods.
---@class hotdeck.Object
---@field id any a number for an object, and "mod:key" for a definition
---@field key string its definition's id without the mod
---@field kind string such as "joker"
---@field definition string the id of its definition
---@field name string what players call it
---@field canonical_name string its name in the ScriptableObject contract
---@field text string with its numbers filled in
---@field config table<string, any> the designer's numbers: read-only, and an edit shows at once
---@field state table<string, any> what play changes: saved, and kept through a reload
---@field game hotdeck.Game the match that it is in
---@field zone? hotdeck.Zone where it is
---@field seat? integer the owner of its zone
---@field position? integer its place in its zone, from 1
---@field inert boolean its definition is gone or disabled, so it runs no script
---@field destroyed boolean it has left play
---@field borrowed boolean another object is running its script, so changes to it are dropped
---@field face_up boolean
---@field viewed boolean a seat has been shown it
---@field rotation integer in degrees
---@field grid? string the one that it lies on
---@field slot? integer its place there
---@field host? hotdeck.Object what it is attached to
---@field attachments hotdeck.List what is attached to it
---@field [string] any
local Object = {}

--- Moves it to a zone, or within its own.
---@param zone hotdeck.Zone
---@param position? integer the top by default
---@param face_down? boolean it is not seen on its way
function Object:move_to(zone, position, face_down) end

--- What a view gets of it, less its id and its place. A definition is described as a new object of it would be.
---@return hotdeck.Card
function Object:describe() end

--- Takes it out of play.
function Object:destroy() end

--- The object so many places on in its zone: 1 is the next, and -1 the one before.
---@param offset integer
---@return hotdeck.Object?
function Object:neighbour(offset) end

--- Turns it face up or down.
---@param face_up boolean
---@return boolean changed
function Object:flip(face_up) end

--- Sets its rotation.
---@param degrees integer
---@return boolean changed
function Object:rotate(degrees) end

--- Lets a seat see it while it is face down.
---@param seat? integer
---@return boolean changed
function Object:show_to(seat) end

--- Attaches it to another object, or with nil detaches it.
---@param host? hotdeck.Object
---@return boolean changed
function Object:attach_to(host) end

--- How many tokens of a name it has.
---@param name string
---@return integer
function Object:tokens(name) end

--- Adds tokens, or removes them, and returns how many it has now.
---@param name string
---@param count? integer 1 by default
---@return integer
function Object:add_tokens(name, count) end

--- Adds to one of its numbers, and leaves the base of that to its definition.
---@param name string
---@param amount number
function Object:modify(name, amount) end

--- Runs another object's script for the present signal. Changes to that object are dropped, and a ring gives nothing.
---@param other hotdeck.Object
---@param event table
---@return boolean? paid nil if it has no such script
function Object:borrow(other, event) end

--- The definition that one of its traits names, unless that is gone or disabled.
---@param property string
---@return hotdeck.Object?
function Object:trait(property) end

--- Runs its traits' scripts for a signal, in the order that its kind lists them.
---@param trigger string
---@param details? table
function Object:execute_traits(trigger, details) end

--- The state, such as "board" or "hand", that selects which of its scripts run.
---@return string
function Object:get_state_exec() end

--- Its scripts for a signal, as they are written.
---@param trigger string
---@return any
function Object:retrieve_scripts(trigger) end

--- Runs its own script for a signal.
---@param source? hotdeck.Object what sets it off
---@param trigger? string "manual" by default
---@param details? table the event
---@param only_cost_check? boolean tries its costs, and changes nothing
---@return boolean? paid nil if it has no such script
function Object:execute_scripts(source, trigger, details, only_cost_check) end

--- A seeded stream of random numbers.
---@class hotdeck.Random
local Random = {}

--- A number from 0 up to, but not including, 1.
---@return number
function Random:float() end

--- A whole number from low to high, both included. With one argument, from 1 to that.
---@param low integer
---@param high? integer
---@return integer
function Random:integer(low, high) end

--- True so many times out of so many.
---@param times number
---@param out_of? number 1 by default
---@return boolean
function Random:chance(times, out_of) end

--- One of the items, or nil if there are none.
---@param list table a list or a zone
---@return any
function Random:pick(list) end

--- A copy of the items in a random order.
---@param list table a list or a zone
---@return any[]
function Random:shuffle(list) end

--- What the details of every signal have. The game's vocabulary has a class event.ID for each signal.
---@class hotdeck.BaseEvent
---@field source? hotdeck.Object what set it off
---@field signal? string its name, in a "*" script

--- The details of a signal that could be any.
---@alias hotdeck.Event hotdeck.BaseEvent|table<string, any>
