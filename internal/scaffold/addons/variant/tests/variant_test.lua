local test = require "hotdeck.test"

test("the variant has its own name, and the numbers of its original", function(t)
  t:match {}:edit(function(game)
    local variant = game:spawn(assert(game:definition("ADDON_ID_variant", "BASE_KIND")))
    t:equal(variant.name, "Variant")
    t:equal(variant.config, game:definition("BASE_DEFINITION", "BASE_KIND").config)
  end)
end)
