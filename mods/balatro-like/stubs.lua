---@meta
-- This game's constructors and events, for editors. It is never run: rules/ has the real declarations.

---@class poker.HandEvent: hotdeck.Event
---@field hand poker.Hand the hand that was played

---@class poker.ScoreEvent: poker.HandEvent
---@field score poker.Score its chips and mult so far

---@class poker.CardEvent: hotdeck.Event
---@field card poker.Card the playing card

---@class poker.CardsEvent: hotdeck.Event
---@field cards hotdeck.List the playing cards, left to right

---@class poker.CardScoreEvent: poker.ScoreEvent, poker.CardEvent

---@class poker.PassesEvent: poker.CardEvent
---@field passes integer how many times the card will trigger: add to it

---@class poker.JokerEvent: poker.ScoreEvent
---@field joker hotdeck.Object the joker whose turn it is

---@class poker.ItemEvent: hotdeck.Event
---@field card hotdeck.Object the joker, consumable or other item

---@class poker.ItemScoreEvent: poker.ScoreEvent, poker.ItemEvent

---@class poker.TagEvent: hotdeck.Event
---@field tag hotdeck.Object the tag that was gained

---@class poker.RoundEvent: hotdeck.Event
---@field boss boolean the round is a boss's

---@class poker.PayoutEvent: poker.RoundEvent
---@field payout poker.Payout the money for the round: add to it

---@class poker.LossEvent: hotdeck.Event
---@field saved boolean set it to let the player go on

---@class poker.DrawEvent: hotdeck.Event
---@field after "start"|"play"|"discard" what the draw follows

---@class poker.DealEvent: poker.DrawEvent, poker.CardEvent
---@field face_down boolean set it to hide the card

---@class poker.StockingEvent: hotdeck.Event
---@field kind string of the card to come; it can be set
---@field rarity? string set it to demand one of a joker
---@field free boolean set it to make the card free

---@class poker.StockedEvent: poker.ItemEvent
---@field in_shop boolean or else in a pack
---@field roll number from 0 to 1, and the same for every listener

---@class poker.PackEvent: hotdeck.Event
---@field holds string the kind that the pack is of

---@class poker.FillingEvent: poker.PackEvent
---@field position integer of the card to come
---@field kind string of the card to come; it can be set
---@field id? string set it to choose the card

---@alias poker.OnHand hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.HandEvent, game: hotdeck.Game)
---@alias poker.OnScore hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.ScoreEvent, game: hotdeck.Game)
---@alias poker.OnCard hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.CardEvent, game: hotdeck.Game)
---@alias poker.OnCards hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.CardsEvent, game: hotdeck.Game)
---@alias poker.OnCardScore hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.CardScoreEvent, game: hotdeck.Game)
---@alias poker.OnPasses hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.PassesEvent, game: hotdeck.Game)
---@alias poker.OnJoker hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.JokerEvent, game: hotdeck.Game)
---@alias poker.OnItem hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.ItemEvent, game: hotdeck.Game)
---@alias poker.OnItemScore hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.ItemScoreEvent, game: hotdeck.Game)
---@alias poker.OnTag hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.TagEvent, game: hotdeck.Game)
---@alias poker.OnRound hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.RoundEvent, game: hotdeck.Game)
---@alias poker.OnPayout hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.PayoutEvent, game: hotdeck.Game)
---@alias poker.OnLoss hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.LossEvent, game: hotdeck.Game)
---@alias poker.OnDraw hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.DrawEvent, game: hotdeck.Game)
---@alias poker.OnDeal hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.DealEvent, game: hotdeck.Game)
---@alias poker.OnStocking hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.StockingEvent, game: hotdeck.Game)
---@alias poker.OnStocked hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.StockedEvent, game: hotdeck.Game)
---@alias poker.OnPack hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.PackEvent, game: hotdeck.Game)
---@alias poker.OnFilling hotdeck.Tasks|fun(self: hotdeck.Object, event: poker.FillingEvent, game: hotdeck.Game)

