-- Each draw mode, vertex maps, draw ranges, vertex formats and attached attributes.
local g = love.graphics

local function chequers()
  local data = love.image.newImageData(4, 4)
  data:mapPixel(function(x, y) return x / 3, y / 3, (x + y) % 2, 1 end)
  local image = g.newImage(data)
  image:setFilter("nearest")
  return image
end

local function ribbon(mode)
  return g.newMesh({
    { 0, 0, 0, 0, 1, 0, 0 }, { 0, 48, 0, 1, 0, 1, 0 }, { 24, 7, 0.5, 0, 0, 0, 1 },
    { 24, 41, 0.5, 1, 1, 1, 0, 0.5 }, { 48, 0, 1, 0, 0, 1, 1 }, { 48, 48, 1, 1, 1, 0, 1 },
  }, mode)
end

local function square(format, ...)
  local vertices = {}
  for i, corner in ipairs { { 0, 0 }, { 48, 0 }, { 48, 48 }, { 0, 48 } } do
    vertices[i] = { corner[1], corner[2], unpack(select(i, ...) or {}) }
  end
  return g.newMesh({ { "VertexPosition", "float", 2 }, format }, vertices)
end

local function with(mesh, method, ...)
  mesh[method](mesh, ...)
  return mesh
end

return function()
  local image, cell = chequers(), 0
  local function place(mesh, ...)
    g.draw(mesh, cell % 5 * 51 + 2, math.floor(cell / 5) * 51 + 2, ...)
    cell = cell + 1
  end
  g.clear(0.1, 0.1, 0.15)
  g.setPointSize(4)
  for _, mode in ipairs { "fan", "strip", "triangles", "points" } do place(ribbon(mode)) end
  place(with(ribbon("points"), "setTexture", image), 0, 0.5, 0.5, -24, -24)

  place(with(ribbon("triangles"), "setVertexMap", 1, 2, 4, 3, 5, 6))
  place(with(ribbon("fan"), "setVertexMap", love.data.pack("data", "<HHHH", 2, 3, 5, 4), "uint16"))
  place(with(ribbon("strip"), "setVertexMap", {}))
  place(with(ribbon("strip"), "setDrawRange", 2, 4))
  place(with(with(ribbon("triangles"), "setVertexMap", 1, 2, 3, 4, 5, 6, 1), "setDrawRange", 4, 99))

  place(with(square({ "VertexTexCoord", "unorm16", 2 }, { 0, 0 }, { 1, 0 }, { 1, 1 }, { 0, 1 }), "setTexture", image))
  place(square({ "VertexColor", "float", 3 }, { 2, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }, { 0, 0, 0 }))
  place(with(square({ "Shine", "float", 1 }), "setTexture", image))
  place(g.newMesh({ { "VertexPosition", "float", 4 } }, { { 0, 0, 3, 1 }, { 48, 9, 0, 1 }, { 9, 48, -3, 1 } }))
  place(with(with(ribbon("strip"), "setTexture", image), "setAttributeEnabled", "VertexColor", false), 0.1, 0.8, 0.8, -9)

  local tints = g.newMesh({ { "Tint", "byte", 4 } }, { { 1, 0.5, 0 }, { 0, 0.5, 1 }, { 1, 1, 1 }, { 0, 0, 0 }, {}, {} })
  place(with(ribbon("strip"), "attachAttribute", "VertexColor", tints, "pervertex", "Tint"))
  place(with(ribbon("strip"), "attachAttribute", "VertexColor", tints, "perinstance", "Tint"))
  place(with(with(ribbon("strip"), "attachAttribute", "VertexColor", tints, nil, "Tint"), "detachAttribute", "VertexColor"))
  place(with(square({ "Shine", "float", 1 }), "attachAttribute", "VertexColor", ribbon()))
  g.setColor(1, 0.5, 0.5, 0.7)
  place(ribbon("strip"))
  g.setColor(1, 1, 1)

  for _, cull in ipairs { "back", "front" } do
    g.setMeshCullMode(cull)
    place(ribbon("strip"))
    place(ribbon("triangles"))
  end
  g.setMeshCullMode("none")
  local long = g.newMesh(70000, "triangles") -- more than one batch holds, with a triangle at each end
  long:setVertices({ { 110, 210 }, { 150, 210 }, { 110, 228 } })
  long:setVertices({ { 110, 232, 0, 0, 0 }, { 150, 232 }, { 110, 250 } }, 69997)
  g.draw(long)
  image:setWrap("repeat")
  place(with(square({ "VertexTexCoord", "float", 2 }, { -1, -1 }, { 2, -1 }, { 2, 2 }, { -1, 2 }), "setTexture", image))
end
