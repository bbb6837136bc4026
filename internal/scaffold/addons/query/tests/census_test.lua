local test = require "hotdeck.test"

test("the census counts a new object", function(t)
  local me = t:match {}
  local before = me:query("ADDON_ID_census").object or 0
  me:edit(function(game) game:spawn { name = "Pebble" } end)
  t:equal(me:query("ADDON_ID_census").object, before + 1)
end)