---@class poker.Scripts: hotdeck.Scripts
---@field run_started? hotdeck.Script the cards are made, and no blind is drawn yet
---@field offered? hotdeck.Script only to a boss or a tag, as it is drawn: write { all = ... }
---@field blinds_shown? hotdeck.Script as the player comes to choose a blind
---@field blind_skipped? hotdeck.Script after its tag is gained
---@field tag_gained? poker.OnTag for each tag
---@field round_started? poker.OnRound before the hand is dealt
---@field card_drawing? poker.OnDeal before each card is dealt
---@field cards_drawn? poker.OnDraw the hand is full again
---@field discarding? poker.OnCards once for each discard that the player makes
---@field card_discarded? poker.OnCard for each discarded card
---@field hand_played? poker.OnHand before a hand scores: the time to grow, or to change cards
---@field count_passes? poker.OnPasses before each scoring card, to retrigger it
---@field card_scored? poker.OnCardScore on each pass of each scoring card
---@field lucky_roll? poker.OnCard a Charmed card has paid
---@field count_held_passes? poker.OnPasses before each card held in hand, to retrigger it
---@field card_held? poker.OnCardScore on each pass of each card held in hand
---@field before_joker? poker.OnJoker for an edition, before its joker's effect
---@field hand_scored? poker.OnScore a joker's main effect, after all the cards
---@field joker_scored? poker.OnJoker after each joker's main effect
---@field after_joker? poker.OnJoker for an edition, after its joker's effect
---@field consumable_held? poker.OnItemScore for each consumable, after the jokers
---@field hand_totalled? poker.OnScore the last chance to change the score
---@field card_spent? poker.OnCard once for each scoring card, after the score
---@field hand_finished? poker.OnHand after each hand: the time to decay
---@field round_lost? poker.OnLoss the hands or the cards have run out
---@field card_kept? poker.OnCard on each pass of each card held when the round is won
---@field round_won? poker.OnPayout as the payout is worked out
---@field stocking? poker.OnStocking before each of the shop's cards is drawn
---@field stocked? poker.OnStocked a card is on show, in the shop or a pack
---@field shop_opened? hotdeck.Script its shelves are full
---@field bought? poker.OnItem after a purchase
---@field rerolled? hotdeck.Script after the shop is restocked
---@field pack_filling? poker.OnFilling before each of a pack's cards is drawn
---@field pack_opened? poker.OnPack its cards are on show
---@field pack_skipped? hotdeck.Script before its cards go
---@field shop_left? hotdeck.Script before the blinds are shown
---@field use? poker.OnCards only to a consumable as it is used, or a voucher as it is had
---@field used? poker.OnItem after a consumable is used
---@field sold? poker.OnItem before the sold card goes
---@field card_added? poker.OnCard a playing card has joined the deck
---@field card_removed? poker.OnCard a playing card has been destroyed

---@class poker.Definition: hotdeck.Definition
---@field scripts? poker.Scripts what it does, by signal

---@class poker.DrawnDefinition: poker.Definition
---@field available? fun(self: hotdeck.Object, game: hotdeck.Game): any whether it may turn up now
---@field measure? fun(self: hotdeck.Object, game: hotdeck.Game): any gives {current} and "$current"

---@class poker.ConsumableDefinition: poker.DrawnDefinition
---@field cost? number 3 by default, or 4 for a spectral
---@field targets? integer the most cards that it aims at; with 0, the default, it needs no hand
---@field least_targets? integer the fewest; 1 by default
---@field usable? fun(self: hotdeck.Object, game: hotdeck.Game): any whether it may be used now
---@field repeatable? boolean it counts as the last one used; true by default, but for a spectral
---@field consumable? boolean true, which tells it from other kinds

---@class poker.JokerDefinition: poker.DrawnDefinition
---@field rarity "common"|"uncommon"|"rare"|"legendary" how often the shop stocks it; a legendary, never
---@field cost integer its price, without an edition
---@field copyable? boolean false keeps other jokers from copying it
---@field keepable? boolean false keeps a stake from making it Tenured
---@field family? string one of those in rules/jokers.lua, for bots and reports

--- Declares a joker.
---@param definition poker.JokerDefinition
---@return table
function joker(definition) end

---@class poker.TarotDefinition: poker.ConsumableDefinition
---@field enhancement? string the id of the one that it gives

--- Declares a tarot, a consumable that may aim at cards.
---@param definition poker.TarotDefinition
---@return table
function tarot(definition) end

---@class poker.PlanetDefinition: poker.ConsumableDefinition
---@field hand string the id of its hand type
---@field colour? number[] red, green and blue, from 0 to 1

--- Declares a planet, a consumable that belongs to a hand type.
---@param definition poker.PlanetDefinition
---@return table
function planet(definition) end

