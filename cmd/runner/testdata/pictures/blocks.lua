-- An image font, whose pixels are the same everywhere. Its glyphs are the letters and a space.
return function()
  local glyphs, columns = "abcdefghijklmnopqrstuvwxyz ", {}
  for i = 1, #glyphs do
    columns[#columns + 1] = false
    for x = 1, 3 + i % 3 do
      columns[#columns + 1] = i < #glyphs and (i * 37 + x * 11) % 127 + 1 or 0
    end
  end
  local sheet = love.image.newImageData(#columns, 7)
  sheet:mapPixel(function(x, y)
    local bits = columns[x + 1]
    if not bits then return 1, 0, 1, 1 end
    return 1, 1, 1, math.floor(bits / 2 ^ y) % 2
  end)
  return love.graphics.newImageFont(sheet, glyphs, 1)
end
