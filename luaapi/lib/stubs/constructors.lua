---@meta
-- The constructors that every rules file has, for editors. Each kind that a game declares adds one more.

---@alias hotdeck.ScriptFunction fun(self: hotdeck.Object, event: hotdeck.Event, game: hotdeck.Game): any

--- The conditions of a task or an alterant. The game's vocabulary adds each as a key.
---@class hotdeck.Filters

---@class hotdeck.Task: hotdeck.Filters
---@field name? hotdeck.TaskName which task it is
---@field [string] any

--- As a class's last parent, it makes any other key a type error.
---@class hotdeck.Closed
---@field [string] "no such key"

--- A list such as { { name = "add_mult", amount = 4 } }, or a table of conditions and of scripts by state.
---@alias hotdeck.Tasks (hotdeck.Task|function)[]|table<string, any>

---@alias hotdeck.Script hotdeck.Tasks|hotdeck.ScriptFunction

--- A type's name such as "integer", "string?" or "list of object", a kind's id, a list of strings, or a default.
---@alias hotdeck.Type string|string[]|number|boolean

--- A number, a "$name" from the config or state, or a function that gives one.
---@alias hotdeck.Amount number|string|hotdeck.ScriptFunction

--- Changes one of the game's values. The operations apply in the order that they are listed here.
---@class hotdeck.Alterant: hotdeck.Filters
---@field value hotdeck.AlteredName the id of the value
---@field set? any replaces it
---@field add? hotdeck.Amount is added to it
---@field multiply? hotdeck.Amount multiplies it
---@field at_least? hotdeck.Amount its lower limit
---@field at_most? hotdeck.Amount its upper limit
---@field when? hotdeck.ScriptFunction it applies only if this returns true
---@field trigger? "any"|"self"|"another" who the event's source must be
---@field [string] any

--- Scripts by the name of their signal. The game's vocabulary adds each as a key.
---@class hotdeck.Scripts
---@field alterants? hotdeck.Alterant[] the values that it changes
---@field ["*"]? hotdeck.Script hears every signal

--- What a definition of any kind may have.
---@class hotdeck.Definition
---@field id? string the name of its file by default
---@field name? string made from its id by default
---@field text? string|fun(self: hotdeck.Object, game: hotdeck.Game): string "{key}" shows its config or state
---@field art? string the path of its picture
---@field extends? string the id of another of its kind, which gives whatever it leaves out
---@field config? table<string, any> the designer's numbers, read-only in play
---@field state? table<string, any> the starting values of what play changes
---@field scripts? hotdeck.Scripts what it does, by signal
---@field canonical_name? string its name in the ScriptableObject contract
---@field get_state_exec? fun(self: hotdeck.Object): string chooses which state's scripts run
---@field retrieve_scripts? fun(self: hotdeck.Object, trigger: string): any gives its scripts for a signal
---@field execute_scripts? function runs them: (self, source, trigger, details, only_cost_check)

---@class hotdeck.ZoneDeclaration
---@field name string what game:zone takes
---@field visible? "all"|"owner"|"none" who sees its objects; no one by default
---@field per_seat? boolean each seat has one
---@field state_exec? string the state of its objects; "pile" unless it is named "board" or "hand"
---@field max? integer the most objects that it holds
---@field keeps_tokens? boolean a card that leaves the board from here keeps its tokens
---@field apart? boolean in a bot's fork, its hidden cards change places only with each other

---@class hotdeck.CounterDeclaration
---@field name string what game:counter takes
---@field per_seat? boolean each seat has one
---@field start? number 0 by default
---@field min? number 0 by default
---@field max? number none by default

---@class hotdeck.Metric
---@field name string
---@field text? string what a report calls it
---@field per_seat? boolean
---@field measure fun(game: hotdeck.Game, seat: integer): number|boolean|nil

---@class hotdeck.ActionDeclaration
---@field name string what a player sends
---@field apply? fun(game: hotdeck.Game, seat: integer, choice: any) does it, all or nothing
---@field tasks? hotdeck.Tasks the chosen object runs these first, and is listed only if it can pay
---@field script? string or it runs its own script for this trigger
---@field text? string made from its name by default
---@field phase? string|string[] in which it is open; all by default
---@field out_of_turn? boolean any seat may send it
---@field free? boolean it does not advance the game, so bots leave it
---@field when? fun(game: hotdeck.Game, seat: integer): any it is open only if this returns true
---@field choices? string|string[]|fun(game: hotdeck.Game, seat: integer): any zones, or a list: the choice is one
---@field pick? { zone: string, min?: integer, max?: integer } the choice is some of a zone's objects
---@field check? fun(game: hotdeck.Game, seat: integer, choice: any): any, string? allows a choice, or says why not
---@field sample? fun(game: hotdeck.Game, seat: integer, random: hotdeck.Random): any makes up a choice for a bot

