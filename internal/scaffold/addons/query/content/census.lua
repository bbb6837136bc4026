-- An add-on can add definitions of the game's kinds, change them with patch { id = ... }, and extend the rules.
-- `runner check . --list` prints the ids, signals and values that there are.

extend {
  queries = {
    --- How many objects of each kind are in the match.
    ["ADDON_ID_census"] = function(game)
      local counts = {}
      for _, object in ipairs(game:get_all_scriptables()) do
        local kind = object.kind or "object"
        counts[kind] = (counts[kind] or 0) + 1
      end
      return counts
    end,
  },
}
