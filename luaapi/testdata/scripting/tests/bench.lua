--- Sets up a position, plays it and reads it back. Cards go by name, and the one that acts is "A".
local bench = {}

local Position = {}
Position.__index = Position

--- Copies a table, with the keys of `more`.
function bench.with(base, more)
  local copy = {}
  for _, part in ipairs { base, more } do
    for key, value in pairs(part) do copy[key] = value end
  end
  return copy
end
local with = bench.with

--- A card with these properties. `rust`, `moss`, `rotation` and `face_up` say how it lies, and `id` names its definition.
function bench.card(name, keys) return with({ name = name }, keys or {}) end

--- Card A, with this `manual` script.
function bench.actor(script, keys) return bench.card("A", with({ scripts = { manual = script } }, keys or {})) end

--- A card that notes its name on each signal that passes these filters.
function bench.listener(name, signal, filters)
  return bench.card(name, { scripts = { [signal] = with({ board = { { name = "note" } } }, filters or {}) } })
end

--- A card with these alterants while it is on the board.
function bench.alterer(name, ...) return bench.card(name, { scripts = { alterants = { board = { ... } } } }) end

--- Cards "1" to "n", from the bottom.
function bench.numbered(n)
  local cards = {}
  for i = 1, n do cards[i] = bench.card(tostring(i)) end
  return cards
end

local function counter_task(name)
  return function(amount, keys) return with({ name = "mod_counter", counter_name = name, modification = amount }, keys or {}) end
end

local function token_task(name)
  return function(amount, subject, keys)
    return with({ name = "mod_tokens", token_name = name, modification = amount, subject = subject }, keys or {})
  end
end

bench.gold, bench.lore, bench.life = counter_task "gold", counter_task "lore", counter_task "life"
bench.rust, bench.moss = token_task "rust", token_task "moss"

function bench.rotate(degrees, subject, keys) return with({ name = "rotate_card", degrees = degrees, subject = subject }, keys or {}) end
function bench.flip(face_up, subject, keys) return with({ name = "flip_card", set_faceup = face_up, subject = subject }, keys or {}) end
function bench.modify(set, subject, keys) return with({ name = "modify_properties", set_properties = set, subject = subject }, keys or {}) end
function bench.move(zone, subject, keys) return with({ name = "move_card_to_container", dest_container = zone, subject = subject }, keys or {}) end

--- Moves cards from the top of the deck.
function bench.deal(count, zone, keys)
  return bench.move(zone, "index", with({ src_container = "deck", subject_index = "top", subject_count = count }, keys or {}))
end

local function spawn(zone, keys)
  local properties = with(keys, {})
  properties.id, properties.rust, properties.moss, properties.rotation, properties.face_up = nil, nil, nil, nil, nil
  local card = zone:spawn(keys.id or "blank", properties)
  if keys.rust then card:add_tokens("rust", keys.rust) end
  if keys.moss then card:add_tokens("moss", keys.moss) end
  if keys.rotation then card:rotate(keys.rotation) end
  if keys.face_up == false then card:flip(false) end
end

--- Starts a match with the cards of each zone, and `gold`, `lore` and `seats`.
function bench.start(t, setup)
  local players = { t:match { seats = setup.seats or 1, seed = setup.seed } }
  local position = setmetatable({ me = players[1], players = players }, Position)
  position.me:edit(function(game)
    game:set_counter("gold", setup.gold or 0)
    game:set_counter("lore", setup.lore or 0)
    for _, zone in ipairs { "deck", "vault", "discard", "hand", "board" } do
      for _, keys in ipairs(setup[zone] or {}) do spawn(game:zone(zone), keys) end
    end
  end)
  position.me:edit(function(game) game.state.notes = {} end)
  return position
end

--- As `start`, with A last on the board and this script.
function bench.ready(t, script, setup)
  setup = with(setup or {}, {})
  setup.board = with(setup.board or {}, {})
  table.insert(setup.board, bench.actor(script))
  return bench.start(t, setup)
end

--- As `ready`, and then A is activated with these answers.
function bench.run(t, script, setup, ...) return bench.ready(t, script, setup):use("A", ...) end

bench.DECLINE = {}

--- Answers prompts in turn.
function Position:answer(...)
  for _, answer in ipairs { ... } do
    if answer == bench.DECLINE then assert(self.me:send("decline")) else assert(self.me:send("answer", answer)) end
  end
  return self
end

--- Activates a card, and leaves its first prompt open.
function Position:begin(name)
  assert(self.me:send("use", name))
  return self
end

--- Activates a card, which must ask for these answers and no more.
function Position:use(name, ...)
  local prompt = self:begin(name):answer(...).me:view().prompt
  assert(not prompt, prompt and "it still asks: " .. prompt.text)
  return self
end

--- Changes a card from code, with `change(card, game)`.
function Position:edit(name, change)
  local zone = self:card(name).zone
  self.me:edit(function(game) change(game:zone(zone):find(name), game) end)
  return self
end

function Position:move(name, zone) return self:edit(name, function(card, game) card:move_to(game:zone(zone)) end) end

--- How a card is now, or false if it is gone.
function Position:card(name)
  local card, problem = self.me:query("card", name)
  assert(card ~= nil, problem)
  return card
end

--- One key of each card of a zone, from the bottom.
function Position:each(zone, key)
  local values = {}
  for i, card in ipairs(assert(self.me:query("zone", zone))) do values[i] = card[key] end
  return values
end

--- The names of what the open prompt offers.
function Position:offered()
  local names = {}
  for _, action in ipairs(self.me:view().actions) do
    if action.name == "answer" then table.insert(names, type(action.choice) == "table" and action.choice.name or action.choice) end
  end
  return names
end

function Position:names(zone) return self:each(zone, "name") end
function Position:count(zone) return #self:names(zone) end
function Position:gold() return self.me:view():counter("gold") end
function Position:lore() return self.me:view():counter("lore") end
function Position:notes() return self.me:view().state.notes end
function Position:paid() return self.me:view().state.paid end

return bench
