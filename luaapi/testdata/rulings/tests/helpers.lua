local helpers = {}

--- Sets up a match from one table for each seat, which maps its zones to ids and its counters to numbers.
function helpers.seat(t, ...)
  local places = { ... }
  local players = { t:match { seats = #places, seed = places[1].seed } }
  players[1]:edit(function(game)
    for seat, place in ipairs(places) do
      for _, counter in ipairs { "gold", "life" } do
        if place[counter] then game:set_counter(counter, place[counter], seat) end
      end
      for _, zone in ipairs { "board", "hand", "deck" } do
        for _, id in ipairs(place[zone] or {}) do game:zone(zone, seat):spawn(id) end
      end
    end
  end)
  return unpack(players)
end

function helpers.keys(me, zone)
  return me:view():zone(zone):map(function(card) return card.key end)
end

--- Gold, then lore.
function helpers.purse(me)
  return { me:view():counter("gold"), me:view():counter("lore") }
end

function helpers.holds(text, fragment)
  if not text:find(fragment, 1, true) then error(("no %q in:\n%s"):format(fragment, text), 2) end
end

return helpers
