---@meta
-- What editors should know of this game's events and kinds beyond what rules/ declares. It is never run.

---@class poker.HandEvent
---@field hand poker.Hand the hand that was played

---@class poker.ScoreEvent: poker.HandEvent
---@field score poker.Score its chips and mult so far

---@class poker.CardEvent
---@field card poker.Card the playing card

---@class poker.CardsEvent
---@field cards hotdeck.List the playing cards, left to right

---@class poker.CardScoreEvent: poker.ScoreEvent, poker.CardEvent

---@class poker.PassesEvent: poker.CardEvent
---@field passes integer how many times the card will trigger: add to it

---@class poker.JokerEvent: poker.ScoreEvent
---@field joker hotdeck.Object the joker whose turn it is

---@class poker.ItemEvent
---@field card hotdeck.Object the joker, consumable or other item

---@class poker.ItemScoreEvent: poker.ScoreEvent, poker.ItemEvent

---@class poker.TagEvent
---@field tag hotdeck.Object the tag that was gained

---@class poker.RoundEvent
---@field boss boolean the round is a boss's

---@class poker.PayoutEvent: poker.RoundEvent
---@field payout poker.Payout the money for the round: add to it

---@class poker.LossEvent
---@field saved boolean set it to let the player go on

---@class poker.DrawEvent
---@field after "start"|"play"|"discard" what the draw follows

---@class poker.DealEvent: poker.DrawEvent, poker.CardEvent
---@field face_down boolean set it to hide the card

---@class poker.StockingEvent
---@field kind string of the card to come; it can be set
---@field rarity? string set it to demand one of a joker
---@field free boolean set it to make the card free

---@class poker.StockedEvent: poker.ItemEvent
---@field in_shop boolean or else in a pack
---@field roll number from 0 to 1, and the same for every listener

---@class poker.PackEvent
---@field holds string the kind that the pack is of

---@class poker.FillingEvent: poker.PackEvent
---@field position integer of the card to come
---@field kind string of the card to come; it can be set
---@field id? string set it to choose the card

--- The cards are made, and no blind is drawn yet.
---@class event.run_started

--- Only to a boss or a tag, as it is drawn: write { all = ... }.
---@class event.offered

--- As the player comes to choose a blind.
---@class event.blinds_shown

--- After its tag is gained.
---@class event.blind_skipped

--- For each tag.
---@class event.tag_gained: poker.TagEvent

--- Before the hand is dealt.
---@class event.round_started: poker.RoundEvent

--- Before each card is dealt.
---@class event.card_drawing: poker.DealEvent

--- The hand is full again.
---@class event.cards_drawn: poker.DrawEvent

--- Once for each discard that the player makes.
---@class event.discarding: poker.CardsEvent

--- For each discarded card.
---@class event.card_discarded: poker.CardEvent

--- Before a hand scores: the time to grow, or to change cards.
---@class event.hand_played: poker.HandEvent

--- Before each scoring card, to retrigger it.
---@class event.count_passes: poker.PassesEvent

--- On each pass of each scoring card.
---@class event.card_scored: poker.CardScoreEvent

--- A Charmed card has paid.
---@class event.lucky_roll: poker.CardEvent

--- Before each card held in hand, to retrigger it.
---@class event.count_held_passes: poker.PassesEvent

--- On each pass of each card held in hand.
---@class event.card_held: poker.CardScoreEvent

--- For an edition, before its joker's effect.
---@class event.before_joker: poker.JokerEvent

--- A joker's main effect, after all the cards.
---@class event.hand_scored: poker.ScoreEvent

--- After each joker's main effect.
---@class event.joker_scored: poker.JokerEvent

--- For an edition, after its joker's effect.
---@class event.after_joker: poker.JokerEvent

--- For each consumable, after the jokers.
---@class event.consumable_held: poker.ItemScoreEvent

--- The last chance to change the score.
---@class event.hand_totalled: poker.ScoreEvent

--- Once for each scoring card, after the score.
---@class event.card_spent: poker.CardEvent

--- After each hand: the time to decay.
---@class event.hand_finished: poker.HandEvent

--- The hands or the cards have run out.
---@class event.round_lost: poker.LossEvent

--- On each pass of each card held when the round is won.
---@class event.card_kept: poker.CardEvent

--- As the payout is worked out.
---@class event.round_won: poker.PayoutEvent

--- Before each of the shop's cards is drawn.
---@class event.stocking: poker.StockingEvent

--- A card is on show, in the shop or a pack.
---@class event.stocked: poker.StockedEvent

--- Its shelves are full.
---@class event.shop_opened

--- After a purchase.
---@class event.bought: poker.ItemEvent

--- After the shop is restocked.
---@class event.rerolled

--- Before each of a pack's cards is drawn.
---@class event.pack_filling: poker.FillingEvent

--- Its cards are on show.
---@class event.pack_opened: poker.PackEvent

--- Before its cards go.
---@class event.pack_skipped

--- Before the blinds are shown.
---@class event.shop_left

--- Only to a consumable as it is used, or a voucher as it is had.
---@class event.use: poker.CardsEvent