---@class hotdeck.TickDeclaration
---@field rate number ticks to a second
---@field idle any the input of a tick that is sent with none
---@field apply fun(game: hotdeck.Game, seat: integer, input: any) passes one tick
---@field check fun(game: hotdeck.Game, seat: integer, input: any): any, string? allows an input, or says why not
---@field sample fun(game: hotdeck.Game, seat: integer, random: hotdeck.Random): any makes up an input for a bot
---@field phase? string|string[] in which time passes; all by default
---@field when? fun(game: hotdeck.Game, seat: integer): any time passes only if this returns true
---@field text? string for text play

---@class hotdeck.RulesDeclaration
---@field actions? hotdeck.ActionDeclaration[] the moves that players can make
---@field tick? hotdeck.TickDeclaration makes the game real-time
---@field result fun(game: hotdeck.Game): table? gives { winners = { seat }, text = "..." } once the match is over
---@field seats? integer|{ min: integer, max: integer } 1 by default
---@field zones? hotdeck.ZoneDeclaration[] in the order that their objects hear signals
---@field counters? hotdeck.CounterDeclaration[] public numbers with limits
---@field tokens? string[] the names that scripts may use
---@field grids? { name: string, slots: integer, count?: integer, grows?: boolean }[] each board has these
---@field options? table<string, any> what --set overrides: each a default, or { default, integer, min, max, kind }
---@field phases? string[] a match starts in the first
---@field state? table<string, any> the starting values of game.state
---@field public public? string[] the keys of game.state that views get
---@field setup? fun(game: hotdeck.Game) starts a match
---@field info? fun(game: hotdeck.Game, seat: integer): table works out view.info
---@field public_info? fun(game: hotdeck.Game): table works out a spectator's view.info
---@field queries? table<string, fun(game: hotdeck.Game, seat: integer, argument: any): any> answer me:query
---@field words? table<string, string> how card text shows a value, as in { K = "King" }
---@field starts? table<string, fun(game: hotdeck.Game)> the positions that a test can start from
---@field give? fun(game: hotdeck.Game, zone: hotdeck.Zone, gifts: any[]): boolean true if it placed a test's gifts
---@field undo? boolean|integer how many actions in a row a seat may take back; 100 by default
---@field metrics? hotdeck.Metric[] what runner sim measures in each finished match
---@field redeal? fun(game: hotdeck.Game, seat: integer) in a fork, replaces the state that the seat does not know
---@field get_all_scriptables? fun(game: hotdeck.Game): any lists who hears signals, in order
---@field signal_received? fun(game: hotdeck.Game, name: string, event: hotdeck.Event) follows each signal
---@field scripts_executed? fun(game: hotdeck.Game, object: hotdeck.Object, trigger: string, paid: boolean)

---@class hotdeck.Extension
---@field metrics? hotdeck.Metric[]
---@field zones? hotdeck.ZoneDeclaration[] they follow the game's own
---@field counters? hotdeck.CounterDeclaration[] public numbers with limits
---@field options? table<string, any> what --set overrides
---@field actions? hotdeck.ActionDeclaration[] they follow the game's own
---@field queries? table<string, fun(game: hotdeck.Game, seat: integer, argument: any): any> answer me:query

--- A key of a definition, or the keys that lead to one. `row` is a line of the string there; `line` is the file's.
---@alias hotdeck.Place string|{ [integer]: string|integer, row?: integer, line?: integer }

--- Refuses a definition, in words that follow its name.
---@alias hotdeck.Fail fun(why: string, place?: hotdeck.Place)

---@class hotdeck.KindDeclaration
---@field id string the name of its constructor
---@field fields? table<string, hotdeck.Type> the keys of its definitions
---@field properties? table<string, hotdeck.Type> the keys that may be set on its objects; any by default
---@field computed? table<string, fun(self: any, game: hotdeck.Game): any> keys that are worked out on each read
---@field methods? table<string, function> of its objects
---@field check? fun(definition: table, fail: hotdeck.Fail) runs at load on each definition whose fields are sound
---@field traits? string[] the properties that name a definition, whose fields show through
---@field values? string[] the game's values that its objects have as keys
---@field state_exec? string the state in which a script with no state key runs; any by default
---@field zone? string where --give puts one
---@field give? fun(definition: any, game: hotdeck.Game, seat: integer): string? gives one, or returns why not
---@field sorted_by? string a number field that orders its definitions; they go by id without one
---@field public_state? boolean views get its objects' state

---@class hotdeck.SignalDeclaration
---@field id string the key of its scripts
---@field fields? table<string, hotdeck.Type> what its event must have
---@field text? string for generated text, such as "when a round starts"
---@field lead? string in place of that, words that go before the effects, such as "when {source} dies"

---@class hotdeck.ValueDeclaration
---@field id string what game:value and alterants call it
---@field default? any where it starts from, or a function(game) that gives that
---@field text? string for generated text, such as "hand size"

