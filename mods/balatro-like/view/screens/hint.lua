-- The tutorial's lessons on screen. One to read is an overlay with a spotlight, and a task is a note over the table.
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local play = require "view.play"
local profile = require "view.profile"
local session = require "view.session"
local skin = require "view.skin"
local stage = require "view.stage"
local tutorial = require "view.tutorial"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text
local WIDTH, MARGIN, POINTER, FAR = 560, 8, 40, 10000
local ROOM = 184 -- that a lesson needs above or below what it points at

local function area()
  local region = tutorial.lesson and tutorial.lesson.region and play.region(tutorial.lesson.region)
  if not region then return nil end
  return { x = region.x - MARGIN, y = region.y - MARGIN, w = region.w + 2 * MARGIN, h = region.h + 2 * MARGIN }
end

-- The point of an area's edge that is pointed at, and the way from there to the words.
local function side_of(box)
  if box.x + box.w < stage.WIDTH / 4 then return box.x + box.w, box.y + box.h / 2, 1, 0 end
  if box.y > ROOM then return box.x + box.w / 2, box.y, 0, -1 end
  return box.x + box.w / 2, box.y + box.h, 0, 1
end

local function beat()
  return profile.options.motion and math.sin(stage.time * 5) or 1
end

local function point_at(box)
  local x, y, dx, dy = side_of(box)
  local away = 8 + 4 * beat()
  love.graphics.setColor(palette.gold)
  skin.slice("edge", box.x, box.y, box.w, box.h)
  love.graphics.push()
  love.graphics.translate(x + dx * away, y + dy * away)
  love.graphics.rotate(math.atan2(dy, dx))
  love.graphics.polygon("fill", 0, 0, 22, -15, 22, 15)
  love.graphics.pop()
end

local function spotlight()
  local box = area()
  if not box then return kit.cover(palette.veil) end
  love.graphics.setColor(palette.veil)
  love.graphics.rectangle("fill", -FAR, box.y - FAR, 2 * FAR, FAR)
  love.graphics.rectangle("fill", -FAR, box.y + box.h, 2 * FAR, FAR)
  love.graphics.rectangle("fill", box.x - FAR, box.y, FAR, box.h)
  love.graphics.rectangle("fill", box.x + box.w, box.y, FAR, box.h)
  point_at(box)
end

local function place()
  local box = area()
  if not box then return nil end
  local x, y, dx, dy = side_of(box)
  return {
    x = math.min(x + dx * POINTER, stage.WIDTH - WIDTH / 2 - 40),
    y = math.max(dy == 0 and ROOM / 2 or 0, math.min(y + dy * POINTER, dy < 0 and y or stage.HEIGHT - ROOM)),
    anchor = { (1 - dx) / 2, (1 - dy) / 2 },
  }
end

local function go_on()
  tutorial.next()
  machine.close()
end

---@class view.HintScreen: view.Screen
local hint = {
  focus = "next",
  behind = spotlight,
  commands = { primary = go_on, back = go_on, pause = function() machine.open("pause") end },
}

function hint.build()
  local last = tutorial.is_last()
  return kit.panel(nil, {
    tutorial.lesson and widgets.prose(T(tutorial.lesson.text), WIDTH),
    ui.row {
      last and kit.button("stay", T "Keep practising", go_on)
        or kit.button("leave", T "End the tutorial", session.leave, { value = "menu", colour = palette.well }),
      last and kit.button("next", T "Start a real run", session.leave, { value = "new_run", colour = palette.green })
        or kit.button("next", T "Next", go_on, { colour = palette.green, min_width = 180 }),
      gap = 10, justify = "center",
    },
    gap = 14,
  }), place()
end

local shown_task

local function outline_task()
  local box = area()
  if not box then return end
  love.graphics.setColor(palette.gold[1], palette.gold[2], palette.gold[3], 0.75 + 0.25 * beat())
  skin.slice("trim", box.x, box.y, box.w, box.h)
end

---Shows the present task, if there is one. It lies on an empty shelf, and leaves the input to the table.
function hint.show_task()
  local task = #machine.overlays == 0 and tutorial.lesson or nil
  if task == shown_task then return end
  shown_task = task
  kit.screen:hide("task")
  kit.screen:hide("pointer")
  if not task then return end
  local shelf = assert(play.region(#session.me:view():zone("jokers") == 0 and "jokers" or "consumables"))
  kit.screen:show("pointer", ui.object { outline_task })
  kit.screen:show("task", ui.column {
    ui.text { T(task.text), font = fonts.button, wrap = shelf.w - 60, align = "center" },
    colour = palette.blue, style = "lit", padding = 20,
  }, { x = shelf.x + shelf.w / 2, y = shelf.y + shelf.h / 2, anchor = { 0.5, 0.5 } })
end

return hint
