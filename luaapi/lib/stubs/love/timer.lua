---@meta

--- Times are in seconds.
---@class love.timer
---@field getAverageDelta fun(): number
---@field getDelta fun(): number
---@field getFPS fun(): integer
---@field getTime fun(): number
---@field sleep fun(seconds: number)
---@field step fun(): (dt: number)
