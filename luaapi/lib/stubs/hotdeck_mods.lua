---@meta hotdeck.mods

--- The game and the add-ons that are loaded, for the rules and the view alike.
---@class hotdeck.mods
local mods = {}

--- The version of a mod, or nil if it is not loaded.
---@param id string
---@return string?
function mods.version(id) end

--- The ids of the mods, in load order.
---@return string[]
function mods.list() end

--- The path of a file as one mod means it: an add-on's own file wins there over any other of that name.
---@param id string of a mod, or of one of its definitions
---@param path string
---@return string path for love.graphics.newImage, love.filesystem.read and the like
function mods.path(id, path) end

return mods
