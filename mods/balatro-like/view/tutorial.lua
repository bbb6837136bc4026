-- Teaches the game through a real run. A lesson comes when the run reaches it, so the player is free to stray.
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local run = require "view.run"
local session = require "view.session"

local mark = locale.mark
local SEED, OPTIONS = "LESSON130", { dollars = 8, ante_scaling = 0.5 } -- it deals three of a kind
local PAUSE = 0.4 -- lets the table come to rest before a lesson points at it

---@class view.Lesson
---@field state string the machine's, in which it is taught
---@field region? string what it points at: see play.region
---@field text string in English
---@field when? fun(view: hotdeck.View): any it waits for this
---@field done? fun(view: hotdeck.View): any makes it a task, which stays up while the player plays

local function never() return false end
local function has_played(view) return view.state.totals.hands > 0 end
local function has_discarded(view) return view.state.totals.cards_discarded > 0 or view.state.discards == 0 end
local function has_joker(view) return #view:zone("jokers") > 0 end
local function has_shopped(view) return view.state.totals.shops > 0 end

local function is_done_shopping(view)
  for _, action in ipairs(view.actions) do
    if action.name == "buy" and action.choice.kind == "joker" then return has_joker(view) end
  end
  return true
end

---@type view.Lesson[]
local LESSONS = {
  { state = "blind_select", region = "blinds",
    text = mark "A run is eight antes of three blinds. Reach a blind's score to go on. Fall short, and it ends." },
  { state = "blind_select", done = never, text = mark "Take on the first blind." },
  { state = "hand", region = "target",
    text = mark "This is the score to beat. You have only a few hands to do it in, and their scores add up." },
  { state = "hand", region = "hand",
    text = mark "Pick up to five cards that make a poker hand. The better the hand, the more it scores." },
  { state = "hand", region = "play", done = has_played,
    text = mark "Pick a pair, or something better, and play it." },
  { state = "hand", region = "score", when = has_played,
    text = mark "A hand scores its Chips times its Mult. Each card that counts adds Chips of its own." },
  { state = "hand", region = "discard", done = has_discarded,
    text = mark "Pick some cards you do not want, and discard them for new ones. That costs no hand." },
  { state = "hand", done = never,
    text = mark "Now beat the blind. Run info lists what every hand is worth." },
  { state = "payout", done = never,
    text = mark "Well played. Spare hands pay, and savings earn interest. Collect your money." },
  { state = "shop", region = "shop",
    text = mark "The shop opens after each blind. Packs offer a choice of cards, and a voucher lasts the whole run." },
  { state = "shop", done = is_done_shopping, text = mark "Look at the Jokers on offer, and buy one." },
  { state = "shop", region = "jokers", when = has_joker,
    text = mark "Jokers win runs. They act on every hand from left to right, so their order matters." },
  { state = "shop", region = "consumables",
    text = mark "Cards kept here are used once. Planets level up a hand, and Tarots and Spirits change your deck." },
  { state = "shop", done = never, text = mark "Leave the shop when you are ready." },
  { state = "blind_select", region = "blinds", when = has_shopped,
    text = mark "You may skip a blind for its tag, but never the Boss, who bends the rules. The night is yours!" },
}

local tutorial = {
  lesson = nil, ---@type view.Lesson? the one being shown
  finished = false,
}

local taught, rest = {}, 0

function tutorial.start()
  taught, rest, tutorial.lesson, tutorial.finished = {}, 0, nil, false
  session.start("tutorial", OPTIONS, SEED)
end

---Ends the lesson that is being shown.
function tutorial.next()
  for index, lesson in ipairs(LESSONS) do
    if lesson == tutorial.lesson then taught[index] = true end
  end
  tutorial.lesson, tutorial.finished = nil, taught[#LESSONS] == true
end

---@return boolean
function tutorial.is_last()
  return tutorial.lesson == LESSONS[#LESSONS]
end

local function is_due(lesson, view)
  return lesson.state == machine.state and (not lesson.when or lesson.when(view))
    and not (lesson.done and lesson.done(view))
end

---@param dt number
function tutorial.update(dt)
  if session.mode ~= "tutorial" or tutorial.finished then
    tutorial.lesson = nil
    return
  end
  local view = session.me:view()
  rest = (run.busy or view.prompt) and 0 or rest + dt
  if tutorial.lesson and tutorial.lesson.done and not is_due(tutorial.lesson, view) then tutorial.next() end
  if tutorial.lesson or rest < PAUSE or #machine.overlays > 0 then return end
  for index, lesson in ipairs(LESSONS) do
    if not taught[index] and is_due(lesson, view) then
      tutorial.lesson = lesson
      return not lesson.done and machine.open("hint")
    end
  end
end

return tutorial
