-- Figures as the player reads them.
local format = {}

local FRAMES_A_SECOND = 60

---@param number number
---@return string # with commas between the thousands
function format.count(number)
  return (("%d"):format(number):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^(%-?),", "%1"))
end

---@param frames number
---@return string # minutes and seconds
function format.clock(frames)
  local seconds = math.floor(frames / FRAMES_A_SECOND)
  return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
end

---@param frames number
---@return string # to a hundredth of a second
function format.time(frames)
  return ("%s.%02d"):format(format.clock(frames), math.floor(frames % FRAMES_A_SECOND * 100 / FRAMES_A_SECOND))
end

---What a game is ranked by.
---@param game tetris.Game
---@return string
function format.mark(game)
  return game.ranked_by == "time" and format.time(game.frames) or format.count(game.score)
end

return format