---@class hotdeck.TaskDeclaration
---@field id string its `name` in a list of tasks
---@field run? fun(self: hotdeck.Object, event: hotdeck.Event, game: hotdeck.Game, args: table): any false is a failure
---@field like? table in place of that, another task, in which "$field" stands for what a use gives
---@field fields? table<string, hotdeck.Type> its arguments
---@field needs? string the field of the event that it works on
---@field text? string for generated text, such as "+{amount} Mult"

---@class hotdeck.FinderDeclaration
---@field id string a subject's name, or a count's less its "per_"
---@field run fun(self: hotdeck.Object, event: hotdeck.Event, game: hotdeck.Game, args: table): any
---@field fields? table<string, hotdeck.Type> its arguments
---@field needs? string the field of the event that it looks at
---@field text? string for generated text

---@class hotdeck.FilterDeclaration
---@field id string it is written as filter_ID = wanted
---@field run fun(self: hotdeck.Object, event: hotdeck.Event, game: hotdeck.Game, wanted: any): any true lets it run
---@field takes? hotdeck.Type the type of what is wanted
---@field needs? string the field of the event that it looks at
---@field text? string for generated text, such as "of {value}"

---@class hotdeck.PatchDeclaration: hotdeck.Definition
---@field id hotdeck.Id of the definition to change, such as "balatro-like:spark"
---@field kind? hotdeck.KindName needed if two kinds share the id
---@field [string] any

---@class hotdeck.BotDeclaration
---@field id? string what --bot takes; the name of its file by default
---@field name? string what players call it
---@field rate? fun(view: hotdeck.View, action: hotdeck.Action): number the best-rated action is sent
---@field choose? fun(view: hotdeck.View, random: hotdeck.Random, me: hotdeck.Adviser): any, any, integer? for me:send

--- Declares the game. The file that mod.lua names as `rules` returns it.
---@param declaration hotdeck.RulesDeclaration
---@return table
function rules(declaration) end

--- Declares a sort of object, and a constructor of that name for its definitions.
---@param declaration hotdeck.KindDeclaration
---@return table
function kind(declaration) end

--- Declares something that scripts can listen to.
---@param declaration hotdeck.SignalDeclaration
---@return table
function signal(declaration) end

--- Declares a number or a switch that alterants can change.
---@param declaration hotdeck.ValueDeclaration
---@return table
function value(declaration) end

--- Declares a step for scripts that are written as data.
---@param declaration hotdeck.TaskDeclaration
---@return table
function task(declaration) end

--- Declares a condition for tasks and alterants.
---@param declaration hotdeck.FilterDeclaration
---@return table
function filter(declaration) end

--- Declares a number that an amount can be, as "per_ID".
---@param declaration hotdeck.FinderDeclaration
---@return table
function count(declaration) end

--- Declares a way to find what a task acts on: an object, a list of them or nil.
---@param declaration hotdeck.FinderDeclaration
---@return table
function subject(declaration) end

--- Changes a definition from outside its file. Maps merge, and all else replaces.
---@param declaration hotdeck.PatchDeclaration
---@return table
function patch(declaration) end

--- Adds to what the game's rules { ... } declares, from an add-on.
---@param declaration hotdeck.Extension
---@return table
function extend(declaration) end

---@class hotdeck.MigrationDeclaration
---@field version string the version of this mod that it brings a match up to
---@field apply fun(game: hotdeck.Game, objects: hotdeck.Object[]) gets the objects of this mod's definitions

--- Updates what an earlier version of this mod stored in a match.
---@param declaration hotdeck.MigrationDeclaration
---@return table
function migration(declaration) end

--- Declares a bot, with either `rate` or `choose`.
---@param declaration hotdeck.BotDeclaration
---@return table
function bot(declaration) end

--- The file that an importer is reading.
---@class hotdeck.ImportedFile
---@field path string within its mod
---@field name string less its folder and extension; the id of a definition that gives none
---@field extension string in lower case, with no dot
---@field line integer? set it to the line that the next definitions come from
---@field lines table<string, integer>? set it to the lines of their keys
local ImportedFile = {}

--- Reads another file of the mod, and reloads when that changes.
---@param name string from this file's folder
---@return string? text
---@return string? why it could not be read
function ImportedFile:read(name) end

--- Refuses the file, and does not return.
---@param message string
---@param line integer?
---@param sibling string? a name that was given to `read`, if the fault is in that file
function ImportedFile:fail(message, line, sibling) end

--- As `fail`, but the import goes on.
---@param message string
---@param line integer?
---@param sibling string?
function ImportedFile:warn(message, line, sibling) end

---@class hotdeck.ImporterDeclaration
---@field extensions string[] such as `{ "csv" }`
---@field read fun(text: string, file: hotdeck.ImportedFile) calls constructors, or none to pass over the file

--- Takes files other than Lua in the content folders as definitions.
---@param declaration hotdeck.ImporterDeclaration
---@return table
function importer(declaration) end
