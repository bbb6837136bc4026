-- What the player is being asked, and how far the answer has got. It draws nothing.
local locale = require "hotdeck.locale"
local offers = require "hotdeck.ui.offers"

local T = locale.text

locale.mark "Yes" -- the host's answers to a confirmation
locale.mark "No"

---@class hotdeck.ui.Option
---@field label string
---@field card? table
---@field address? string
---@field owner? string whose the card is, if not all are the seat's own
---@field action? hotdeck.Action what choosing it sends
---@field choice? any what stands for it in a pick
---@field picked? boolean

---@class hotdeck.ui.Question
---@field text string
---@field kind "choice"|"confirm"|"number"|"target"|"select"
---@field source? hotdeck.Card
---@field options hotdeck.ui.Option[]
---@field action? hotdeck.Action the one that picks
---@field min integer of a pick
---@field max integer
---@field count integer how many are picked
---@field index integer the option that a number stands at
---@field page integer
---@field first? integer the first option on that page
---@field aside? boolean the player is looking at the table instead
---@field screen? hotdeck.ui.Screen the one that shows it
---@field decline? fun()
---@field cancel? fun()
---@field send fun(action: hotdeck.Action, choice: any)
local Question = {}
Question.__index = Question

local function option_of(action)
  local choice = action.choice
  local is_card = type(choice) == "table" and (choice.name or choice.hidden)
  local label = (type(choice) == "number" or type(choice) == "string") and action.name == "answer" and tostring(choice)
  return { label = locale.relay(label or action.text), action = action, card = is_card and choice or nil,
    address = offers.address(choice) }
end

local function add_pick(self, action, view)
  local pick = action.pick
  self.kind, self.action, self.min, self.max = "select", action, pick.min, pick.max
  for position, card in ipairs(pick.cards or view:zone(pick.zone, pick.seat)) do
    local choice = card
    if card.hidden and not card.zone then choice = { zone = pick.zone, seat = pick.seat, position = position } end
    self.options[position] = { label = tostring(card), card = card, choice = choice, address = offers.address(choice) }
  end
end

-- Cards that are shown away from the table do not otherwise say whose they are.
local function name_owners(options, seat)
  local mixed = false
  for _, option in ipairs(options) do mixed = mixed or option.card and (option.card.seat or seat) ~= seat end
  for _, option in ipairs(mixed and options or {}) do
    local owner = option.card and option.card.seat
    option.owner = owner == seat and T "Yours" or owner and T("Seat {seat}", { seat = owner }) or T "Shared"
  end
end

---A choice among actions, or the pick of one.
---@param text string
---@param actions hotdeck.Action[]
---@param view hotdeck.View
---@param send fun(action: hotdeck.Action, choice: any)
---@return hotdeck.ui.Question
function Question.new(text, actions, view, send)
  local self = setmetatable({
    text = text, kind = "choice", options = {}, send = send, min = 0, max = 0, count = 0, index = 1, page = 1,
  }, Question)
  for _, action in ipairs(actions) do
    if view.prompt and (action.name == "decline" or action.name == "cancel") then
      self[action.name] = function() send(action) end
    elseif action.pick then
      add_pick(self, action, view)
    else
      table.insert(self.options, option_of(action))
    end
  end
  name_owners(self.options, view.seat)
  return self
end

---The prompt that is open for a view's seat, if there is one.
---@param view hotdeck.View
---@param send fun(action: hotdeck.Action, choice: any)
---@return hotdeck.ui.Question?
function Question.of(view, send)
  local prompt = view.prompt
  if not prompt or prompt.seat ~= view.seat or view.spectator then return nil end
  local self = Question.new(locale.relay(prompt.text), view.actions, view, send)
  self.kind, self.source = prompt.kind or self.kind, prompt.source
  return self
end

---Answers with an option, or in a pick takes it or puts it back.
---@param option hotdeck.ui.Option
function Question:choose(option)
  if option.action then return self.send(option.action) end
  if not option.picked and self.max == 1 then
    for _, other in ipairs(self.options) do other.picked = nil end
    self.count = 0
  end
  if option.picked or self.count < self.max then
    option.picked = not option.picked
    self.count = self.count + (option.picked and 1 or -1)
  end
end

---@return boolean
function Question:is_ready()
  return self.kind == "number" or self.kind == "select" and self.count >= self.min
end

---Sends the number or the pick, if it is ready.
function Question:confirm()
  if not self:is_ready() then return end
  if self.kind == "number" then return self:choose(self.options[self.index]) end
  local picked = {}
  for _, option in ipairs(self.options) do
    if option.picked then picked[#picked + 1] = option.choice end
  end
  self.send(self.action, picked)
end

---Moves a number up or down, within its range.
---@param by integer
function Question:step(by)
  self.index, self.typed = math.max(1, math.min(#self.options, self.index + by)), nil
end

local function type_digit(self, digit)
  for _, typed in ipairs { (self.typed or "") .. digit, digit } do
    for index, option in ipairs(self.options) do
      if option.label:sub(1, #typed) == typed then
        self.index, self.typed = index, typed
        return
      end
    end
  end
end

local STEPS = { left = -1, down = -1, right = 1, up = 1, pagedown = -10, pageup = 10 }
local CONFIRMATIONS = { y = 1, n = 2 }

---@param key string
---@param first? integer the option that the key 1 stands for
---@return boolean taken
function Question:keypressed(key, first)
  local digit, leave = key:match("^k?p?(%d)$"), self.cancel or self.decline
  local nth = digit and digit ~= "0" and (first or 1) + digit - 1 or self.kind == "confirm" and CONFIRMATIONS[key]
  if key == "escape" and leave then
    leave()
  elseif self.kind == "number" and digit then
    type_digit(self, digit)
  elseif self.kind == "number" and STEPS[key] then
    self:step(STEPS[key])
  elseif nth and self.options[nth] then
    self:choose(self.options[nth])
  else
    return false
  end
  return true
end

---How many cards a pick wants, in words.
---@return string
function Question:progress()
  if self.min == self.max then return T("Pick {max} ({count} picked)", self) end
  return T(self.min == 0 and "Pick up to {max} ({count} picked)" or "Pick {min} to {max} ({count} picked)", self)
end

return Question
