-- The main menu.
local assets = require "view.assets"
local fan = require "view.screens.fan"
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local machine = require "view.machine"
local options = require "view.screens.options"
local palette = require "view.palette"
local profile = require "view.profile"
local question = require "view.screens.question"
local rules = require "hotdeck.rules"
local session = require "view.session"
local stage = require "view.stage"
local store = require "hotdeck.profile"
local tutorial = require "view.tutorial"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T = locale.text
local WIDTH = 290
local SANDBOX = { sandbox = true, dollars = 100 }

local saved, trouble

local function explain(why)
  question.ask {
    title = T "The run cannot be continued", detail = why:match("[^\n]*"),
    text = T "Its save is damaged, or comes from a newer version of the game. The file has been left as it is.",
  }
end

local function resume()
  local why = trouble or session.resume()
  if why then explain(why) end
end

local function saved_words()
  if not saved then return T "The save cannot be read" end
  for _, deck in ipairs(session.catalogue("deck")) do
    if deck.key == saved.options.deck or deck.definition == saved.options.deck then
      return T("Ante {ante}, {deck} deck", { ante = saved.state.ante, deck = locale.name(deck) })
    end
  end
  return T("Ante {ante}", { ante = saved.state.ante })
end

local function continue_button()
  return ui.button {
    ui.column {
      ui.text { T "Continue", font = fonts.heading, align = "center" },
      ui.text { saved_words(), font = fonts.small, align = "center", fit = WIDTH - 28 },
    },
    id = "continue", callback = kit.act(resume), colour = saved and palette.green or palette.red,
  }
end

local function open_sandbox()
  session.start("sandbox", SANDBOX)
  machine.open("picker")
end

local function welcome()
  profile.welcomed = true
  store.save()
  question.ask {
    title = T "First night here?", text = T "The tutorial teaches the game in one short round.",
    yes = T "Teach me", no = T "Not now", action = tutorial.start,
  }
end

---@type view.Screen
return {
  commands = { back = function() kit.screen:focus("quit") end },
  enter = function()
    saved, trouble = rules.saved()
    fan.shuffle()
  end,
  update = function()
    if not profile.welcomed then welcome() end
  end,
  behind = function() fan.draw(stage.MIDDLE + 60, 480, 1.45, 1) end,
  build = function()
    return kit.panel(nil, {
      widgets.picture(assets.image("scene", "title"), 96),
      widgets.rule(),
      (saved or trouble) and continue_button(),
      kit.button("new_run", T "New run", machine.go, {
        value = "new_run", font = fonts.heading, min_height = 58, colour = saved and palette.blue or palette.green,
      }),
      kit.button("tutorial", T "Tutorial", tutorial.start),
      kit.button("sandbox", T "Sandbox", open_sandbox),
      kit.opener("collection", T "Collection"),
      kit.opener("options", T "Options"),
      kit.button("quit", T "Quit", function() love.event.quit() end),
      options.language_choice(WIDTH),
      min_width = WIDTH,
    }), { x = 48, y = stage.HEIGHT / 2, anchor = { 0, 0.5 } }
  end,
}
