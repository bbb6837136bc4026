---@meta hotdeck.rules
-- A view's way into a match, and the contract's defaults for the rules.

--- What a bot may ask of a match.
---@class hotdeck.Adviser
---@field seat integer the seat that it plays
local Adviser = {}

--- Asks one of the game's queries, which changes nothing. A refusal is nil and the reason.
---@param name string
---@param argument? any
---@return any answer
---@return string? reason
function Adviser:query(name, argument) end

--- One seat's handle on a match.
---@class hotdeck.Player: hotdeck.Adviser
local Player = {}

--- What the seat sees now. It is the same table until something changes.
---@return hotdeck.View
function Player:view() end

--- Sends an action. A refusal is nil and the reason, and changes nothing.
---@param action string|table a name, or one of view.actions
---@param choice? any
---@return true? sent
---@return string? reason
---@return true? reported the rules failed, and the host has said so already
function Player:send(action, choice) end

--- What has happened since the last call, oldest first. Each event has a `name`.
---@return table[]
function Player:events() end

local module = {}

--- In a view: starts a match and returns the player's handle. The command line overrides the setup.
---@param setup? { seed?: string|number, seats?: integer, options?: table<string, any> }
---@return hotdeck.Player
function module.open(setup) end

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
