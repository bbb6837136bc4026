-- Asks for a name, writes the level, and says what came of that.
local dialogs = require "view.editor.dialogs"
local level_text = require "view.editor.level_text"
local mods = require "hotdeck.mods"
local sounds = require "view.sounds"
local storage = require "view.editor.storage"

local saving = {}

-- The runner loads the add-on a moment after it is written, unless it was told to load none.
local function where_it_is()
  return mods.version(storage.ADD_ON) and "It is in the list of levels, and in:"
    or "The game loads it as an add-on, from:"
end

local function write(draft, name, replace)
  local text = level_text(assert(draft:check()), name, draft.now.order)
  local result = storage.save(name, text, replace)
  if result.outcome == "taken" then
    dialogs.replace(result.path, function() write(draft, name, true) end, function() saving.begin(draft, name) end)
  elseif result.outcome == "failed" then
    sounds.play("refuse")
    dialogs.tell("Not saved", result.why, result.path)
  else
    draft:note_saved(name, text)
    dialogs.tell("Saved", where_it_is, result.path)
  end
end

---@param draft tiles.Draft which must be sound
---@param name? string to offer
function saving.begin(draft, name)
  dialogs.name(name or draft.now.name or "", function(typed) write(draft, typed, draft.now.saved) end)
end

return saving
