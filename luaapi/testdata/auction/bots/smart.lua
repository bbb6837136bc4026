-- Tries each action in a fork, and takes the one that earns most.
return bot { choose = function(view, random, me)
  local root, best, most = assert(me:fork(random)), nil, -1
  for _, action in ipairs(root:actions(me.seat)) do
    local fork = root:fork()
    local sent = action.name ~= "spin" and fork:send(me.seat, action)
    local points = sent and fork:view(me.seat):counter("points") or -1
    if points > most then best, most = action, points end
  end
  return best or view.actions[1]
end }
