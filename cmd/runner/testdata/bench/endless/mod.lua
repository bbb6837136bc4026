return { id = "endless", version = "1.0.0", api = 1, depends = { tetris = "^1.0" }, content = { "modes" } }
