-- The menu of a run.
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local palette = require "view.palette"
local rules = require "hotdeck.rules"
local session = require "view.session"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text
local WIDTH = 340

local copied = false

local function copy_seed()
  love.system.setClipboardText(rules.seed())
  copied = true
end

---@type view.Screen
return {
  enter = function() copied = false end,
  build = function()
    return kit.panel(T "Paused", {
      kit.button("resume", T "Resume", machine.close, { colour = palette.green, font = fonts.heading }),
      session.mode == "sandbox" and kit.opener("picker", T "Take any card"),
      kit.opener("run_info", T "Run info"),
      kit.opener("deck", T "Your deck"),
      kit.opener("collection", T "Collection"),
      kit.opener("options", T "Options"),
      kit.button("menu", T "Main menu", session.leave, { value = "menu", colour = palette.red }),
      ui.button {
        widgets.caption(T "Seed"),
        ui.text { rules.seed(), font = fonts.button, colour = palette.gold, align = "center", fit = 170, grow = 1 },
        widgets.caption(copied and T "Copied" or T "Copy"),
        id = "seed", callback = kit.act(copy_seed), colour = palette.well, style = "flat",
      },
      kit.remark(session.mode == "run" and T "The run is saved after every move."
        or T "This is practice. It is not saved, and counts for nothing.", WIDTH),
      gap = 8,
    })
  end,
}
