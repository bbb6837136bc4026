-- An add-on to copy: docs/addons.md explains each part.
return {
  id = "harbour",
  name = "Harbour",
  description = "Five jokers, a boss and a hand type from the waterfront",
  version = "1.0.0",
  api = 1,
  depends = { ["balatro-like"] = "^1.0" },
  content = { "hands", "jokers", "bosses", "patches" },
}
