---@meta hotdeck.spelling

---@class hotdeck.spelling
local spelling = {}

--- Words to end an error about an unknown name with, such as ` (did you mean "hand"?)`.
---@param name any
---@param known table a list of the right names, or a table keyed by them
---@return string
function spelling.hint(name, known) end

return spelling
