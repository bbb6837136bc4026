return {
  id = "valley",
  version = "0.1.0",
  api = 1,
  rules = "rules.lua",
  content = { "cards", "bots" }, -- every Lua file in these folders is loaded
}
