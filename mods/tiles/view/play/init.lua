-- The screen on which a level is played. A click goes to the rules at once, and the table catches up.
local Table = require "view.play.table"
local app = require "view.app"
local arrow = require "view.play.arrow"
local banner = require "view.play.banner"
local campaign = require "view.play.campaign"
local events = require "hotdeck.events"
local panels = require "view.play.panels"
local progress = require "view.progress"
local rules = require "hotdeck.rules"
local sounds = require "view.sounds"
local sparkles = require "view.play.sparkles"
local widgets = require "view.widgets"

---What app.show(play, setup) takes.
---@class tiles.PlaySetup
---@field leave fun() shows another screen
---@field options? tiles.Options for a new match, which is saved unless it is a draft; the first level by default
---@field me? hotdeck.Player a match that is open already
---@field announce? boolean shows the banner first

---@class tiles.Play: tiles.Screen
---@field me hotdeck.Player
---@field view hotdeck.View the one that is shown
---@field table? tiles.Table none while the banner shows
---@field queue hotdeck.Queue
local play = {}

local PAUSE = 0.3 -- between the last tile's coming to rest and what follows from it
local HELD = "--set level keeps the game on this level."

local setup, end_board

local function open(options, announce)
  app.show(play, { options = options, leave = setup.leave, announce = announce })
end

local function conclude()
  local won, info = play.view.result.winners[1] ~= nil, play.view.info
  if won and info.next and info.level == campaign.first(play.me) then -- it is only a warm-up
    return open({ level = info.next }, true)
  end
  local buttons = {}
  for index, choice in ipairs(campaign.choices(play.me)) do
    local options = choice.level and { level = choice.level } or setup.options
    buttons[index] = {
      id = choice.id, label = choice.label, callback = function() open(options, choice.id == "next") end,
    }
  end
  buttons[#buttons + 1] = { id = "leave", label = "Leave", callback = setup.leave }
  end_board = panels.ending(app.ui, won and "win" or "lose", buttons)
  sounds.play(won and "win" or "lose")
end

local function once_settled(run)
  play.queue:add { when = function() return play.table.tray:is_settled() end }
  play.queue:add { delay = PAUSE, run = run }
end

local act

local function offer_revive()
  sounds.play("warning")
  panels.revive(app.ui, act)
end

local function catch_up()
  local view, happened = play.me:view(), play.me:events()
  local info, board = view.info, assert(play.me:query("board"))
  if play.table and info.layout == play.view.info.layout then
    play.table:follow(happened, board, info)
  else
    play.table = Table.new(board, info)
  end
  play.view, end_board = view, nil
  play.queue:clear()
  app.ui:hide("dialog")
  panels.tools(app.ui, view, act)
  panels.notice(app.ui, info.hint and not info.hint.tile and info.hint.text or nil)
  if view.result and view.result.winners[1] and info.level ~= "draft" then progress.note_cleared(info.level) end
  if view.result or info.full then once_settled(view.result and conclude or offer_revive) end
end

function act(action, choice)
  if not (play.table and play.me:send(action, choice)) then return end
  catch_up()
  if action == "hint" then sounds.play(play.view.info.hint.action and "hint" or "refuse") end
end

local function title()
  local info = play.view.info
  return ("%s  %d/%d"):format(info.name, info.left, info.total)
end

---@param wanted tiles.PlaySetup
function play.enter(wanted)
  local options = wanted.options or {}
  play.me = wanted.me or rules.open { options = options, save = not options.draft }
  setup, end_board, play.view, play.table, play.queue = wanted, nil, play.me:view(), nil, events.new()
  app.ui:show("header", widgets.header(title, setup.leave))
  panels.tools(app.ui, play.view, act)
  local info = play.view.info
  local held = options.level and options.level ~= info.level -- --set wins over what a view asks for
  if wanted.announce and not held then
    banner.show(app.ui, play.queue, "LEVEL " .. campaign.place_of(play.me, info.level), info.name)
    play.queue:add(catch_up)
  else
    catch_up()
    if held then panels.notice(app.ui, HELD) end
  end
end

function play.update(dt)
  if play.table then
    if play.me:view() ~= play.view then catch_up() end
    play.table:update(dt)
  end
  if end_board then end_board:update(dt) end
  sparkles.update(dt)
  play.queue:update(dt)
end

-- So that an edit to the table's measures shows at once.
function play.reloaded()
  if play.table then catch_up() end
end

function play.draw()
  Table.draw_furniture()
  if play.table then play.table:draw_resting() end
end

function play.draw_over()
  if not play.table then return end
  play.table:draw_flying()
  sparkles.draw()
  arrow.draw(play.view.info.hint, play.table, app.ui)
end

function play.mousepressed(x, y, button)
  local piece = button == 1 and play.table and play.table:free_piece_at(x, y)
  if piece then act("take", piece.id) end
end

function play.keypressed(key)
  if key == "escape" then return setup.leave() end
  if key == "m" then sounds.toggle_mute() end
  for _, tool in ipairs(panels.TOOLS) do
    if key == tool.key then act(tool.action) end
  end
end

return play
