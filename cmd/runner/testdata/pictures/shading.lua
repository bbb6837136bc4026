-- What the shader scenes share.
local g = love.graphics
local shading = {}

--- Makes a nearest-filtered image from a function of x and y that gives a colour.
function shading.image(width, height, color)
  local data = love.image.newImageData(width, height)
  data:mapPixel(color)
  local image = g.newImage(data)
  image:setFilter("nearest")
  return image
end

--- A 16 by 16 disc of red, green and grey stripes.
function shading.sprite()
  return shading.image(16, 16, function(x, y)
    if (x - 7.5) ^ 2 + (y - 7.5) ^ 2 > 40 then return 0, 0, 0, 0 end
    local stripe = math.floor((x + 2 * y) / 5) % 3
    if stripe == 2 then return y / 15, y / 15, y / 15, 1 end
    return 1 - stripe, stripe, 0, 1
  end)
end

--- Makes a shader of the statements of its effect, whose parameters are color, tex, uv and xy.
function shading.effect(declarations, body)
  return g.newShader(declarations .. "\nvec4 effect(vec4 color, Image tex, vec2 uv, vec2 xy) {\n" .. body .. "\n}")
end

--- Stretches a texture over the nth square of a grid that fills the window.
function shading.tile(n, size, shader, texture)
  local across = g.getWidth() / size
  g.setShader(shader)
  g.draw(texture, (n - 1) % across * size, math.floor((n - 1) / across) * size, 0, size / texture:getWidth(), size / texture:getHeight())
  g.setShader()
end

return shading
