--- The legal plays of a hand. Each core has numbered ways to take wings, so one can be drawn without listing the rest.
local cards = require "rules.cards"
local reading = require "rules.reading"

local plays = {}

local LETTERS = cards.letters
local MOST_TO_CHOOSE_FROM = 34 -- 15 ranks, and 19 wings that may repeat them

--- CHOOSE[k][n] is how many ways there are to take k things out of n.
local CHOOSE = {}
for k = 0, MOST_TO_CHOOSE_FROM do
  CHOOSE[k] = { [0] = k == 0 and 1 or 0 }
  for n = 1, MOST_TO_CHOOSE_FROM do CHOOSE[k][n] = k == 0 and 1 or CHOOSE[k][n - 1] + CHOOSE[k - 1][n - 1] end
end

local function add_cores(found, ranks, cores, length, above)
  for i = 1, #ranks - length + 1 do
    local first = ranks[i]
    if first > above and ranks[i + length - 1] == first + length - 1 then found[#found + 1] = cores[first] end
  end
end

--- The cores in a hand that may be played, whether or not it has wings for them.
---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core none for a lead
---@return doudizhu.Core[]
function plays.cores(book, held, to_beat)
  local found, forms, with = {}, book.forms, held.with
  if to_beat then
    local form, length = to_beat.form, to_beat.length
    add_cores(found, with[form.width], form.cores[length], length, to_beat.first)
    forms = form.stronger
  end
  for f = 1, #forms do
    local form = forms[f]
    local ranks = with[form.width]
    if #ranks >= form.shortest and ranks[#ranks] > form.lowest + form.shortest - 2 then
      for length = form.shortest, form.longest do
        local before = #found
        add_cores(found, ranks, form.cores[length], length, 0)
        if #found == before then break end
      end
    end
  end
  return found
end

--- How many ways a core has to take wings. Single wings are counted as if any rank could repeat without limit, which
--- needs only a formula, and `way` turns down those that are not legal.
local function count_ways(core, held)
  local wings, wing_width = core.wings, core.form.wing_width
  if wings == 0 then return 1 end
  local ranks = #held.with[wing_width] - core.length
  return CHOOSE[wings][wing_width == 1 and ranks + wings - 1 or ranks]
end

--- Decodes a number, from 0, in the combinatorial number system. It is nil if the hand lacks those cards.
local function with_wings(core, held, number)
  local wing_width = core.form.wing_width
  local ranks, below, above, previous, copies = held.with[wing_width], "", "", 0, 0
  for wing = core.wings, 1, -1 do
    local choose, place = CHOOSE[wing], wing
    while choose[place] <= number do place = place + 1 end
    number = number - choose[place - 1]
    if wing_width == 1 then place = place - wing + 1 end
    local rank = ranks[place] < core.first and ranks[place] or ranks[place + core.length]
    previous, copies = rank, rank == previous and copies + 1 or 1
    if copies > held.counts[rank] then return nil end
    local letters = wing_width == 1 and LETTERS[rank] or LETTERS[rank] .. LETTERS[rank]
    if rank < core.first then below = letters .. below else above = letters .. above end
  end
  return below .. core.ranks .. above
end

--- One of a core's ways, unless it is illegal or is read as another play, which would count it twice.
local function way(book, core, held, number)
  local ranks = core.wings == 0 and core.ranks or with_wings(core, held, number)
  local play = ranks and reading.of(book, ranks)
  return play and play.core == core and play or nil
end

---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core
---@return doudizhu.Reading[]
function plays.list(book, held, to_beat)
  local listed = {}
  for _, core in ipairs(plays.cores(book, held, to_beat)) do
    for number = 0, count_ways(core, held) - 1 do listed[#listed + 1] = way(book, core, held, number) end
  end
  return listed
end

--- Draws evenly from the legal plays, and from a pass too if there is a play to beat.
---@param book doudizhu.Rulebook
---@param held doudizhu.Tally
---@param to_beat? doudizhu.Core
---@param random hotdeck.Random
---@return doudizhu.Reading? play nil for a pass
function plays.draw(book, held, to_beat, random)
  local cores = plays.cores(book, held, to_beat)
  if #cores == 0 then return nil end
  local total = to_beat and 1 or 0
  for i = 1, #cores do total = total + (cores[i].wings == 0 and 1 or count_ways(cores[i], held)) end
  while true do -- starting again after a way that is turned down keeps the draw even
    local number, i, core = random:integer(total) - 1, 1, cores[1]
    while core do
      local ways = core.wings == 0 and 1 or count_ways(core, held)
      if number < ways then break end
      number, i, core = number - ways, i + 1, cores[i + 1]
    end
    if not core then return nil end
    local play = way(book, core, held, number)
    if play then return play end
  end
end

return plays
