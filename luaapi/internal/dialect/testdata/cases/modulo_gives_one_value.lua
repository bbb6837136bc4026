local function remainder(a, b) return a % b end
print(remainder(7, 4))
print(select("#", remainder(7.5, 2)), #{ remainder(7, 4) }, math.max(remainder(7, 4)))

local list = {}
table.insert(list, remainder(7, 4))
print(#list, list[1])

local first, second = remainder(7, 4)
print(first, second)
print(pcall(remainder, 7, 4))
