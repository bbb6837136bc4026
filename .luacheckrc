std = "luajit"
max_line_length = 120
codes = true
exclude_files = { "**/testdata/**", "**/.hotdeck/**" } -- odd on purpose, or generated

-- A script may name the arguments it is given without using them all.
ignore = { "212/self", "212/event", "212/game" }

-- A mod's files are rules unless they belong to its view, and neither side sees the other's globals.
stds.rules = { read_globals = { "rules", "kind", "signal", "value", "task", "filter", "count", "subject", "patch", "extend", "bot", "migration", "importer" } }
stds.poker = {
  read_globals = {
    "joker", "planet", "tarot", "spectral", "voucher", "pack", "tag", "boss", "deck", "stake", "hand", "enhancement",
    "edition", "seal", "fate", "lease",
  },
}
stds.view = { globals = { love = { fields = { reloaded = {} } } } }
stds.duel = { read_globals = { "card", "hero", "relic", "weather", "law" } }
stds.tetris = { read_globals = { "ruleset", "mode" } }
stds.doudizhu = { read_globals = { "combination" } }
stds.tiles = { read_globals = { "level" } }

files["examples"] = { std = "luajit+rules" }
files["mods"] = { std = "luajit+rules" }
files["mods/balatro-like"] = { std = "luajit+rules+poker" }
files["mods/harbour"] = { std = "luajit+rules+poker" }
files["mods/duel"] = { std = "luajit+rules+duel" }
files["mods/tetris"] = { std = "luajit+rules+tetris" }
files["mods/doudizhu"] = { std = "luajit+rules+doudizhu" }
files["mods/space-shuttle"] = { std = "luajit+rules+doudizhu" }
files["mods/tiles"] = { std = "luajit+rules+tiles" }
files["internal/scaffold"] = { std = "luajit+rules", read_globals = { "card", "BASE_KIND" } }
files["tools/demo"] = { std = "luajit+love" }

-- Luacheck applies the more specific of two patterns last, so the view's are spelt out for each place.
for _, mod in ipairs {
  "**", "mods/*", "mods/balatro-like", "mods/duel", "mods/tetris", "mods/tiles", "mods/doudizhu", "internal/scaffold/game",
} do
  for _, view in ipairs { "main.lua", "conf.lua", "view/**/*.lua" } do
    files[mod .. "/" .. view] = { std = "luajit+love+view" }
  end
end
files["luaapi/lib"] = { std = "luajit+love" }

-- Stubs exist to declare globals and signatures.
for _, stubs in ipairs { "luaapi/lib/stubs", "mods/*/stubs.lua" } do
  files[stubs] = { std = "luajit", global = false, unused = false, unused_args = false }
end
files["luaapi/lib/stubs/love"] = { max_line_length = false } -- a signature or a list of names cannot be wrapped
