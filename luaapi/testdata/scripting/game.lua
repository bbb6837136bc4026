-- A game with no rules of its own, so that its tests show what the built-in words do.
local ZONES = { "board", "hand", "discard", "vault", "deck" }

kind {
  id = "card", zone = "hand",
  fields = { cost = "any?", power = 0, type = "string?", tags = "list of string?", groups = "list of string?", hasty = false },
}
kind { id = "emblem", state_exec = "board" }
signal { id = "bell", fields = { volume = "integer?" } }

task {
  id = "note", text = "note it", fields = { field = "string?" },
  run = function(self, event, game, args)
    local value = args.field and event[args.field]
    if type(value) == "userdata" then value = value.name end
    table.insert(game.state.notes, args.field and { [args.field] = value } or self.name)
  end,
}

local function find(game, name)
  for _, zone in ipairs(ZONES) do
    local card = game:zone(zone):find(name)
    if card then return card end
  end
end

local function any_card(game)
  return find(game, function() return true end)
end

local function describe(card)
  return {
    name = card.name, zone = card.zone.name, position = card.position, host = card.host and card.host.name,
    face_up = card.face_up, viewed = card.viewed, rotation = card.rotation, grid = card.grid, slot = card.slot,
    cost = card.cost, power = card.power, type = card.type, tags = card.tags, hasty = card.hasty,
    rust = card:tokens("rust"), moss = card:tokens("moss"),
  }
end

return rules {
  seats = { min = 1, max = 3 },
  zones = {
    { name = "board", visible = "all" }, { name = "hand", visible = "all" }, { name = "discard", visible = "all" },
    { name = "vault", visible = "all", max = 1 }, { name = "deck" },
    { name = "purse", visible = "all", per_seat = true },
  },
  counters = { { name = "gold" }, { name = "lore" }, { name = "life", per_seat = true, start = 10 } },
  tokens = { "rust", "moss" },
  grids = { { name = "row", slots = 4 }, { name = "heap", slots = 1, grows = true } },
  state = { notes = {}, paid = false },
  public = { "notes", "paid" },
  actions = {
    { -- any card by its name, even one that is hidden or cannot pay
      name = "use",
      when = function(game) return any_card(game) ~= nil end,
      check = function(game, _, name) return find(game, name) ~= nil, "there is no such card" end,
      sample = function(game) return any_card(game).name end,
      apply = function(game, _, name) game.state.paid = find(game, name):execute_scripts() or false end,
    },
    { name = "play", choices = "hand", script = "manual" },
    { name = "pass", apply = function(game) game:end_turn() end },
  },
  queries = {
    card = function(game, _, name)
      local card = find(game, name)
      return card and describe(card) or false
    end,
    zone = function(game, _, name) return game:zone(name):map(describe) end,
  },
  result = function() end,
}
