local list, seen = { name = "kept" }, 0
for i = 1, 30000 do list[i] = i end
for key in pairs(list) do
  seen = seen + 1
  if type(key) == "number" and #list > key then list[#list] = nil end
  if key == #list then list[key] = nil end
end
print(seen, #list, list.name)
