-- The one hotdeck.ui screen, which every panel is a layer of.
local commands = require "view.commands"
local skin = require "view.skin"
local stage = require "view.stage"
local ui = require "hotdeck.ui"

return ui.screen { width = stage.WIDTH, height = stage.HEIGHT, theme = skin.theme, callbacks = commands }
