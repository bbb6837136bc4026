-- What the tests read from a player's view.
local look = {}

function look.counter(me, name) return me:view():counter(name) end

function look.keys(me, zone, seat)
  local keys = {}
  for i, card in ipairs(me:view():zone(zone, seat)) do keys[i] = card.key end
  return keys
end

function look.prompt(me) return me:view().prompt and me:view().prompt.text end

--- Every key and value of some data, as one string.
function look.flatten(data)
  if type(data) ~= "table" then return tostring(data) end
  local parts = {}
  for key, value in pairs(data) do parts[#parts + 1] = key .. "=" .. look.flatten(value) end
  return "{" .. table.concat(parts, " ") .. "}"
end

--- Fails unless a text holds each of the fragments.
function look.expect(text, ...)
  for _, fragment in ipairs { ... } do
    if not tostring(text):find(fragment, 1, true) then error(("there is no %q in: %s"):format(fragment, tostring(text)), 2) end
  end
end

return look
