-- Gives random command lines to a parser that uses most of argparse.
local argparse = require("argparse")
math.randomseed(5)

local function show(v)
  if type(v) ~= "table" then return tostring(v) end
  local items = {}
  for key, item in pairs(v) do items[#items + 1] = key .. "=" .. show(item) end
  table.sort(items)
  return "{" .. table.concat(items, " ") .. "}"
end

local function build()
  local parser = argparse("deal", "Deals cards to the players at a table, and says who has won.", "See the manual.")
    :add_help(false):require_command(false):command_target("command"):help_max_width(60)
  parser:option("-s --seed", "Where the shuffle starts, which is the same for every player.", "1"):convert(tonumber)
  parser:option("-r --rule"):count("*"):argname("<name>")
  parser:option("--size"):args(2):convert(tonumber)
  parser:option("--suit"):choices { "hearts", "spades" }
  parser:mutex(parser:flag("-v --verbose"):count("0-2"), parser:flag("-q --quiet"))
  parser:group("Looks", parser:flag("--colour"), parser:flag("--no-colour"):target("colour"):action("store_false"))
  local play = parser:command("play p", "Plays a hand."):add_help(false)
  play:argument("players"):args("+")
  play:option("--bet"):args("?"):action("concat")
  parser:command("score"):add_help(false):argument("file"):args("?")
  return parser, play
end

local parser, play = build()
print(parser:get_usage(), parser:get_help(), play:get_help())
print(parser:get_zsh_complete(), parser:get_fish_complete(), parser:get_bash_complete())

local words = {
  "-s", "7", "0x10", "-s1e2", "--seed=2.5", "-r", "wild", "--size", "--suit", "hearts", "-v", "-vv", "-q", "-vq", "--colour",
  "--no-colour", "play", "p", "score", "--bet", "--", "-", "小丑", "--colur", "scoer",
}
for _ = 1, 700 do
  local line = {}
  for i = 1, math.random(0, 5) do line[i] = words[math.random(#words)] end
  local ok, result = build():pparse(line)
  print(table.concat(line, " "), ok, show(result))
end
print(pcall(function() parser:option(5) end))
print(pcall(function() parser:option("--bad"):count("many") end))
