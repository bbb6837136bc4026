---@meta hotdeck.rules
-- A view's way into a match, and the contract's defaults for the rules.

--- A copy of a match, for a bot to search. It prints nothing.
--- If its rules fail, a method returns nil, the reason and true.
---@class hotdeck.Fork
local Fork = {}

---@param seat integer
---@return hotdeck.View?
---@return string? reason
function Fork:view(seat) end

--- What view(seat).actions would be, without the cost of the rest.
---@param seat integer
---@return hotdeck.Action[]?
---@return string? reason
function Fork:actions(seat) end

---@param seat integer
---@param action hotdeck.ActionName|table a name, or a listed action
---@param choice? any
---@param times? integer how many ticks in a row
---@return true? sent
---@return string? reason
function Fork:send(seat, action, choice, times) end

---@param seat integer
---@param name string
---@param argument? any
---@return any answer
---@return string? reason
function Fork:query(seat, name, argument) end

--- The seat that is to act, or nil if the match is over.
---@return integer? seat
---@return string? reason
function Fork:next_seat() end

---@return { winners: integer[], text: string }?
function Fork:result() end

--- A plain copy: nothing is dealt again.
---@return hotdeck.Fork?
---@return string? reason
function Fork:fork() end

--- What every handle on a match has.
---@class hotdeck.Seat
---@field seat integer the seat that it plays
local Seat = {}

--- Asks one of the game's queries, which changes nothing. A refusal is nil and the reason.
---@param name string
---@param argument? any
---@return any answer
---@return string? reason
function Seat:query(name, argument) end

--- What a bot may ask of a match.
---@class hotdeck.Adviser: hotdeck.Seat
---@field memory table the bot's own, which is empty again in a new match and after a reload
local Adviser = {}

--- A copy of the match in which what the seat cannot see is dealt again, and the seed is replaced.
---@param random hotdeck.Random the bot's own
---@return hotdeck.Fork?
---@return string? reason
function Adviser:fork(random) end

--- One seat's handle on a match.
---@class hotdeck.Player: hotdeck.Seat
local Player = {}

--- What the seat sees now. It is the same table until something changes.
---@return hotdeck.View
function Player:view() end

--- Sends an action. A refusal is nil and the reason, and changes nothing.
---@param action hotdeck.ActionName|table a name, or one of view.actions
---@param choice? any
---@param times? integer for "tick", how many in a row have this input
---@return true? sent
---@return string? reason
---@return true? reported the rules failed or the server has yet to reply, which the host reports
function Player:send(action, choice, times) end

--- Takes back the seat's latest action, if view.undo says that it may.
---@return true? undone
---@return string? reason
function Player:undo() end

--- Stops the match for every seat, or with false lets it go on. It does nothing in a network match.
---@param on? boolean
function Player:pause(on) end

--- What has happened since the last call, oldest first. Each event has a `name`.
---@return table[]
function Player:events() end

---@class hotdeck.rules
local module = {}

--- In a view: set it to true if the view shows prompts itself. Otherwise the host shows them above it.
---@type boolean?
module.own_prompts = nil

--- In a view: the seconds that a bot waits before each action, so that the view can show the last. None by default.
---@type number?
module.bot_delay = nil

--- In a view: whether the command line has chosen a match, so that the view should open it and show no menu.
---@type boolean
module.from_command_line = false

--- In a view: whether the command line has chosen who plays, by --players or by joining, so that the view need not ask.
---@type boolean
module.players_chosen = false

--- In a view: whether --continue was given. The first open that saves then returns the saved match.
---@type boolean
module.continuing = false

---@class hotdeck.Setup
---@field seed? string|number
---@field seats? integer
---@field players? integer how many seats are played at this keyboard
---@field options? table<string, any>
---@field save? boolean false for a match that is not to replace the saved one

--- In a view: starts a match and returns a handle for each player. The command line overrides the setup.
--- It is saved after each action, from a player's first.
--- In a network match it returns the one handle, and once that match is over it takes a seat at a new table.
---@param setup? hotdeck.Setup
---@return hotdeck.Player ...
function module.open(setup) end

--- In a view: the seed of the present match, for the player to note down and play again. "" in a network match.
---@return string
function module.seed() end

--- In a view: the name of the person who plays a seat from another computer. It is nil for a bot and for a player here.
---@param seat integer
---@return string?
function module.player_name(seat) end

--- What a menu may show of the saved match.
---@class hotdeck.Saved
---@field state table the public state
---@field phase string
---@field info? table
---@field options table<string, any>
---@field players integer
---@field recovered boolean the newest file cannot be used, and this is the one before it

--- In a view: the match that resume would go on with. With none it is nil, with a reason if a file cannot be used.
---@return hotdeck.Saved?
---@return string? reason
function module.saved() end

--- In a view: goes on with the saved match, and returns a handle for each player, or nil and the reason.
---@return hotdeck.Player?
---@return hotdeck.Player|string|nil ...
function module.resume() end

--- In a view: the match so far as the text of a replay, or nil and the reason. "" in a network match.
---@return string?
---@return string? reason
function module.record() end

--- In a view: replaces the match with the start of a replay, and returns handles that can only look.
---@param replay string
---@return hotdeck.Player?
---@return hotdeck.Player|string|nil ...
function module.watch(replay) end

--- In a view: plays on in the replay that is being watched. If the rules now differ, it returns nil and the reason.
---@param count? integer how many actions or ticks; 1 by default
---@return integer? played so far
---@return integer|string length in all
function module.advance(count) end

--- In a view: what the game's bot would do in a player's seat, as me:send takes it, or nil and the reason.
---@param seat? integer
---@return { name: string, choice: any, times: integer }?
---@return string? reason
function module.suggest(seat) end

--- In the rules: the default get_state_exec, for a definition that overrides it.
---@param object hotdeck.Object
---@return string
function module.get_state_exec(object) end

--- In the rules: the default retrieve_scripts, for a definition that overrides it.
---@param object hotdeck.Object
---@param trigger string
---@return any
function module.retrieve_scripts(object, trigger) end

--- In the rules: the default execute_scripts, for a definition that overrides it.
---@param object hotdeck.Object
---@param source? hotdeck.Object
---@param trigger? string
---@param details? table
---@param only_cost_check? boolean
---@return boolean? paid nil if it has no such script
function module.execute_scripts(object, source, trigger, details, only_cost_check) end

return module
