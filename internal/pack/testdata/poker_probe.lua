-- Follows the poker game's main.lua, and hurries its animations.
-- At rest it prints KEY=VALUE for the match, and for all that can be tapped.
do
  local board, felt, menus = require "view.board", require "view.screen", require("view.screens.kit").screen
  local screen, table_run, scale = require "view.machine", require "view.run", require("view.stage").scale
  local update, draw, last = love.update, love.draw, nil

  local function report()
    local words = { "top=" .. screen.top() }
    local function place(key, x, y) words[#words + 1] = ("%s=%d,%d"):format(key, x * scale(), y * scale()) end
    for _, layer in ipairs(require("view.screens").is_open() and menus.layers or felt.layers) do
      if layer.dy ~= 0 then return end
      for _, b in ipairs(layer.buttons) do
        if b.enabled and b.id then place(b.id, b.x + b.w / 2, b.y + b.h / 2) end
      end
    end
    if screen.in_run() then
      if table_run.busy or table_run.stale then return end
      for index, sprite in ipairs(board.zones.hand) do place("hand_" .. index, sprite.goal_x, sprite.goal_y) end
      local ids = table_run.view:zone("hand"):map(function(card) return card.id end)
      words[#words + 1] = ("picked=%d score=%s cards=%s"):format(table_run.picked, table_run.shown.score, table.concat(ids, ","))
    end
    return table.concat(words, " ")
  end

  function love.update()
    for _ = 1, 5 do update(0.1) end
  end

  function love.draw()
    draw()
    local line = report() or "top=moving"
    if line ~= last then print(line) end
    last = line
  end
end
