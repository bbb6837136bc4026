---@meta
-- This game's levels, and what its rules and its view pass to each other, for editors. It is never run.
--
-- Places are in units: a tile is 8 by 8, x and y are its top left corner, y grows downwards, and layer 1 is the bottom.
-- They may be fractions or negative. A kind is a number from 1 to 16, which art and text play write as A to P.

--- A picture of one layer. A character is half a tile wide and a row is a tile high, so "# # #" is three tiles side
--- by side. "#" is a tile to be dealt, "?" a blind one, "A" to "P" one of a fixed kind, and "." or a space is nothing.
--- White space at either end of a row is ignored, so a row is moved to the right with dots.
---@class tiles.Layer
---@field [1] string the picture
---@field x? number moves the layer right, in units
---@field y? number moves it down
---@field half_rows? boolean a row is half a tile high

--- A pile of blind tiles, one to a layer.
---@class tiles.Stack
---@field x number of the bottom tile
---@field y number
---@field count integer
---@field dx? number how far each tile lies to the right of the one below; 0 by default
---@field dy? number how far down
---@field layer? integer of the bottom tile; 1 by default

---@class tiles.Tile
---@field x number
---@field y number
---@field layer integer
---@field kind? integer fixed; without it, one is dealt
---@field blind? boolean its face is hidden until it is free
---@field line? integer of the source file, for messages

--- The tiles of `layers`, `stacks` and `tiles` add up to a multiple of 3, and to 999 at most.
---@class tiles.LevelDefinition: hotdeck.Definition
---@field layers? (string|tiles.Layer)[] from the bottom up
---@field stacks? tiles.Stack[]
---@field tiles? tiles.Tile[] with their keys written out, as in { x = 0, y = 4, layer = 1 }
---@field kinds? integer deals kinds 1 to this evenly; by default one for every 9 tiles, from 3 to 15
---@field triples? table<integer, integer> in place of that, each kind's triples: of all tiles, or of those to be dealt
---@field difficulty? integer how tangled the deal's win is, from 1 to 5; 3 by default
---@field order? number its place in the campaign; levels without one come last, by id

--- A level that has been read and checked, which is also a sound level definition. rules/layout.lua, which a view may
--- require, has read(definition), encode(layout), decode(text) and overlap(a, b).
---@class tiles.Layout
---@field tiles tiles.Tile[] by layer, then y, then x, which is the order to draw them in. A tile's id is its index
---@field kinds? integer
---@field triples? table<integer, integer>
---@field difficulty? integer

--- A match is one attempt at one level.
---@class tiles.Options
---@field level? string an id, or a place in the campaign; the first level by default
---@field draft? string what layout.encode gives, to play in place of a level
---@field tools? boolean false leaves out the tools and the revive

--- Each is settled at once. Only `take` has a choice. While info.full holds, only revive and give_up are open.
---@alias tiles.Action
---| "take" # the id of a free tile, on the board or the shelf
---| "take_back" # the undo tool: the latest tile returns to its place, unless it was cleared
---| "shuffle" # deals the kinds on the board again
---| "move_out" # the three leftmost tiles of the tray go to the shelf
---| "revive" # the same, when the tray is full
---| "give_up" # declines the revive
---| "hint" # sets info.hint, and keeps the win that it finds, so that the next hint is instant and goes on with it

---@class tiles.Held
---@field id integer
---@field kind integer

--- view.info. The match is won if view.result.winners has an entry, and lost if it is empty.
---@class tiles.Info
---@field level string its id, or "draft"
---@field name string
---@field next? string the id of the level that follows
---@field layout string changes when an edit has laid the board again; look after the event `reloaded`
---@field left integer tiles on the board
---@field total integer tiles at the start
---@field faces string a character for each id: its kind's letter, "?" if that is hidden, or "." if it is off the board
---@field tray tiles.Held[] from the left; 7 at most
---@field shelf tiles.Held[][] three piles, bottom first; only the top of each is free
---@field tools { take_back: boolean, shuffle: boolean, move_out: boolean, revive: boolean } true until it is used
---@field full boolean the tray is full and the revive is on offer
---@field proven boolean false if the level fixes its kinds in such a way that no win was found for this deal
---@field hint? tiles.Hint from the action `hint` until the next move
---@field summary string for text play

--- me:query("board") lists the tiles that are on the board, in the order to draw them.
---@class tiles.BoardTile
---@field id integer
---@field x number
---@field y number
---@field layer integer
---@field blind? boolean
---@field free boolean
---@field kind? integer absent while the face is hidden: wholly covered, or blind and not free

--- What me:query("board") gives. The bounds are those of the whole level, so they hold still in play.
---@class tiles.Board
---@field tiles tiles.BoardTile[]
---@field bounds { x: number, y: number, width: number, height: number }

--- me:query("levels") lists these in the campaign's order. me:query("layout", id) gives one's tiles.Layout, or nil.
---@class tiles.Listing
---@field id string
---@field name string
---@field order? number
---@field tiles integer how many
---@field layers integer how many

--- What me:query("hint") gives.
---@class tiles.Hint
---@field action? tiles.Action what to send; absent if no win was found
---@field tile? integer the choice, for "take"
---@field text string says so in words

--- What me:events() gives, beside the host's own.
---@class tiles.Event
---@field name "taken"|"cleared"|"taken_back"|"shuffled"|"shelved"
---@field text string says so in words
---@field tile? integer taken, taken_back: its id
---@field kind? integer taken, cleared, taken_back
---@field slot? integer taken: its place in the tray, from 1, before any triple clears; taken_back: the one that it left
---@field pile? integer taken, taken_back: the pile of the shelf that it left or returns to; absent for the board
---@field tiles? integer[] cleared: the three ids; shelved: the ids, of which the first goes on pile 1, and so on
---@field revive? boolean shelved: by the revive

--- Declares a level.
---@class kind.level: tiles.LevelDefinition
