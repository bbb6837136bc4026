--- Where hotdeck.locale gets its languages. In a view, the runner replaces this module with one that reads locale/.
local host = {}

--- All the files of one language, merged.
---@class hotdeck.locale.Language
---@field name string
---@field strings table<string, string> by their English
---@field words table<string, string> for the values of placeholders
---@field definitions table<string, table<string, { name: string?, text: string? }>> by kind, then by short and full id
---@field names table<string, string> of the definitions of every kind, by id

---@return table<string, hotdeck.locale.Language> by code
function host.languages()
  return {}
end

return host
