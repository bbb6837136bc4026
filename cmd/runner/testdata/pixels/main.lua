-- Prints pixels read back from a canvas. LÖVE 11.4's own output is in want.txt.
local g = love.graphics

local function probe(label, x, y, dx, dy, count, draw)
  local canvas = g.newCanvas(16, 16)
  g.push("all")
  g.setCanvas(canvas)
  draw()
  g.pop()
  local data, words = canvas:newImageData(), { label .. ":" }
  for i = 0, count - 1 do
    words[#words + 1] = table.concat({ love.math.colorToBytes(data:getPixel(x + i * dx, y + i * dy)) }, " ")
  end
  print(table.concat(words, "  "))
end
local function pixel(label, draw) probe(label, 4, 4, 0, 0, 1, draw) end
local function row(label, draw) probe(label, 0, 4, 1, 0, 12, draw) end
local function column(label, draw) probe(label, 4, 0, 0, 1, 8, draw) end

local function blending()
  for _, mode in ipairs { "alpha", "add", "subtract", "multiply", "lighten", "darken", "screen", "replace" } do
    for _, alpha in ipairs { "alphamultiply", "premultiplied" } do
      pixel(mode .. " " .. alpha, function()
        g.clear(0.2, 0.4, 0.6, 0.8)
        g.setColor(1, 0.5, 0, 0.5)
        if pcall(g.setBlendMode, mode, alpha) then g.rectangle("fill", 0, 0, 16, 16) end
      end)
    end
  end
end

local function shapes()
  for _, style in ipairs { "smooth", "rough" } do
    for _, width in ipairs { 1, 2 } do
      for _, y in ipairs { 3, 3.5 } do
        column(("line %s %d %s"):format(style, width, y), function()
          g.setLineStyle(style)
          g.setLineWidth(width)
          g.line(0, y, 16, y)
        end)
      end
    end
  end
  for _, at in ipairs { 1.4, 1.5, 1.6 } do
    row("fill x " .. at, function() g.rectangle("fill", at, 0, 3, 16) end)
    column("fill y " .. at, function() g.rectangle("fill", 0, at, 16, 3) end)
  end
  row("line ends", function() g.line(2, 4.5, 8, 4.5) end)
  row("negative width", function() g.rectangle("fill", 6, 0, -3, 16) end)
  row("outline", function() g.rectangle("line", 2, 1, 6, 10) end)
  row("rounded", function() g.rectangle("fill", 1, 3, 10, 10, 4) end)
  row("circle", function() g.circle("fill", 6, 7, 4) end)
  row("arc", function() g.arc("fill", 6, 7, 5, math.pi, 1.5 * math.pi) end)
  row("scaled line", function() g.scale(3) g.line(2, 0, 2, 5) end)
  row("point", function() g.scale(2) g.setPointSize(2) g.points { { 2, 2, 1, 0, 0 } } end)
  row("scissor", function() g.translate(5, 5) g.setScissor(2, 0, 3, 16) g.clear(1, 0, 0) end)
  pixel("clear", function() g.setBackgroundColor(1, 0, 0) g.clear(1, 1, 1) g.clear() end)
  row("gradient", function()
    g.draw(g.newMesh { { 0, 0, 0, 0, 1, 0, 0 }, { 12, 0, 0, 0, 0, 0, 1, 0 }, { 12, 9, 0, 0, 0, 0, 1, 0 }, { 0, 9, 0, 0, 1, 0, 0 } })
  end)
end

local function textures()
  local data = love.image.newImageData(2, 1)
  data:setPixel(0, 0, 1, 0, 0, 1)
  data:setPixel(1, 0, 0, 0, 1, 0.4)
  local image = g.newImage(data)
  for _, filter in ipairs { "linear", "nearest" } do
    for _, wrap in ipairs { "clamp", "repeat", "mirroredrepeat", "clampzero" } do
      image:setFilter(filter)
      image:setWrap(wrap, "clamp")
      row(filter .. " " .. wrap, function()
        g.setBlendMode("replace", "premultiplied")
        g.draw(image, g.newQuad(-2, 0, 6, 1, image), 0, 0, 0, 2, 16)
      end)
    end
  end
  image:setWrap("clamp")
  row("reference size", function() g.draw(image, g.newQuad(2, 0, 6, 8, 8, 8)) end)

  local stripes = love.image.newImageData(32, 32)
  stripes:mapPixel(function(x) return x % 4 == 0 and 1 or 0, 0, 0 end)
  pixel("mipmaps", function() g.draw(g.newImage(stripes, { mipmaps = true }), 0, 0, 0, 0.25) end)

  local red = g.newCanvas(16, 16)
  red:renderTo(function() g.setColor(1, 0, 0, 0.5) g.rectangle("fill", 0, 0, 16, 16) g.setColor(1, 1, 1) end)
  for _, alpha in ipairs { "alphamultiply", "premultiplied" } do
    pixel("canvas " .. alpha, function() g.clear(0, 0, 0) g.setBlendMode("alpha", alpha) g.draw(red) end)
  end
end

local function sheets()
  local sheet = love.image.newImageData(8, 6)
  sheet:mapPixel(function(x, y)
    if x % 4 == 0 or (x == 2 and y == 4) then return 1, 0, 1, 1 end
    return x / 8, y / 6, 0.5, 1
  end)
  local image = g.newImage(sheet)
  image:setFilter("nearest")
  local batch, quad = g.newSpriteBatch(image, 1), g.newQuad(1, 0, 2, 6, image)
  batch:add(quad)
  batch:setColor(1, 0.5, 1, 0.5)
  batch:add(quad, 3, 0, 0, 2, 1)
  batch:set(batch:add(quad), 8, 2)
  row("batch", function() g.setColor(0.5, 1, 1) g.draw(batch, 1, 0) end)
  for _, start in ipairs { 2, 9 } do
    batch:setDrawRange(start, 1)
    row("batch from " .. start, function() g.draw(batch) end)
  end
  batch:setDrawRange()
  batch:setColor()
  row("batch without colours", function() g.draw(batch) end)

  local font = g.newImageFont(sheet, "ab", 1)
  row("image font", function() g.setColor(1, 1, 0.5) g.print("a?ba", font) end)
  column("image font lines", function() g.print("b\na", font, 3, -1) end)
  row("image font between pixels", function() g.print("ba", font, 0.5, 1) end)
  row("image font right", function() g.printf("b", font, 0, 0, 12, "right") end)
end

function love.load()
  blending()
  shapes()
  textures()
  sheets()
  love.event.quit()
end
