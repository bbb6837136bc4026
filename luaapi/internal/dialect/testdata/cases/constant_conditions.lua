local n = 0
for _ in ipairs { 1, 2, 3 } do
  if false then n = 100 end
  n = n + 1
end
for _ in ipairs { 1, 2, 3 } do break end
for _ in ipairs { 1, 2, 3 } do
  local x = false and n or nil
  n = n + (x or 1)
end
repeat
  while nil do end
  n = n + 1
until n > 9
print(n, not nil, nil and 1, 1 or 2, false or select(1, "a", "b"))
