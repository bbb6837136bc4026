-- Lays out a position, plays moves in it, and describes the outcome in a few words.

local support = {}

-- What a side has unless a test says otherwise. The last card of a deck is on top.
local USUAL = {
  { hero = "brenna", wounds = 10, field = { "road_warden" },
    deck = { "hedge_warden", "brand_iron", "scorch", "sprout" } },
  { hero = "osric", wounds = 0, field = { "quarry_ox", "shade" },
    deck = { "sprout" }, hand = { "wildfire", "undertow" } },
}
local SILENT_ENTRY = { arrive = {}, manual = { all = { { name = "deploy", subject = "self" } } } }

--- An entry is an id, or a list of an id and its gear's, with any tokens by name.
local function deploy(game, seat, entry)
  entry = type(entry) == "table" and entry or { entry }
  local creature = game:zone("hand", seat):spawn(entry[1], { scripts = SILENT_ENTRY })
  creature:execute_scripts(nil, "manual")
  for key, value in pairs(entry) do
    if type(key) == "string" then
      creature:add_tokens(key, value)
    elseif key > 1 then
      game:zone("board", seat):spawn(value):attach_to(creature)
    end
  end
  return creature
end

local function arrange(game, seat, side, deployed)
  ---@return any
  local function wanted(key) return side[key] or USUAL[seat][key] or {} end
  local function refill(zone, ids)
    for _, object in ipairs(game:zone(zone, seat)) do object:destroy() end
    for _, id in ipairs(ids) do game:zone(zone, seat):spawn(id) end
  end
  refill("hand", {})
  refill("hero", { wanted("hero") })
  game:zone("hero", seat)[1]:add_tokens("wound", wanted("wounds"))
  for _, entry in ipairs(wanted("field")) do deployed[#deployed + 1] = deploy(game, seat, entry).id end
  for _, id in ipairs(wanted("traps")) do game:zone("board", seat):spawn(id):flip(false) end
  for _, zone in ipairs { "hand", "deck", "discard", "relics" } do refill(zone, wanted(zone)) end
  game:set_counter("max_mana", side.max_mana or 5, seat)
  game:set_counter("mana", side.mana or 10, seat)
end

--- Starts a match on seat 1's turn, with `mine`, `theirs` and `weather` as given, and every creature ready.
function support.position(t, position)
  local me, them = t:match { seed = position.seed or "position" }
  local deployed = {}
  me:edit(function(game)
    arrange(game, 1, position.mine or {}, deployed)
    arrange(game, 2, position.theirs or {}, deployed)
    game:zone("weather")[1]:destroy()
    game:zone("weather"):spawn(position.weather or "clear_skies")
  end)
  me:edit(function(game)
    for _, id in ipairs(deployed) do
      game:object(id).scripts = nil
      game:object(id):rotate(0)
    end
  end)
  return me, them
end

local function choice_of(word, view)
  if view.prompt and view.prompt.kind == "select" then return { word } end
  return tonumber(word) or word
end

--- Plays moves such as "attack shade brenna": an action, its card, and the answers to its prompts.
function support.play(seats, moves)
  local function next_player()
    local view = seats[1]:view()
    return seats[view.prompt and view.prompt.seat or view.turn]
  end
  for _, move in ipairs(moves) do
    local words = move:gmatch("%S+")
    assert(next_player():send(words(), (words())))
    for word in words do
      local player = next_player()
      if word == "decline" then
        assert(player:send(word))
      else
        assert(player:send("answer", choice_of(word, player:view())))
      end
    end
  end
end

local function describe_creature(creature)
  local words = { creature.key, creature.attack .. "/" .. creature.health - creature:tokens("wound") }
  for _, token in ipairs { "guard", "frost" } do
    if creature:tokens(token) > 0 then words[#words + 1] = token end
  end
  if creature.rotation ~= 0 then words[#words + 1] = "spent" end
  for _, gear in ipairs(creature.attachments) do words[#words + 1] = "+" .. gear.key end
  return table.concat(words, " ")
end

local function keys(cards)
  return table.concat(cards:map(function(card) return card.key end), " ")
end

--- Both sides, as `life`, `field`, `traps`, `hand` and so on, with `their_` before seat 2's.
function support.describe(me)
  local facts = {}
  me:edit(function(game)
    for seat, whose in ipairs { "", "their_" } do
      local hero, board = game:zone("hero", seat)[1], game:zone("board", seat)
      local creatures = board:filter(function(card) return card.grid end)
      facts[whose .. "life"] = hero.health - hero:tokens("wound")
      facts[whose .. "field"] = table.concat(creatures:map(describe_creature), ", ")
      facts[whose .. "traps"] = keys(board:filter(function(card) return not card.face_up end))
      for _, zone in ipairs { "hand", "deck", "discard" } do facts[whose .. zone] = keys(game:zone(zone, seat)) end
      for _, counter in ipairs { "mana", "max_mana" } do facts[whose .. counter] = game:counter(counter, seat) end
    end
  end)
  return facts
end

local UNCHANGED_UNLESS_SAID = { "life", "their_life", "field", "their_field" }

--- Plays a case's `moves` in its position, and holds the outcome to its `gives`.
function support.check(t, case)
  local me, them = support.position(t, case)
  local before = support.describe(me)
  support.play({ me, them }, case.moves)
  t:equal(me:view().prompt, nil, "the open prompt")
  local after = support.describe(me)
  for fact, wanted in pairs(case.gives) do t:equal(after[fact], wanted, fact) end
  for _, fact in ipairs(UNCHANGED_UNLESS_SAID) do
    if case.gives[fact] == nil then t:equal(after[fact], before[fact], fact) end
  end
  return me, them
end

return support
