---@meta
-- This game's constructors and events, for editors. It is never run: rules/ has the real declarations.

---@class poker.HandEvent: hotdeck.Event
---@field hand poker.Hand the hand that was played

---@class poker.ScoreEvent: poker.HandEvent
---@field score poker.Score its chips and mult so far

---@class poker.CardEvent: hotdeck.Event
---@field card poker.Card the playing card

---@class poker.CardScoreEvent: poker.ScoreEvent, poker.CardEvent

---@class poker.PassesEvent: poker.CardEvent
---@field passes integer how many times the card will trigger: add to it

---@class poker.JokerEvent: poker.ScoreEvent
---@field joker hotdeck.Object the joker whose turn it is

---@class poker.DestroyedEvent: hotdeck.Event
---@field cards hotdeck.List the played cards that were destroyed

---@class poker.PayoutEvent: hotdeck.Event
---@field payout poker.Payout the money for the round: add to it

---@class poker.ItemEvent: hotdeck.Event
---@field card hotdeck.Object the joker or consumable

---@alias poker.OnHand hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.HandEvent, game: hotdeck.Game)
---@alias poker.OnScore hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.ScoreEvent, game: hotdeck.Game)
---@alias poker.OnCard hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.CardEvent, game: hotdeck.Game)
---@alias poker.OnCardScore hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.CardScoreEvent, game: hotdeck.Game)
---@alias poker.OnPasses hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.PassesEvent, game: hotdeck.Game)
---@alias poker.OnJoker hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.JokerEvent, game: hotdeck.Game)
---@alias poker.OnDestroyed hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.DestroyedEvent, game: hotdeck.Game)
---@alias poker.OnPayout hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.PayoutEvent, game: hotdeck.Game)
---@alias poker.OnItem hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.ItemEvent, game: hotdeck.Game)

---@class poker.Scripts: hotdeck.Scripts
---@field round_started? hotdeck.Script before the hand is dealt
---@field card_discarded? poker.OnCard for each discarded card
---@field hand_played? poker.OnHand before a hand scores: the time to grow, or to change cards
---@field count_passes? poker.OnPasses before each scoring card, to retrigger it
---@field card_scored? poker.OnCardScore on each pass of each scoring card
---@field count_held_passes? poker.OnPasses before each card held in hand, to retrigger it
---@field card_held? poker.OnCardScore on each pass of each card held in hand
---@field before_joker? poker.OnJoker for an edition, before its joker's effect
---@field hand_scored? poker.OnScore a joker's main effect, after all the cards
---@field joker_scored? poker.OnJoker after each joker's main effect
---@field after_joker? poker.OnJoker for an edition, after its joker's effect
---@field card_spent? poker.OnCard once for each scoring card, after the score
---@field cards_destroyed? poker.OnDestroyed if the hand destroyed any of its cards
---@field hand_finished? poker.OnHand after each hand: the time to decay
---@field card_kept? poker.OnCard on each pass of each card held when the round is won
---@field round_won? poker.OnPayout as the payout is worked out
---@field bought? poker.OnItem after a purchase
---@field sold? poker.OnItem before the sold card goes
---@field rerolled? hotdeck.Script after the shop is restocked
---@field use? hotdeck.Script for a consumable, as it is used
---@field used? poker.OnItem after a consumable is used

---@class poker.Definition: hotdeck.Definition
---@field scripts? poker.Scripts what it does, by signal

---@class poker.JokerDefinition: poker.Definition
---@field rarity "common"|"uncommon"|"rare"|"legendary" how often the shop stocks it; a legendary, never
---@field cost integer its price, without an edition
---@field copyable? boolean false keeps other jokers from copying it

---@class poker.BossDefinition: poker.Definition
---@field colour number[] red, green and blue, from 0 to 1
---@field first_ante? number the earliest in which it comes; 1 by default
---@field size? number multiplies the ante's target; 2 by default
---@field reward? number dollars; 5 by default

---@class poker.PlanetDefinition: poker.Definition
---@field hand string the id of the hand type that it belongs to
---@field colour? number[] red, green and blue, from 0 to 1
---@field cost? number 3 by default

---@class poker.TarotDefinition: poker.Definition
---@field targets integer the most cards that it aims at; with 0 it needs no hand
---@field enhancement? string the id of the one that it gives
---@field cost? number 3 by default

---@class poker.HandDefinition: poker.Definition
---@field rank number of all the types that some cards contain, they are the one of highest rank
---@field chips number at level 1
---@field mult number at level 1
---@field chips_per_level number gained with each level
---@field mult_per_level number gained with each level
---@field secret? boolean hidden until it has been played
---@field find fun(found: poker.Shape): poker.Card[]? gives the cards that form it, or nil

---@class poker.EnhancementDefinition: poker.Definition
---@field any_suit? boolean its card counts as every suit
---@field rankless? boolean its card has no rank or suit, and always scores

---@class poker.EditionDefinition: poker.Definition
---@field chance number that a joker in the shop has it, from 0 to 1
---@field surcharge? number added to the price
---@field slots? number added to the zone that holds its card

--- Declares a joker.
---@param definition poker.JokerDefinition
---@return table
function joker(definition) end

--- Declares a boss blind. Its scripts run only in its own round.
---@param definition poker.BossDefinition
---@return table
function boss(definition) end

--- Declares a planet, a consumable that belongs to a hand type.
---@param definition poker.PlanetDefinition
---@return table
function planet(definition) end

--- Declares a tarot, a consumable that may aim at cards.
---@param definition poker.TarotDefinition
---@return table
function tarot(definition) end

--- Declares a hand type.
---@param definition poker.HandDefinition
---@return table
function hand(definition) end

--- Declares an enhancement of playing cards.
---@param definition poker.EnhancementDefinition
---@return table
function enhancement(definition) end

--- Declares an edition of cards and jokers.
---@param definition poker.EditionDefinition
---@return table
function edition(definition) end

--- Declares a seal, which the game calls a stamp.
---@param definition poker.Definition
---@return table
function seal(definition) end
