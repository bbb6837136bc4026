-- Sets the scene for the animation, and tells the script where things are. It runs in the poker game's view.
local board, play, run = require "view.board", require "view.play", require "view.run"
local profile, rules, screen = require "view.profile", require "hotdeck.rules", require "view.screen"
local session = require "view.session"

local LEAST_MULT, LEAST_JOKERS, LAST_ANTE = 5, 3, 2
local FIRST_SEED, SEEDS = 36, 200 -- the first will do, unless the game has changed
local ACTIONS_A_FRAME = 5

local stage, seed = {}, nil

local function magpie(view)
  return view:zone("jokers"):filter(function(card) return card.key == "magpie" end):top()
end

local function diamonds(view)
  return view:zone("hand"):filter(function(card) return card.suit == "diamonds" end)
end

local function is_the_moment(view)
  local joker = view.phase == "round" and not view.prompt and magpie(view)
  return joker and tonumber(joker.text:match("now %+(%d+)")) >= LEAST_MULT
    and #view:zone("jokers") >= LEAST_JOKERS and #diamonds(view) == 5
end

---@param width integer of the window
---@param height integer
function stage.set(width, height)
  love.window.updateMode(width, height, { minwidth = width, minheight = height })
  love.resize(width, height)
  profile.options.motion, profile.options.speed = false, 2 -- a backdrop that moves changes every pixel of a GIF
end

---Has the bot play a little further, run after run, until Magpie has grown and the hand holds a flush of Diamonds.
---@return boolean reached
function stage.seek()
  local view = session.me:view()
  if not seed or view.result or view.state.ante > LAST_ANTE then
    seed = seed and seed + 1 or FIRST_SEED
    assert(seed < FIRST_SEED + SEEDS, "no run came to a flush of Diamonds with Magpie in play")
    session.start("run", nil, tostring(seed))
  end
  local me = session.me
  for _ = 1, ACTIONS_A_FRAME do
    if me:view().result or is_the_moment(me:view()) then break end
    local move = assert(rules.suggest())
    assert(me:send(move.name, move.choice))
  end
  play.begin(me) -- with nothing left to animate
  return is_the_moment(me:view()) or false
end

---Selects the flush.
function stage.select()
  for _, card in ipairs(diamonds(run.view)) do play.key(tostring(card.position % 10)) end
end

local function in_window(x, y)
  local scale = require("view.stage").scale()
  return math.floor(x * scale), math.floor(y * scale)
end

---@return integer x
---@return integer y
function stage.joker()
  local sprite = board.zones.jokers[magpie(run.view).position]
  return in_window(sprite.x + 18, sprite.y + 30)
end

---@return integer x
---@return integer y
function stage.play_button()
  local button = assert(screen:find("play"))
  return in_window(button.x + button.w * 0.8, button.y + button.h * 0.6)
end

---@return string
function stage.text() return magpie(session.me:view()).text end

---@return boolean
function stage.busy() return run.busy end

return stage
