---@meta hotdeck.test.host
-- The runner's side of hotdeck.test. Tests use that module, not this one.

---@class hotdeck.test.host
local host = {}

--- Adds a test to the file's.
---@param name string
---@param body fun()
function host.declare(name, body) end

--- Sets up a match, and returns a player for each seat.
---@param setup hotdeck.TestMatch
---@return hotdeck.TestPlayer[]
function host.match(setup) end

--- Reads one of the mod's JSON files.
---@param path string
---@return any
function host.data(path) end

return host
