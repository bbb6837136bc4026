---@meta hotdeck.json

--- Reads JSON, in the rules and the view alike.
---@class hotdeck.json
local json = {}

--- The value that a text holds, or nil, what is wrong and its line. `null` reads as nil.
--- In a view, `pairs` gives an object's keys in the order of the text.
---@param text string up to 16 MiB; a byte order mark is fine
---@param lines table<table, integer>? gets the line on which each object and array starts
---@return any value
---@return string? message
---@return integer? line
function json.decode(text, lines) end

return json
