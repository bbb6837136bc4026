local check_pieces = require "rules.check_pieces"
local check_settings = require "rules.check_settings"
local settings = require "rules.settings"

local ORDER = { type = "number", default = 100 }

local ruleset_fields = {
  order = ORDER,
  pieces = "table",
  spawn = "list of integer",
  kicks = { type = "table", default = {} },
  may_kick = "function?",
  points = { type = "table", default = {} },
  first_level = { type = "integer", default = 1, min = 0 },
  last_level = { type = "integer", default = 15, min = 0 },
  section = { type = "integer", default = 1, min = 1 },
}
local mode_fields = { order = ORDER, ranked_by = { type = { "score", "time" }, default = "score" } }

for key, setting in pairs(settings) do
  ruleset_fields[key] = setting
  mode_fields[key] = { type = setting.type, min = setting.min, max = setting.max, optional = true }
end

kind {
  id = "ruleset",
  fields = ruleset_fields,
  sorted_by = "order",
  check = function(ruleset, fail)
    check_pieces(ruleset, fail)
    check_settings.ruleset(ruleset, fail)
  end,
}

kind { id = "mode", fields = mode_fields, sorted_by = "order", check = check_settings.mode }
