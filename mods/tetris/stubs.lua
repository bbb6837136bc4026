---@meta
-- This game's constructors, and what its view gets, for editors. It is never run.
-- x runs from 1 rightwards, and y from 1 at the floor upwards. A frame is one tick, 1/60 s.

--- The buttons that are held during a tick: "none", or names joined by "+" in any order, as in "left+cw". The names are
--- left, right, soft, hard, cw, ccw and hold. The rules work out presses and auto-repeat.
---@alias tetris.Input string

--- A piece's name, which is one letter or digit, such as "T". The stack is written in these.
---@alias tetris.Kind string

---@alias tetris.Color number[] red, green and blue, from 0 to 1
---@alias tetris.Cell integer[] x and y
---@alias tetris.Spin "none"|"mini"|"full"

--- What `rules.open` and --set take.
---@class tetris.Options
---@field ruleset? string an id from the query "menu"; "srs" by default
---@field mode? string likewise; "marathon" by default
---@field level? integer to start at, held within the ruleset's range; -1, the default, is its first
---@field das? integer frames before a held direction repeats, up to 60; -1, the default, is the ruleset's
---@field arr? integer frames between repeats, up to 60, with 0 for straight to the wall; -1 is the ruleset's
---@field guideline_lock? boolean makes the lock policy "move" into "guideline"

--- `view.state`.
---@class tetris.PublicState
---@field stack string 40 rows of 10 cells, from the floor up: (x, y) is at (y - 1) * 10 + x, and is "." or a kind
---@field score integer
---@field lines integer cleared so far
---@field level integer
---@field frames integer played so far
---@field pieces integer locked so far
---@field combo integer -1, or how many locks in a row have cleared lines, less one
---@field back_to_back boolean the latest clear was a difficult one
---@field kind tetris.Kind of the falling piece, or ""; this and those below are for bots, as a window has `info`
---@field rotation integer its quarter turns clockwise, from 0 to 3
---@field x integer the left of its box
---@field y integer the top of its box
---@field held tetris.Kind or ""
---@field holds integer used since the last lock
---@field wait integer frames until the next piece
---@field buttons tetris.Input of the last tick

--- The falling piece.
---@class tetris.Falling
---@field kind tetris.Kind
---@field cells tetris.Cell[] some may be above the rows that are shown
---@field ghost? tetris.Cell[] where it would land, if the ruleset shows that
---@field lock number how much of its lock delay has passed, from 0 to 1

--- A piece as it spawns, cut down to its cells: (1, 1) is the bottom left of `width` by `height`.
---@class tetris.Preview
---@field kind tetris.Kind
---@field cells tetris.Cell[]
---@field width integer
---@field height integer

--- What wins the game: whichever of these comes first.
---@class tetris.Goal
---@field lines? integer
---@field seconds? number
---@field level? integer

--- `view.info`. When the game ends, `view.result.winners` is { 1 } if the goal was met, and empty after a top-out.
---@class tetris.Info
---@field ruleset { id: string, name: string }
---@field mode { id: string, name: string, ranked_by: "score"|"time" }
---@field width integer of the field
---@field height integer the rows that are shown
---@field colors table<tetris.Kind, tetris.Color> after an edit, the stack may hold a kind that is not here
---@field piece? tetris.Falling absent between two pieces, and at the end
---@field next tetris.Preview[] the soonest first
---@field hold? tetris.Preview the piece that is put by
---@field has_hold boolean the ruleset has a hold at all
---@field can_hold boolean it may be used now
---@field goal tetris.Goal
---@field summary string the field and the figures, for text play

---@class tetris.MenuRuleset
---@field id string for the option `ruleset`
---@field name string
---@field text string
---@field first_level integer the lowest that a game may start at
---@field last_level integer the highest
---@field das integer its own
---@field arr integer its own

---@class tetris.MenuMode
---@field id string for the option `mode`
---@field name string
---@field text string
---@field ranked_by "score"|"time" the highest `state.score`, or the fewest `state.frames` among games that were won

--- `me:query("menu")`, in any match: everything that can be played, add-ons included, in the order to show it.
---@class tetris.Menu
---@field rulesets tetris.MenuRuleset[]
---@field modes tetris.MenuMode[]

