local test = require "hotdeck.test"

local function read(me, id, look)
  local value
  me:edit(function(game) value = look(game:object(id)) end)
  return value
end

local function marks(totem) return totem:tokens("mark") end

local function declare(form, zone)
  local function case(what, cards, body)
    test(("%s, %s, %s"):format(form, zone and "on the board" or "in no zone", what), function(t)
      local me, id = t:match { give = { board = cards } }, nil
      me:edit(function(game) id = (zone and game:zone(zone) or game):spawn(form).id end)
      body(t, me, id)
    end)
  end

  case("listens", {}, function(t, me)
    assert(me:send("wake"))
    t:equal(me:view():counter("gold"), 1)
    assert(me:trace():find("Totem on dawn", 1, true))
  end)

  case("alters", { "book" }, function(t, me)
    assert(me:send("use", "book"))
    t:equal(me:view():counter("lore"), 3)
  end)

  case("sends, once it can pay", { "ear" }, function(t, me, id)
    t:equal(me:send("use", "Totem"), nil)
    assert(me:send("wake") and me:send("use", "Totem"))
    t:equal({ me:view():counter("gold"), read(me, id, marks) }, { 0, 1 })
  end)

  case("is sought and set off by another", { "priest", "ear" }, function(t, me, id)
    assert(me:send("wake") and me:send("use", "priest"))
    t:equal(read(me, id, marks), 1)
  end)

  case("is a target, and its state decides what it does", { "gardener", "book" }, function(t, me, id)
    assert(me:send("use", "gardener"))
    t:equal(me:view().actions[#me:view().actions - 2].text, "Totem", "the last answer, before decline and cancel")
    assert(me:send("answer", "Totem") and me:send("wake") and me:send("use", "book"))
    local awake = form == "card_totem" -- which has the default states
    t:equal({ me:view():counter("gold"), me:view():counter("lore") }, awake and { 1, 3 } or { 0, 1 })
    t:equal(read(me, id, function(totem) return totem:tokens("moss") end), 1)
  end)

  case("is destroyed, and comes back by undo", { "axe" }, function(t, me)
    assert(me:send("use", "axe") and me:send("wake"))
    t:equal(me:view():counter("gold"), 0)
    assert(me:undo() and me:undo() and me:send("wake"))
    t:equal(me:view():counter("gold"), 1)
  end)

  case("works in a fork", {}, function(t, me)
    local fork = me:fork()
    assert(fork:send(1, "wake"))
    t:equal({ fork:view(1):counter("gold"), me:view():counter("gold") }, { 1, 0 })
  end)
end

for _, form in ipairs { "card_totem", "defined_totem", "table_totem", "go_totem" } do
  declare(form, "board")
  declare(form, nil)
end