--- After a consumable is used.
---@class event.used: poker.ItemEvent

--- Before the sold card goes.
---@class event.sold: poker.ItemEvent

--- A playing card has joined the deck.
---@class event.card_added: poker.CardEvent

--- A playing card has been destroyed.
---@class event.card_removed: poker.CardEvent

---@class poker.DrawnDefinition
---@field available? fun(self: hotdeck.Object, game: hotdeck.Game): any whether it may turn up now
---@field measure? fun(self: hotdeck.Object, game: hotdeck.Game): any gives {current} and "$current"

---@class poker.ConsumableDefinition: poker.DrawnDefinition
---@field cost? number 3 by default, or 4 for a spectral
---@field targets? integer the most cards that it aims at; with 0, the default, it needs no hand
---@field least_targets? integer the fewest; 1 by default
---@field usable? fun(self: hotdeck.Object, game: hotdeck.Game): any whether it may be used now
---@field repeatable? boolean it counts as the last one used; true by default, but for a spectral
---@field consumable? boolean true, which tells it from other kinds

--- Declares a joker.
---@class kind.joker: poker.DrawnDefinition
---@field rarity "common"|"uncommon"|"rare"|"legendary" how often the shop stocks it; a legendary, never
---@field cost integer its price, without an edition
---@field copyable? boolean false keeps other jokers from copying it
---@field keepable? boolean false keeps a stake from making it Tenured
---@field family? string one of those in rules/jokers.lua, for bots and reports

--- Declares a tarot, a consumable that may aim at cards.
---@class kind.tarot: poker.ConsumableDefinition
---@field enhancement? string the id of the one that it gives

--- Declares a planet, a consumable that belongs to a hand type.
---@class kind.planet: poker.ConsumableDefinition
---@field hand string the id of its hand type
---@field colour? number[] red, green and blue, from 0 to 1

--- Declares a consumable that the game calls a Spirit.
---@class kind.spectral: poker.ConsumableDefinition
---@field seal? string the id of the one that it gives
---@field chance? number with one, it only ever replaces a card in a pack
---@field found_in? string[] the kinds that such a pack may hold

--- Declares a voucher, which lasts for the rest of the run.
---@class kind.voucher: poker.DrawnDefinition
---@field cost? number 10 by default
---@field needs? string the id of the voucher that must be owned first

--- Declares a pack.
---@class kind.pack: poker.DrawnDefinition
---@field holds "joker"|"tarot"|"planet"|"spectral"|"card" the kind of its cards
---@field shows integer how many cards it has
---@field picks integer how many of them the player takes
---@field cost integer its price
---@field weight number how often the shop has it

--- Declares a tag, the prize for skipping a blind.
---@class kind.tag: poker.DrawnDefinition
---@field first_ante? number the earliest in which it comes; 1 by default
---@field repeatable? boolean false keeps other tags from copying it

--- Declares a boss blind. Its scripts run only in its own round.
---@class kind.boss: poker.DrawnDefinition
---@field colour? number[] red, green and blue, from 0 to 1
---@field first_ante? number the earliest in which it comes; 1 by default
---@field finale? boolean it comes only in every eighth ante
---@field size? number multiplies the ante's target; 2 by default
---@field reward? number dollars; 5 by default

--- Declares a deck to start a run with.
---@class kind.deck
---@field colour? number[] red, green and blue, from 0 to 1
---@field order? number its place in the menu
---@field measure? fun(self: hotdeck.Object, game: hotdeck.Game): any gives {current} and "$current"
---@field vouchers? string[] the ids of those to start with
---@field tarots? string[] the ids of those to start with
---@field spectrals? string[] the ids of those to start with

--- Declares a stake, a step of difficulty.
---@class kind.stake
---@field colour? number[] red, green and blue, from 0 to 1
---@field level integer it applies at this level and above

--- Declares a hand type.
---@class kind.hand
---@field rank number of all the types that some cards contain, they are the one of highest rank
---@field chips number at level 1
---@field mult number at level 1
---@field chips_per_level number gained with each level
---@field mult_per_level number gained with each level
---@field secret? boolean hidden until it has been played
---@field find fun(found: poker.Shape): poker.Card[]? gives the cards that form it, or nil

--- Declares an enhancement of playing cards.
---@class kind.enhancement
---@field any_suit? boolean its card counts as every suit
---@field rankless? boolean its card has no rank or suit, and always scores

--- Declares an edition of cards and jokers.
---@class kind.edition
---@field joker_chance number that a joker on show has it, from 0 to 1
---@field card_chance? number that a pack's playing card has it
---@field surcharge? number added to the price
---@field slots? number added to the zone that holds its card

--- Declares a seal, which the game calls a stamp.
---@class kind.seal

--- Declares a fate, which a stake may put on a joker.
---@class kind.fate
---@field tenured? boolean its joker cannot be sold or destroyed
---@field lasts? number the rounds after which its joker is debuffed

--- Declares a lease, which a stake may put on a joker.
---@class kind.lease
---@field signing_fee? number replaces its joker's price
---@field rent? number dollars at the end of each round