--- One of `me:events()`. Which keys it has depends on its name:
---
--- - "shift": `dx`, the columns moved, negative for left
--- - "turn": `direction`, `kick`
--- - "hold": `kind`, the one put by
--- - "hard_drop": `kind`, `cells` where it landed, `distance`
--- - "lock": `kind`, `cells`
--- - "spin", after a lock: `kind`, `spin`, `lines` (which may be 0), `points`
--- - "clear", after those: `rows`, `lines`, `spin`, `points`, `delay`, `text`. The rows have already left the stack
--- - "combo": `count`; "back_to_back"; "perfect_clear". Each follows its "clear"
--- - "level": `level`. Where levels pass with every piece, it comes only at each hundred
--- - "top_out": `reason`
---@class tetris.Event
---@field name string
---@field dx? integer
---@field direction? "cw"|"ccw"
---@field kick? integer which offset fitted, from 0
---@field kind? tetris.Kind
---@field cells? tetris.Cell[]
---@field distance? integer rows fallen
---@field spin? tetris.Spin
---@field lines? integer
---@field points? integer all that the lock paid
---@field rows? { y: integer, cells: string }[] highest first, each where it was and as `stack` writes it
---@field delay? integer frames until the next piece
---@field count? integer 1 for the second clear in a row
---@field level? integer
---@field reason? "block out"|"lock out"
---@field text? string what text play prints, which for most is ""

--- `me:query("handling")`, for bots, which also have "next" (the kinds in the previews) and "gravity" (rows a frame).
---@class tetris.Handling
---@field pieces table<tetris.Kind, { pictures: string[], spawn: tetris.Cell }> with a picture for each rotation
---@field holds integer
---@field hard_drop boolean

--- A piece that has just locked, as a ruleset's functions get it.
---@class tetris.Lock
---@field kind tetris.Kind
---@field row integer of its lowest cell
---@field soft_rows integer that it fell with soft drop held
---@field spin tetris.Spin
---@field lines integer that it cleared
---@field total_lines integer in the game, with those
---@field combo integer -1 if it cleared nothing, 0 for the first clear in a row, and so on
---@field combo_lines integer cleared by this run of clears
---@field back_to_back boolean it and the clear before were both difficult
---@field perfect boolean it emptied the field
---@field level integer before it
---@field new_level integer after it, for `score` and `delay`
---@field start_level integer
---@field frames integer played so far

--- Gives one or more pieces to come. `history` is the latest 16 that it gave, the newest last.
---@alias tetris.Randomizer fun(random: hotdeck.Random, kinds: tetris.Kind[], history: string): tetris.Kind[]

--- Judges a piece that locks straight after a turn. `solid` takes a column and a row of its box, from the top left.
---@alias tetris.SpinJudge fun(kind: tetris.Kind, state: tetris.Turned, kick: integer, solid: function): tetris.Spin?

---@alias tetris.Turned "0"|"R"|"2"|"L" as it spawns, and after one, two and three turns clockwise

--- What a ruleset sets and a mode may override.
---@class tetris.Settings
---@field goal? tetris.Goal
---@field randomizer? tetris.Randomizer a bag by default
---@field previews? integer
---@field holds? integer uses between two locks
---@field ghost? boolean
---@field hard_drop? boolean
---@field das? integer frames before a held direction repeats
---@field arr? integer frames between repeats, or 0 for straight to the wall
---@field gravity? number|fun(level: integer): number? rows a frame
---@field soft_drop? number|fun(gravity: number): number rows a frame
---@field delay? integer|fun(lock: tetris.Lock): integer frames from a lock to the next piece
---@field spawn_drop? boolean a new piece falls one row at once
---@field initial_turn? boolean a turn that is held as the delay ends applies to the new piece
---@field lock? "move"|"guideline"|"fall"|"none" what restarts the lock timer
---@field lock_delay? integer frames
---@field lock_budget? integer restarts by moves and turns
---@field soft_drop_locks? boolean on contact
---@field block_out? boolean the game ends if a new piece overlaps the stack; if false, only once it locks there
---@field lock_out? boolean the game ends if a piece locks wholly above the rows that are shown
---@field score? fun(lock: tetris.Lock, points: table): number
---@field spin? tetris.SpinJudge|false
---@field difficult? false|fun(lock: tetris.Lock): boolean whether a clear keeps up a back-to-back chain
---@field next_level? false|fun(lock: tetris.Lock): integer
---@field max_level? integer

---@class tetris.PieceDefinition
---@field shape? string|string[] a square picture to turn, such as ".#./###/...", or 1, 2 or 4 of them, clockwise
---@field color? tetris.Color
---@field spawn? tetris.Cell in place of the ruleset's

--- Declares how pieces look, move and pay.
---@class kind.ruleset: tetris.Settings
---@field order? number its place in the menu
---@field pieces? table<tetris.Kind, tetris.PieceDefinition|false>
---@field spawn? tetris.Cell the top left of a new piece's box
---@field kicks? table<string, tetris.Cell[]|table<string, tetris.Cell[]|false>|false> by piece or "default"
---@field may_kick? false|fun(kind: tetris.Kind, from: tetris.Turned, blocked_column: integer): boolean
---@field points? table for `score`; its `soft_drop` and `hard_drop` are paid for each row
---@field first_level? integer the lowest that a game may start at
---@field last_level? integer the highest
---@field section? integer levels from one "level" event to the next

--- Declares a goal, and any settings to lay over the ruleset's.
---@class kind.mode: tetris.Settings
---@field order? number its place in the menu
---@field ranked_by? "score"|"time"