---@class poker.SpectralDefinition: poker.ConsumableDefinition
---@field seal? string the id of the one that it gives
---@field chance? number with one, it only ever replaces a card in a pack
---@field found_in? string[] the kinds that such a pack may hold

--- Declares a consumable that the game calls a Spirit.
---@param definition poker.SpectralDefinition
---@return table
function spectral(definition) end

---@class poker.VoucherDefinition: poker.DrawnDefinition
---@field cost? number 10 by default
---@field needs? string the id of the voucher that must be owned first

--- Declares a voucher, which lasts for the rest of the run.
---@param definition poker.VoucherDefinition
---@return table
function voucher(definition) end

---@class poker.PackDefinition: poker.DrawnDefinition
---@field holds "joker"|"tarot"|"planet"|"spectral"|"card" the kind of its cards
---@field shows integer how many cards it has
---@field picks integer how many of them the player takes
---@field cost integer its price
---@field weight number how often the shop has it

--- Declares a pack.
---@param definition poker.PackDefinition
---@return table
function pack(definition) end

---@class poker.TagDefinition: poker.DrawnDefinition
---@field first_ante? number the earliest in which it comes; 1 by default
---@field repeatable? boolean false keeps other tags from copying it

--- Declares a tag, the prize for skipping a blind.
---@param definition poker.TagDefinition
---@return table
function tag(definition) end

---@class poker.BossDefinition: poker.DrawnDefinition
---@field colour number[] red, green and blue, from 0 to 1
---@field first_ante? number the earliest in which it comes; 1 by default
---@field finale? boolean it comes only in every eighth ante
---@field size? number multiplies the ante's target; 2 by default
---@field reward? number dollars; 5 by default

--- Declares a boss blind. Its scripts run only in its own round.
---@param definition poker.BossDefinition
---@return table
function boss(definition) end

---@class poker.DeckDefinition: poker.Definition
---@field colour number[] red, green and blue, from 0 to 1
---@field order? number its place in the menu
---@field measure? fun(self: hotdeck.Object, game: hotdeck.Game): any gives {current} and "$current"
---@field vouchers? string[] the ids of those to start with
---@field tarots? string[] the ids of those to start with
---@field spectrals? string[] the ids of those to start with

--- Declares a deck to start a run with.
---@param definition poker.DeckDefinition
---@return table
function deck(definition) end

---@class poker.StakeDefinition: poker.Definition
---@field colour number[] red, green and blue, from 0 to 1
---@field level integer it applies at this level and above

--- Declares a stake, a step of difficulty.
---@param definition poker.StakeDefinition
---@return table
function stake(definition) end

---@class poker.HandDefinition: poker.Definition
---@field rank number of all the types that some cards contain, they are the one of highest rank
---@field chips number at level 1
---@field mult number at level 1
---@field chips_per_level number gained with each level
---@field mult_per_level number gained with each level
---@field secret? boolean hidden until it has been played
---@field find fun(found: poker.Shape): poker.Card[]? gives the cards that form it, or nil

--- Declares a hand type.
---@param definition poker.HandDefinition
---@return table
function hand(definition) end

---@class poker.EnhancementDefinition: poker.Definition
---@field any_suit? boolean its card counts as every suit
---@field rankless? boolean its card has no rank or suit, and always scores

--- Declares an enhancement of playing cards.
---@param definition poker.EnhancementDefinition
---@return table
function enhancement(definition) end

---@class poker.EditionDefinition: poker.Definition
---@field joker_chance number that a joker on show has it, from 0 to 1
---@field card_chance? number that a pack's playing card has it
---@field surcharge? number added to the price
---@field slots? number added to the zone that holds its card

--- Declares an edition of cards and jokers.
---@param definition poker.EditionDefinition
---@return table
function edition(definition) end

--- Declares a seal, which the game calls a stamp.
---@param definition poker.Definition
---@return table
function seal(definition) end

---@class poker.FateDefinition: poker.Definition
---@field tenured? boolean its joker cannot be sold or destroyed
---@field lasts? number the rounds after which its joker is debuffed

--- Declares a fate, which a stake may put on a joker.
---@param definition poker.FateDefinition
---@return table
function fate(definition) end

---@class poker.LeaseDefinition: poker.Definition
---@field signing_fee? number replaces its joker's price
---@field rent? number dollars at the end of each round

--- Declares a lease, which a stake may put on a joker.
---@param definition poker.LeaseDefinition
---@return table
function lease(definition) end
