---@meta
-- What the rules promise a view, a bot and an add-on, for editors. It is never run.
--
-- Seats    1, 2 and 3 play in that order, so seat 2 is on seat 1's right. There are no zones, and no undo.
-- Looking  `require("rules.public").read(view)` gives all that is public, to a spectator too, as a doudizhu.Table.
--          `view.info` adds the seat's own hand. `require("rules.cards").by_id[id]` describes a card.
-- Actions  "bid"   in "bidding": "pass", 1, 2 or 3. Only those that are allowed are listed, so `view:can` tells.
--          "play"  in "playing": a doudizhu.Choice, or "pass".
--          "pass"  short for either of those passes. It is listed for a leader too, who is told why not.
--          "ready" in "scored", from each seat in any order. The third starts the next deal.
--          Refusals and the result's text are English, for `locale.relay`.
-- Queries  "hint"          doudizhu.Play[]: good legal plays, best first. It is empty if the seat can only pass.
--          "judge"         a doudizhu.Verdict on a doudizhu.Choice, as if it were the seat's turn.
--          "combinations"  doudizhu.Combination[]: those in force.

---@class doudizhu.Options
---@field deals integer how many make a match; 1 by default
---@field bidding boolean if false, seat 1 is the landlord at a stake of 1

--- "scored" is between two deals, and "over" after the last.
---@alias doudizhu.Phase "bidding"|"playing"|"scored"|"over"

--- A rank of 3456789TJQKA2 and a suit of shcd, as in "Ts". The small joker is "B*", and the big one "R*".
--- Every list of them is sorted as a hand is, highest first, unless it says otherwise.
---@alias doudizhu.CardId string

--- Card ids, or text such as "33344" or "10 j q k a", which leaves the suits to the rules.
---@alias doudizhu.Choice doudizhu.CardId[]|string|number

---@class doudizhu.Card
---@field id doudizhu.CardId
---@field rank string one of 3456789TJQKA2BR
---@field value integer 3 to 17
---@field suit? "spade"|"heart"|"club"|"diamond" none for a joker
---@field order integer its place in a sorted deck, from 1 for the big joker

---@class doudizhu.Info
---@field hand doudizhu.CardId[]
---@field summary string for text play

---@class doudizhu.Table
---@field deal integer which one this is, from 1; a redeal does not count
---@field deals integer how many the match has
---@field stake integer the highest bid so far, or 0
---@field landlord? integer a seat, once the bidding is over
---@field bottom? doudizhu.CardId[] the landlord's three cards, once they are shown
---@field bombs integer bombs and rockets so far, each of which doubles the stake
---@field to_beat? doudizhu.Turn none when the seat to play leads
---@field turns doudizhu.Turn[] of this deal, in order
---@field seats doudizhu.Seat[]
---@field outcome? doudizhu.Outcome in "scored" and "over"

---@class doudizhu.Turn
---@field seat integer
---@field cards doudizhu.CardId[] none for a pass

---@class doudizhu.Seat
---@field count integer cards in its hand
---@field score integer over the match
---@field role? "landlord"|"peasant"
---@field bid? integer its answer in this deal's bidding; 0 is a pass
---@field latest? doudizhu.Turn its last turn, for its play area; a new lead clears the other two
---@field ready boolean it has asked for the next deal

---@class doudizhu.Outcome
---@field winner "landlord"|"peasants"
---@field spring? "spring"|"anti-spring"
---@field unit integer the stake after every doubling
---@field changes integer[] to each seat's score
---@field hands doudizhu.CardId[][] what each seat was left with

---@class doudizhu.Play
---@field cards doudizhu.CardId[]
---@field combination string its definition's key: "solo", "trio_pair_chain", "bomb", "rocket" and so on
---@field title string that definition's name, for `locale.name { kind = "combination", key = ..., name = ... }`
---@field doubles boolean it doubles the stake

---@class doudizhu.Verdict
---@field play? doudizhu.Play if it is legal
---@field refusal? string if it is not

--- Each also has a `text`, in English, for text play.
---@class doudizhu.Events
---@field dealing { deal: integer } new hands, after a redeal too
---@field dealt { cards: doudizhu.CardId[] } follows it, to each seat alone: its 17 cards in the order they were drawn
---@field bid { seat: integer, bid: integer } 0 is a pass
---@field redeal {} all three passed; "dealing" follows
---@field landlord { seat: integer, stake: integer, bottom: doudizhu.CardId[] }
---@field played doudizhu.Played
---@field passed { seat: integer }
---@field trick_won { seat: integer } follows the second pass; that seat leads
---@field scored doudizhu.Outcome

---@class doudizhu.Played: doudizhu.Play
---@field seat integer
---@field left integer cards in its hand now

--- A core of consecutive ranks with `width` cards of each, and perhaps wings of other ranks.
---@class doudizhu.Combination: hotdeck.Definition
---@field width integer cards of each rank in the core, 1 to 4
---@field shortest? integer ranks in the core; 1 by default
---@field longest? integer `shortest` by default
---@field lowest? string the lowest rank that the core may hold; "3" by default
---@field highest? string the highest; "A" by default if it can be longer than 1, or else "R"
---@field wings? integer how many go with each rank of the core; 0 by default
---@field wing_width? integer 1 (the default) for single cards, or 2 for pairs of different ranks
---@field power? integer it beats anything of less: 0 by default, 10 for a bomb and 20 for the rocket
---@field doubles? boolean playing it doubles the stake
---@field banned? boolean for a patch that takes a combination out of the game

--- Declares a combination that may be played.
---@class kind.combination: doudizhu.Combination
