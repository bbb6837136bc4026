-- It prints the count at the start and after each step, of which it takes one a frame. It discovers NAME1, NAME2 and so on.
local profile = require "hotdeck.profile"
local rules = require "hotdeck.rules"

local me, seen, name

function love.load(args)
  me, seen, name = rules.open {}, profile.open { seen = {} }.seen, args[1] or ""
  print(me:view().state.count)
end

function love.update()
  assert(me:send(me:view().actions[1]))
  local count = me:view().state.count
  print(count)
  seen[name .. count] = true
  profile.save()
end
