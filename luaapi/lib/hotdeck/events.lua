-- A queue that plays things out over time: immediate, delayed, conditional and eased events.
local keys = require "hotdeck.keys"
local spelling = require "hotdeck.spelling"

---@class hotdeck.events
local events = {}

---@class hotdeck.events.Event
---@field delay? number seconds to wait first
---@field when? fun(): any then wait until this is true
---@field ease? table then move this table's fields...
---@field to? table<any, number> ...to these values
---@field duration? number ...over this many seconds
---@field curve? "linear"|"in"|"out"|"in_out"|"back"|fun(t: number): number "out" by default
---@field run? fun() then call this
---@field blocking? boolean false lets later events start meanwhile

local FIELDS = {
  delay = "number", when = "function", ease = "table", to = "table", duration = "number",
  curve = "string or function", run = "function", blocking = "boolean",
}

local CURVES = {
  linear = function(t) return t end,
  ["in"] = function(t) return t * t * t end,
  out = function(t) return 1 - (1 - t) ^ 3 end,
  in_out = function(t) return t * t * (3 - 2 * t) end,
  back = function(t) return 1 + 2.2 * (t - 1) ^ 3 + 1.2 * (t - 1) ^ 2 end,
}

---@return string? problem
local function check(event)
  if type(event) ~= "table" then return "an event is a table or a function, got " .. type(event) end
  local problem = keys.check(event, FIELDS) or event[1] ~= nil and keys.unknown("key", 1, FIELDS)
  if problem then return problem end
  if type(event.curve) == "string" and not CURVES[event.curve] then
    return keys.unknown("curve", event.curve, CURVES)
  end
  if not (event.ease or event.to or event.duration) then return nil end
  if not (event.ease and event.to and event.duration) then return 'an eased event needs "ease", "to" and "duration"' end
  for key, value in pairs(event.to) do
    if type(value) ~= "number" or type(event.ease[key]) ~= "number" then
      return ('cannot ease "%s": both ends must be numbers%s'):format(tostring(key), spelling.hint(key, event.ease))
    end
  end
end

local function advance_ease(job, dt)
  local event = job.event
  if not job.from then -- read late, so that one ease carries on from where the last one ended
    job.from = {}
    for key in pairs(event.to) do job.from[key] = event.ease[key] end
  end
  job.elapsed = job.elapsed + dt
  if job.elapsed >= event.duration then
    for key, goal in pairs(event.to) do event.ease[key] = goal end
    return job.elapsed - event.duration
  end
  local part = (CURVES[event.curve or "out"] or event.curve)(job.elapsed / event.duration)
  for key, goal in pairs(event.to) do event.ease[key] = job.from[key] + (goal - job.from[key]) * part end
end

---@return number? left the time it did not need, or nil while it is unfinished
local function advance(job, dt)
  job.wait = job.wait or job.event.delay or 0 -- read late, so that an earlier event may set it
  if job.wait > dt then
    job.wait = job.wait - dt
    return nil
  end
  dt = dt - job.wait
  job.wait = 0
  if job.event.when and not job.from and not job.event.when() then return nil end
  if job.event.ease then return advance_ease(job, dt) end
  return dt
end

---@class hotdeck.Queue
---@field speed number how many times faster than real time it plays
---@field private jobs table[]
local Queue = {}
Queue.__index = Queue

---@return hotdeck.Queue
function events.new()
  return setmetatable({ speed = 1, jobs = {} }, Queue)
end

---Adds an event, which starts once every blocking event before it has ended. A function is short for `{ run = f }`.
---@param event hotdeck.events.Event|fun()
function Queue:add(event)
  if type(event) == "function" then event = { run = event } end
  local problem = check(event)
  if problem then error(problem, 2) end
  self.jobs[#self.jobs + 1] = { event = event, elapsed = 0 }
end

local function play(jobs, dt)
  local index = 1
  while jobs[index] do
    local event = jobs[index].event
    local left = advance(jobs[index], dt)
    if left then
      table.remove(jobs, index) -- first, so that an event which raises an error is not run again
      if event.blocking ~= false then dt = left end
      if event.run then event.run() end
    elseif event.blocking == false then
      index = index + 1
    else
      return
    end
  end
end

---Time that one event leaves over goes to the next, so a sequence lasts as long at any frame rate.
---@param dt number seconds
function Queue:update(dt)
  play(self.jobs, dt * self.speed)
end

---Plays everything now, in order, up to the first blocking condition that does not hold.
function Queue:finish()
  play(self.jobs, math.huge)
end

---Drops every event without running it.
function Queue:clear()
  for index = #self.jobs, 1, -1 do self.jobs[index] = nil end
end

---@return boolean busy whether a blocking event is still to end
function Queue:is_busy()
  for index = 1, #self.jobs do
    if self.jobs[index].event.blocking ~= false then return true end
  end
  return false
end

return events
