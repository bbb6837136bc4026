-- Past games. Each is a replay in the save folder, with its figures in the profile. The best are the high scores.
local profile = require "hotdeck.profile"
local settings = require "view.settings"

local records = { BEST = 5, RECENT = 20 }

local FOLDER = "replays"

---@class tetris.Game
---@field file string
---@field number integer counts up with each game
---@field mode string
---@field ruleset string
---@field title string the names of both
---@field ranked_by "score"|"time"
---@field outcome "won"|"lost"|"unfinished"
---@field score integer
---@field lines integer
---@field frames integer
---@field date string

local SHAPE = {
  file = "string", number = "number", mode = "string", ruleset = "string", title = "string", outcome = "string",
  score = "number", lines = "number", frames = "number", date = "string",
}

local function is_sound(game, file)
  if type(game) ~= "table" or game.file ~= file then return false end
  for key, wanted in pairs(SHAPE) do
    if type(game[key]) ~= wanted then return false end
  end
  return true
end

---@return tetris.Game[] # the latest first
function records.games()
  local games = {}
  for file, game in pairs(settings.kept.games) do
    if is_sound(game, file) then games[#games + 1] = game end
  end
  table.sort(games, function(a, b) return a.number > b.number end)
  return games
end

local function is_ranked(game)
  return game.outcome == "won" or game.outcome == "lost" and game.ranked_by ~= "time"
end

---The high scores of a mode under a ruleset. Of equal games, the earlier stays ahead.
---@param mode { id: string, ranked_by: string }
---@param ruleset string
---@return tetris.Game[]
function records.best(mode, ruleset)
  local games = {}
  for _, game in ipairs(records.games()) do
    if game.mode == mode.id and game.ruleset == ruleset and game.ranked_by == mode.ranked_by and is_ranked(game) then
      games[#games + 1] = game
    end
  end
  local function merit(game) return mode.ranked_by == "time" and -game.frames or game.score end
  table.sort(games, function(a, b) return merit(a) > merit(b) or merit(a) == merit(b) and a.number < b.number end)
  return { unpack(games, 1, math.min(#games, records.BEST)) }
end

---@param game tetris.Game
---@return integer? # its place among the high scores
function records.rank(game)
  for place, other in ipairs(records.best({ id = game.mode, ranked_by = game.ranked_by }, game.ruleset)) do
    if other == game then return place end
  end
end

local function path(file) return FOLDER .. "/" .. file end

local function prune()
  for age, game in ipairs(records.games()) do
    if age > records.RECENT and not records.rank(game) then
      settings.kept.games[game.file] = nil
      love.filesystem.remove(path(game.file))
    end
  end
end

-- Another runner may share the folder, so the files have the last word on which numbers are taken.
local function free_name()
  local latest = records.games()[1]
  local number = latest and latest.number or 0
  repeat number = number + 1 until not love.filesystem.getInfo(path(("game-%d.json"):format(number)))
  return ("game-%d.json"):format(number), number
end

local function outcome_of(view)
  return not view.result and "unfinished" or view.result.winners[1] and "won" or "lost"
end

---Keeps a game that has ended or is being left. Its figures are kept even if its replay cannot be.
---@param view hotdeck.View
---@param replay string?
---@param problem? string why there is none
---@return tetris.Game
---@return string? problem
function records.add(view, replay, problem)
  local info, state, file, number = view.info, view.state, free_name()
  local game = {
    file = file, number = number, mode = info.mode.id, ruleset = info.ruleset.id, ranked_by = info.mode.ranked_by,
    title = info.mode.name .. ", " .. info.ruleset.name, outcome = outcome_of(view), date = os.date("%Y-%m-%d %H:%M"),
    score = state.score, lines = state.lines, frames = state.frames,
  }
  love.filesystem.createDirectory(FOLDER)
  local written = false
  if replay then written, problem = love.filesystem.write(path(file), replay) end
  settings.kept.games[file] = game
  prune()
  profile.save()
  return game, not written and problem or nil
end

---Replays that someone has put in the folder. They are never removed.
---@return string[]
function records.strays()
  local files = {}
  for _, file in ipairs(love.filesystem.getDirectoryItems(FOLDER)) do
    if file:lower():match("%.json$") and not is_sound(settings.kept.games[file], file) then files[#files + 1] = file end
  end
  return files
end

---@param file string
---@return string? replay
---@return any problem
function records.read(file)
  return love.filesystem.read(path(file))
end

return records
