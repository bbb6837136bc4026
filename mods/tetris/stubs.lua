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
---@field text? string what text play prints
