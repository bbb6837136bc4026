-- Prints the topic that the command line names. LÖVE 11.4's own output is in TOPIC.want.
MAIN_NAME = ...

function show(label, ...)
  local words = { label }
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    words[i + 1] = type(value) == "number" and ("%.7g"):format(value) or tostring(value)
  end
  print(table.concat(words, " "))
end

function raises(label, ...) print(label .. (pcall(...) and " passes" or " raises")) end

function love.load(args)
  require(args[1])
  love.event.quit()
end
