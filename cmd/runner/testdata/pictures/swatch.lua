-- An image in which every pixel differs. With `fading`, its alpha falls from left to right.
return function(size, fading, settings)
  local pixels = love.image.newImageData(size, size)
  pixels:mapPixel(function(x, y)
    return x / (size - 1), y / (size - 1), (x + y) % 2, fading and 1 - x / size or 1
  end)
  return love.graphics.newImage(pixels, settings), pixels
end
