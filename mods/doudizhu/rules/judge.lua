--- Whether a seat may make a play, and why not. A refusal tells of nothing but that seat's hand and the table.
local cards = require "rules.cards"
local choice = require "rules.choice"
local hands = require "rules.hands"
local locale = require "hotdeck.locale"
local reading = require "rules.reading"

local judge = {}

local NOT_HELD = locale.mark("You do not hold those cards")

--- The play that stands, if any. If a reload has made it illegal, the seat to play leads.
---@param book doudizhu.Rulebook
---@param state table
---@return doudizhu.Core?
function judge.to_beat(book, state)
  local ranks = state.to_beat
  local play = ranks ~= "" and (book.readings[ranks] or reading.of(book, ranks))
  return play and play.core or nil
end

local function holds_each_once(pile, ids)
  local seen = {}
  for _, id in ipairs(ids) do
    if seen[id] or not pile:find(id, 1, true) then return false end
    seen[id] = true
  end
  return true
end

--- The play that a choice means, whether or not it beats the table.
---@param book doudizhu.Rulebook
---@param state table
---@param seat integer
---@param sent any
---@return doudizhu.Reading? play
---@return string? refusal
---@return doudizhu.CardId[]? named the cards whose suit was given
function judge.read(book, state, seat, sent)
  local held, known = hands.tally(state, seat).counts, book.readings[sent]
  if known then -- as bots send it, which needs no parsing
    local uses, counts = known.uses, known.counts
    for i = 1, #uses do
      if counts[uses[i]] > held[uses[i]] then return nil, NOT_HELD end
    end
    return known
  end
  local selection, refusal = choice.read(sent)
  if not selection then return nil, refusal end
  local ranks = ""
  for rank, count in ipairs(selection.counts) do
    if count > held[rank] then return nil, NOT_HELD end
    ranks = ranks .. cards.letters[rank]:rep(count)
  end
  if not holds_each_once(state[hands.KEYS[seat]], selection.named) then return nil, NOT_HELD end
  local play = reading.of(book, ranks)
  if not play then return nil, locale.mark("Those cards are not a combination") end
  return play, nil, selection.named
end

local function why_weaker(core, to_beat)
  local values = { combination = core.form.name, other = to_beat.form.name, n = to_beat.size }
  if core.form ~= to_beat.form then return locale.text("{combination} does not beat {other}", values) end
  if core.length ~= to_beat.length then return locale.text("{other} on the table has {n} cards: match that", values) end
  return locale.text("{other} on the table is as high or higher", values)
end

--- As `read`, for a play that must also beat the table.
---@param book doudizhu.Rulebook
---@param state table
---@param seat integer
---@param sent any
---@return doudizhu.Reading? play
---@return string? refusal
---@return doudizhu.CardId[]? named
function judge.play(book, state, seat, sent)
  local play, refusal, named = judge.read(book, state, seat, sent)
  local to_beat = play and judge.to_beat(book, state)
  if play and to_beat and not reading.beats(play.core, to_beat) then return nil, why_weaker(play.core, to_beat) end
  return play, refusal, named
end

---@param play doudizhu.Reading
---@param pile string its cards
---@return doudizhu.Play
function judge.describe(play, pile)
  local form = play.core.form
  return { cards = cards.list(pile), combination = form.key, title = form.name, doubles = form.doubles }
end

return judge
