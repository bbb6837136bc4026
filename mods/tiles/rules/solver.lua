local chains = require "rules.chains"

local solver = {}

function solver.solve(position, guide)
  local urgency = {}
  for id = 1, #position.blocks do urgency[id] = id / (#position.blocks + 1) end
  for rank, id in ipairs(guide or {}) do urgency[id] = 1 - rank / #guide end
  local win, budget = {}, 600
  local function search()
    if position.left == 0 then return true end
    budget = budget - 1
    local found = chains.find(position, urgency)
    for _, chain in ipairs(found) do
      chain.worth = -chain.size
      for _, id in ipairs(chain) do chain.worth = chain.worth + 4 * urgency[id] / #chain end
    end
    table.sort(found, function(a, b) return a.worth > b.worth end)
    for _, chain in ipairs(found) do
      if budget <= 0 then return false end
      local was = {}
      for i, id in ipairs(chain) do was[i], win[#win + 1] = position:take(id), id end
      if search() then return true end
      for i = #chain, 1, -1 do position:put_back(table.remove(win), was[i]) end
    end
    return false
  end
  return search() and win or nil
end

return solver
