--- A list of cards or other objects: what zones, in the rules and in a view, hand out.
---@class hotdeck.List
---@field [integer] any
local List = {}
List.__index = List

--- Gives a plain list these methods, and returns it.
---@param items? any[]
---@return hotdeck.List
function List.new(items)
  return setmetatable(items or {}, List)
end

---@return integer
function List:count()
  return #self
end

--- The last item, which for a pile is the one on top.
---@return any
function List:top()
  return self[#self]
end

---@param keep fun(item: any): any
---@return hotdeck.List
function List:filter(keep)
  local kept = {}
  for i = 1, #self do
    if keep(self[i]) then kept[#kept + 1] = self[i] end
  end
  return setmetatable(kept, List)
end

---@param change fun(item: any): any
---@return hotdeck.List
function List:map(change)
  local changed = {}
  for i = 1, #self do
    changed[i] = change(self[i])
  end
  return setmetatable(changed, List)
end

--- The first item that is `wanted`, has it as id, key, name or definition, or passes it as a test.
---@param wanted any
---@return any item
---@return integer? position
function List:find(wanted)
  local is_test = type(wanted) == "function"
  for position = 1, #self do
    local item = self[position]
    if is_test then
      if wanted(item) then return item, position end
    elseif wanted ~= nil and (item == wanted or item.id == wanted or item.key == wanted or item.name == wanted
        or item.definition == wanted) then
      return item, position
    end
  end
end

function List:__tostring()
  return table.concat(self:map(tostring), ", ")
end

return List
