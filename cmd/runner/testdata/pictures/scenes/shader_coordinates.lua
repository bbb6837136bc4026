-- Each kind of coordinate, in the window (above) and in a canvas (below), where OpenGL's y runs the other way.
local g, shading = love.graphics, require("shading")

local shaders = {
  shading.effect("", "return vec4(fract(xy / 16), xy.y / love_ScreenSize.y, 1);"),
  shading.effect("", "return vec4(fract(gl_FragCoord.xy / 24), gl_FragCoord.y / love_ScreenSize.x, 1);"),
  shading.effect("", "return vec4(uv, Texel(tex, uv).g, 1) * color;"),
  shading.effect("", "return vec4(.5 + dFdx(xy.x) / 4, .5 + dFdy(xy.y) / 4, fwidth(uv.y) * 20, 1);"),
}

local function draw(sprite)
  local quad = g.newQuad(4, 8, 8, 8, sprite)
  for i, shader in ipairs(shaders) do
    g.setShader(shader)
    g.setColor(1, 1, 0.7)
    g.draw(sprite, quad, 64 * i - 64, 0, 0, 8)
    g.draw(sprite, 64 * i - 64, 64, 0, 4)
  end
  g.reset()
end

return function()
  local sprite, canvas = shading.sprite(), g.newCanvas(256, 128)
  g.setCanvas(canvas)
  draw(sprite)
  draw(sprite)
  g.draw(canvas, 0, 128)
end
