--- Rates the plays that beat the table, against 0 for a pass.
local odds = require "rules.advice.odds"
local plan = require "rules.advice.plan"
local plays = require "rules.plays"
local split = require "rules.advice.split"
local weights = require "rules.advice.weights"

local LONGEST_RUN_OUT = 8 -- groups; more will not keep the lead

--- A core with the wings that the hand can best spare.
local function complete(seen, groups, core)
  if core.wings > 0 then
    local rest = { unpack(seen.held.counts) }
    for rank = core.first, core.last do rest[rank] = rest[rank] - core.form.width end
    local play = plan.with_wings(seen.book, core, (split.best(groups, rest)), {})
    if play and play.core == core then return play end
  end
  return plays.with_core(seen.book, seen.held, core)[1]
end

--- What it is worth to keep the rivals from winning this trick.
local function stakes(seen)
  local value = weights.tempo + weights.urgency / seen.threat
  for _, rival in ipairs(seen.rivals) do
    if rival.count == seen.to_beat.size then value = value + weights.block end
  end
  return value
end

local function worth_of_trick(seen, stands)
  local partner = seen.partner
  if not (partner and partner.stands) then return weights.eagerness + stakes(seen) * stands end
  local rival_may_go_out = not partner.is_next and seen.threat == seen.to_beat.size
  local safer = rival_may_go_out and weights.block * (stands - odds.is_top(seen, seen.to_beat)) or 0
  return safer - weights.overtake * (partner.count <= 2 and 3 or 1)
end

--- The lead may come from this play, or later from a bomb.
local function chance_to_run_out(seen, left, stands)
  if #left > LONGEST_RUN_OUT then return 0 end
  local leads = stands
  for _, group in ipairs(left) do
    if group.core.form.power > 0 then leads = math.max(leads, odds.stands(seen, group.core)) end
  end
  return leads > 0.1 and leads * plan.run_out(seen, plan.plays(seen.book, left)) or 0
end

local function rate(seen, groups, play, worth_now)
  local rest = { unpack(seen.held.counts) }
  for _, rank in ipairs(play.uses) do rest[rank] = rest[rank] - play.counts[rank] end
  local left, worth = split.best(groups, rest)
  local stands = odds.stands(seen, play.core)
  return worth - worth_now + worth_of_trick(seen, stands) + weights.run_out * chance_to_run_out(seen, left, stands)
end

---@param seen doudizhu.Sight
---@param groups doudizhu.Groups
---@param cores doudizhu.Core[] those that beat the table
---@return doudizhu.Advice[]
return function(seen, groups, cores)
  local rated = {}
  local _, worth_now = split.best(groups, seen.held.counts)
  for _, core in ipairs(cores) do
    local play = complete(seen, groups, core)
    if play then rated[#rated + 1] = { play = play, rating = rate(seen, groups, play, worth_now) } end
  end
  return rated
end
