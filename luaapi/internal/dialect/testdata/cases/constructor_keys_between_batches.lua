local function two() return "y", "z" end
for _, count in ipairs { 49, 50, 51, 100 } do
  local items = ("1, "):rep(count - 1) .. "2, "
  for _, ending in ipairs { "k = tostring(3)", "k = #{ 4, 5 }, j = 6", "k = 3, 7", "k = 3, two()" } do
    local t = loadstring("local two = ... return { " .. items .. ending .. " }")(two)
    print(#t, t[1], t[2], t[count], t[#t], t.k)
  end
end
