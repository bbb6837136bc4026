local function walker() return ipairs end
for i, v in walker()({ "a", "b" }) do print(i, v) end
for k in next, { only = 1 } do print(k) end
for word in ("A B"):lower():gmatch("%a") do print(word) end
for i, v in (nil or ipairs)({ "c" }) do print(i, v) end
