-- The finish of an edition is the shader assets/editions/KEY.glsl. It may use any of these uniforms:
--   vec2 centre: the middle of the card, in the window's pixels
--   float radius: half of its height, likewise
--   float time: seconds, and a little more for each pixel across the table, so that a card glints as it moves
local assets = require "view.assets"
local stage = require "view.stage"

local shimmer = {}

local HALF_HEIGHT = 70
local GLINT = 0.3 -- seconds for each radius across

local function send(shader, name, value)
  if shader:hasUniform(name) then shader:send(name, value) end
end

---Calls `draw(card)` under an edition's shader, if it has one.
---@param edition string
---@param draw fun(card: table)
---@param card table
function shimmer.draw(edition, draw, card)
  local shader = assets.shader("assets/editions/" .. edition .. ".glsl")
  if not shader then return draw(card) end
  local density = love.graphics.getDPIScale()
  local x, y = love.graphics.transformPoint(0, 0)
  local edge_x, edge_y = love.graphics.transformPoint(0, HALF_HEIGHT)
  local radius = math.max(1, math.sqrt((edge_x - x) ^ 2 + (edge_y - y) ^ 2))
  send(shader, "centre", { x * density, y * density })
  send(shader, "radius", radius * density)
  send(shader, "time", stage.time + GLINT * x / (HALF_HEIGHT * stage.scale()))
  love.graphics.setShader(shader)
  draw(card)
  love.graphics.setShader()
end

return shimmer
