local function rolled(self, event, game)
  if game.turn ~= 1 then return end
  event.points = event.points + self.config.bonus
  self.state.uses = self.state.uses + 1
end

return {
  charm { text = "+{bonus} points", config = { bonus = 100 }, state = { uses = 0 }, scripts = { rolled = rolled } },
  charm { id = "shamrock", extends = "clover" },
  legend { id = "myth" },
}
