local box = setmetatable({}, { __concat = function(a, b) return type(a) .. "+" .. type(b) end })
print(box .. 1, 1 .. box, "a" .. "b" .. box .. "c" .. 2)
local function two() return "x", "y" end
print("a" .. two(), two() .. two())
