-- The screen on which a level is played. A click goes to the rules at once, and the table catches up.
local Table = require "view.play.table"
local app = require "view.app"
local art = require "view.art"
local banner = require "view.play.banner"
local events = require "hotdeck.events"
local panels = require "view.play.panels"
local progress = require "view.progress"
local rules = require "hotdeck.rules"
local sounds = require "view.sounds"
local sparkles = require "view.play.sparkles"
local tile = require "view.tile"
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
local ARROW_BOB, ARROW_SPEED = 5, 7

local setup, end_board

local function open(options, announce)
  app.show(play, { options = options, leave = setup.leave, announce = announce })
end

local function place_in_campaign()
  for place, level in ipairs(play.me:query("levels") or {}) do
    if level.id == play.view.info.level then return place end
  end
end

local function show_ending(won)
  local info, buttons = play.view.info, {}
  local function offer(id, label, callback) buttons[#buttons + 1] = { id = id, label = label, callback = callback } end
  local draft, place = info.level == "draft", place_in_campaign()
  if won and info.next then offer("next", "Next level", function() open({ level = info.next }, true) end) end
  if draft or place ~= 1 then
    offer("again", won and "Play again" or "Try again", function() open(setup.options or { level = info.level }) end)
  end
  if not draft then offer("restart", place == 1 and "Restart" or "Restart from level 1", function() open() end) end
  offer("leave", draft and "Back" or "Menu", setup.leave)
  end_board = panels.ending(app.ui, won and "win" or "lose", buttons)
  sounds.play(won and "win" or "lose")
end

local function conclude()
  local won, info = play.view.result.winners[1] ~= nil, play.view.info
  if won and info.next and place_in_campaign() == 1 then -- the first level is only a warm-up
    open({ level = info.next }, true)
    if play.view.info.level ~= info.level then return end
    play.queue:clear() -- the command line holds the match to one level
    app.ui:hide("banner")
  end
  show_ending(won)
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
  local info, board = view.info, play.me:query("board")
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
  if not wanted.announce then return catch_up() end
  banner.show(app.ui, play.queue, "LEVEL " .. tostring(place_in_campaign()), play.view.info.name)
  play.queue:add(catch_up)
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

function play.draw()
  Table.draw_furniture()
  if play.table then play.table:draw_resting() end
end

local function draw_arrow(x, y)
  love.graphics.setColor(1, 1, 1)
  art.icon("arrow", x, y - 10 + ARROW_BOB * math.sin(ARROW_SPEED * love.timer.getTime()), 1.5)
end

function play.draw_over()
  if not play.table then return end
  play.table:draw_flying()
  sparkles.draw()
  local hint = play.view.info.hint or {}
  local piece, button = play.table.by_id[hint.tile], hint.action and app.ui:find(hint.action)
  if piece then draw_arrow(piece.x + piece.scale * tile.WIDTH / 2, piece.y) end
  if button then draw_arrow(button.x + button.w / 2, button.y) end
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
