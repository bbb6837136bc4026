local g = love.graphics
local function all(label)
  show(label .. " mask", g.getColorMask())
  show(label .. " stencil", g.getStencilTest())
  show(label .. " depth", g.getDepthMode())
  show(label .. " mipmaps", g.getDefaultMipmapFilter())
  show(label .. " rest", g.getLineJoin(), g.isWireframe(), g.getMeshCullMode(), g.getFrontFaceWinding(), g.getCanvas() ~= nil)
end
local function change()
  g.setCanvas { g.newCanvas(4, 4), stencil = true }
  g.setColorMask(true, false, true, false)
  g.setStencilTest("gequal", 300.7)
  g.setDefaultMipmapFilter("nearest", 0.5)
  g.setLineJoin("bevel")
  g.setWireframe(true)
  g.setMeshCullMode("front")
  g.setFrontFaceWinding("cw")
end
all("default")
g.push("all")
change()
all("changed")
g.pop()
all("popped")
g.push()
change()
g.pop()
all("kept")
g.setColorMask()
g.setStencilTest()
g.setDefaultMipmapFilter()
g.setDepthMode()
all("emptied")
g.push()
g.reset()
all("reset")
show("depth after reset", g.getStackDepth())
g.pop()

for _, name in ipairs { "always", "never", "equal", "notequal", "less", "lequal", "greater", "gequal" } do
  g.setStencilTest(name, 2)
  show("test", g.getStencilTest())
end
g.setStencilTest()
local function nothing() end
g.stencil(function() show("while marking", g.getColorMask()) end)
raises("no value", g.setStencilTest, "equal")
raises("comparison", g.setStencilTest, "same", 1)
raises("action", g.stencil, nothing, "double")
raises("keep", g.stencil, nothing, "replace", 1, "yes")
raises("start", g.stencil, nothing, "replace", 1, 7)
raises("short mask", g.setColorMask, true, true)
raises("numeric mask", g.setColorMask, 1, 1, 1, 1)
g.setColorMask()
raises("bare wireframe", g.setWireframe)
raises("cull", g.setMeshCullMode, "sideways")
raises("plain depth", g.setDepthMode, "always", false)
for i, arguments in ipairs {
  {}, { true }, { false, 3 }, { false, true, false }, { 1, 0 }, { 1, 0, 0 }, { 1, 0, 0, 1, false, false }, { { 1, 0, 0 } },
  { { 1, 0, 0, 1 }, true, true }, { {} }, { { 1 } }, { "red" },
} do
  raises("clear " .. i, g.clear, unpack(arguments))
end
raises("discard", g.discard)
raises("discard some", g.discard, { true }, false)
raises("flush", g.flushBatch)

g.setScissor(10, 10, 5, 5)
g.intersectScissor(30, 2, 5, 10)
show("apart", g.getScissor())
g.setScissor()
g.intersectScissor(-3, 2, 5, 10)
show("first", g.getScissor())
g.setScissor()

-- The answers are the machine's own, but the questions are LÖVE's.
for _, query in ipairs { "getSupported", "getSystemLimits", "getTextureTypes", "getCanvasFormats", "getImageFormats", "getStats" } do
  local own, keys = {}, {}
  for key, value in pairs(g[query]()) do keys[#keys + 1] = key .. ":" .. type(value):sub(1, 1) end
  table.sort(keys)
  show(query, g[query](own) == own, table.concat(keys, " "))
end
show("stencil8", g.getCanvasFormats().stencil8, g.getCanvasFormats(true).stencil8, g.getCanvasFormats(false, {}).stencil8)
show("renderer", select("#", g.getRendererInfo()), g.isGammaCorrect())
