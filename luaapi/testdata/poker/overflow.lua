-- Shows every boss and tag before the blinds, in every language, and prints those that push a panel out of its room.
local locale = require "hotdeck.locale"
local panels = require "view.panels"
local run = require "view.run"
local screen = require "view.screen"
local session = require "view.session"

local SHELVES_END, WINDOW_END, SIDEBAR_HEIGHT = 192, 720, 692

return function(kind, zone)
  for _, language in ipairs(locale.languages()) do
    locale.set(language.code)
    for _, card in ipairs(session.catalogue(kind)) do
      card.blind, run.view:zone(zone)[1], run.stale = 1, card, true
      panels.update(0)
      local blinds, _, sidebar = screen:find("blinds"), screen:find("target")
      if blinds.y < SHELVES_END or blinds.y + blinds.h > WINDOW_END or sidebar.root.h > SIDEBAR_HEIGHT then
        print(language.code, card.key, blinds.h, sidebar.root.h)
      end
    end
  end
end
