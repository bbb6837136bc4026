---@meta

---@class love.touch
---@field getPosition fun(id: lightuserdata): (x: number, y: number)
---@field getPressure fun(id: lightuserdata): number
---@field getTouches fun(): lightuserdata[]
