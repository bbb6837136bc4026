local lines = { "local early = { 'x', 5 }", "return {" }
for i = 1, 20000 do
  lines[#lines + 1] = ("{ name%d = 'item %d', [%d.5] = -%d, %d, x = 'x', size = #early + %d - %d },"):format(i, i, i, i, i * 7, i % 9, i % 4)
end
lines[#lines + 1] = "function() return { 'inner', 0, -0.25 } end }"
local data, wrong = assert(loadstring(table.concat(lines, "\n")))(), 0
for i = 1, 20000 do
  local row = data[i]
  if row["name" .. i] ~= "item " .. i or row[i + 0.5] ~= -i or row[1] ~= i * 7 or row.x ~= "x" or row.size ~= 2 + i % 9 - i % 4 then
    wrong = wrong + 1
  end
end
print(wrong, unpack(data[20001]()))
