Rules = require "hotdeck.rules"
Me = Rules.open()

function Motto() return "pay up" end
