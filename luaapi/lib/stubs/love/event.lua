---@meta

---@class love.event
---@field clear fun()
---@field poll fun(): (fun(): string, ...) # for name, a, b in love.event.poll()
---@field poll_i fun(): (name: string?, ...: any)
---@field pump fun()
---@field push fun(name: string, ...: any): boolean
---@field quit fun(status?: number|"restart"): boolean
---@field wait fun(): (name: string?, ...: any)
