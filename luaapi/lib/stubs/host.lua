---@meta host

--- The values that the embedding Go program exposes, by name. Under the runner there are none.
---@type table<string, any>
local host = {}

return host
