local support = require "tests.support"
local test = require "hotdeck.test"

local function sorted(text)
  local letters = {}
  for letter in text:gmatch(".") do letters[#letters + 1] = letter end
  table.sort(letters)
  return table.concat(letters)
end

local function previews(view)
  local kinds = ""
  for _, preview in ipairs(view.info.next) do kinds = kinds .. preview.kind end
  return kinds
end

test("each seven pieces are the seven kinds, in an order that varies", function(t)
  local dealt, orders = support.deal(t, "srs", 70), {}
  for bag in dealt:gmatch(("."):rep(7)) do
    t:equal(sorted(bag), "IJLOSTZ")
    orders[bag] = true
  end
  assert(next(orders, (next(orders))), dealt)
  assert(support.deal(t, "srs", 70, "another seed") ~= dealt)
end)

test("five previews show the pieces that come", function(t)
  local game = support.game(t)
  local shown, came = previews(game.me:view()), ""
  for _ = 1, 5 do came = came .. game:tap("hard"):info().piece.kind end
  t:equal(came, shown)
end)

test("a preview is cut down to its cells", function(t)
  t:equal(support.game(t, {}, { queue = "JIIII" }):info().next[1],
    { kind = "J", width = 3, height = 2, cells = { { 1, 2 }, { 1, 1 }, { 2, 1 }, { 3, 1 } } })
end)

test("an empty hold takes from the queue, and a full one swaps and leaves it alone", function(t)
  local game = support.game(t, {}, { piece = "T", queue = "IJLOSZTI" }):tap("cw", "left", "hold")
  t:equal({ game:info().hold.kind, game:info().piece.kind, previews(game.me:view()) }, { "T", "I", "JLOSZ" })
  game:tap("hard", "hold")
  t:equal({ game:info().hold.kind, game:info().piece.kind, previews(game.me:view()) }, { "J", "T", "LOSZT" })
  t:equal(game:cells(), { { 4, 20 }, { 5, 20 }, { 5, 21 }, { 6, 20 } }, "it spawns afresh")
end)

test("hold has one use, which only a lock gives back", function(t)
  local game = support.game(t, {}, { piece = "T", queue = "IJLOSZTI" }):tap("hold", "hold")
  t:equal({ game:info().piece.kind, game:info().can_hold }, { "I", false })
  t:equal(game:tap("hard"):info().can_hold, true)
end)

test("neither a view nor a fork tells what lies beyond the previews", function(t)
  local function seen(queue)
    local me = support.game(t, {}, { queue = queue }).me
    local fork = me:fork("same")
    for _ = 1, 5 do assert(fork:send(1, "tick", "hard") and fork:send(1, "tick", "none")) end
    return { me:view().state, me:view().info, me:query("next"), me:query("handling"), previews(fork:view(1)) }
  end
  t:equal(seen("IJLOSZTIJLOS"), seen("IJLOSSOLJITZ"))
end)
