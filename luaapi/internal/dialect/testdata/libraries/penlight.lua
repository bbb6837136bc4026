-- Runs a line of Lua for each of Penlight's pure modules, many times over where it takes random input.
math.randomseed(9)
package.preload.lfs = function() return {} end -- pl.path insists on it

local function show(v, depth)
  if type(v) ~= "table" or depth > 5 then return (tostring(v):gsub("^(%l+): 0x%x+", "%1"):gsub("builtin#%d+", "")) end
  local items = {}
  for key, item in pairs(v) do items[#items + 1] = show(key, depth + 1) .. "=" .. show(item, depth + 1) end
  table.sort(items)
  return "{" .. table.concat(items, " ") .. "}"
end
local function report(...)
  local shown = {}
  for i = 1, select("#", ...) do shown[i] = show(select(i, ...), 0) end
  print(table.concat(shown, " | "))
end

local env = setmetatable({}, { __index = function(_, name) return rawget(_G, name) or require("pl." .. name) end })
local function run(lines)
  for line in lines:gmatch("[^\n]+") do
    local chunk = loadstring("return " .. line, "=line") or assert(loadstring(line, "=line"))
    report(line, setfenv(chunk, env)())
  end
end

run [==[
pretty.write({ 1, 2.5, { "a\n", true }, key = { 1e20 } }), pretty.write({ { {} }, "]]" }, "")
pretty.read("{ 1, x = { y = 'z' }, [5] = 0x10 }"), pretty.read("{ f = function() end }"), (pretty.read("{ 1,"))
pretty.load("a = 1; b = { a }"), pretty.number(1234567.891), pretty.number(123456789, "M", 2), pretty.number(5e6, "N")
local A = class() function A:_init(n) self.n = n end function A:__tostring() return "A" .. self.n end local B = class(A) function B:_init(n) self:super(n * 2) end return tostring(B(2)), B(1):is_a(A), A:class_of(B(1))
local P = class(class.properties) function P:get_x() return 7 end function P:set_y(v) self._y = v * 2 end local p = P() p.y = 4 return p.x, p.y
tostring(List.range(1, 10, 3) .. List { "x" }), List { 3, 1, 2 }:sort():reverse():join("-"), List { 1, 2 } == List { 1, 2 }
List.range(6):map("|x| x * x"):filter("|x| x % 2 == 0"):reduce("+"), List.range(9):partition(function(x) return x % 3 end)
List.range(9):slice(2, -3):splice(2, { "a" }):chop(1, 1):put(0):remove_value(4), List("abc"):pop(), List.split("a b  c")
Set { 1, 2 } + Set { 3 }, Set { 1, 2 } * Set { 2 }, Set { 1, 2 } - Set { 2 }, Set { 1 } < Set { 1, 2 }, Set { 1, 2 } ^ Set { 2, 3 }
local m = OrderedMap() m:set("z", 1) m:set("a", 2) m.k = 3 m:set("z", nil) m:sort() return tostring(m), m:keys(), m:values()
local m = MultiMap() m:set("a", 1) m:set("a", 2) return m:get("a"), Map { x = 1 }:items(), Map { x = 1 } == Map { x = 1 }
seq.copy(seq.map("#", seq.list { "one", "three" })), seq.sum(seq.range(1, 100)), seq { 3, 1, 3 }:unique():copy()
seq.copy2(seq.zip({ 1, 2 }, { "a", "b" })), seq.minmax { 4, -2, 9 }, seq.count_map { "a", "b", "a" }, seq.copy(seq.take(seq.random(9, 1, 6), 4))
comprehension.new()("x * y for x = 1, 3 for y = 1, 3 if x ~= y")(), comprehension.new()("sum(x ^ 2 for x)") { 2, 3 }
local _1, _2 = func._1, func._2 return func.repr(_1 * 2 + _2), func.I(_1 * 2 + _2)(3, 4), func.bind1(math.max, 5)(2), func.compose(tostring, math.floor)(2.5)
template.substitute("# for i = 1, n do\n$(i): $(('x'):rep(i))\n# end\n", { n = 3, _parent = _G })
select(2, template.substitute("$(missing.field)", {})):match("[^\n]*")
text.Template("$a and ${b}"):substitute { a = 1, b = "two" }, text.wrap(("many words here "):rep(9), 30), text.dedent("  a\n   b\n")
text.format_operator() return "%5.1f|%s" % { 2.25, "x" }, "$k!" % { k = "v" }
local out = {} for kind, v in lexer.lua("local s = 'a\\'b' .. [=[x]=] -- c\nreturn 0x1F + 1.5e3 ~= t.x", {}) do out[#out + 1] = kind .. ":" .. v end return out
local out = {} for kind, v in lexer.cpp('#include <a>\nint x = 1; /* c */ x->y += "s";') do out[#out + 1] = kind .. ":" .. v end return out
local r = {} return sip.match("$v = $q, ($i $f)", 'name = "a b", (12 3.5)', r), r, sip.create_pattern("$d{n}:$S")
local d = xml.parse("<a x='1'><b>t &amp; u</b><c/><!-- n --></a>", false, true) return xml.tostring(d, "", "  "), d:get_text(), d:match("<a x='$v'/>")
array2d.transpose and array2d.transpose { { 1, 2 }, { 3, 4 } }, array2d.flatten { { 1 }, { 2 } }, array2d.product("*", { 1, 2 }, { 3, 4 }), array2d.reshape({ { 1, 2, 3, 4 } }, 2)
local out = {} for p in permute.order_iter { 1, 2, 3 } do out[#out + 1] = table.concat(p) end return out, permute.list_table({ 1, 2 }, { "a" })
config.read(stringio.open("[s]\na = 1\nb = x, y\n# c\nc = 0x10\nd = 1e3"))
local d = data.read(stringio.open("x,y\n1,2.5\n3,4\n")) return d.fieldnames, d:column_by_name("y"), seq.copy(d:select("x where y > 3"))
local f = stringio.create() f:write("a", 1.5) f:writef("%03d\n", 7) return f:value(), stringio.open("12 ab\ncd"):read("*n", "*l", "*a")
local d = Date { year = 2024, month = 2, day = 28 } d:add { day = 2 } return d:month_name(true), d:weekday_name(), d:yday(), Date.Format("yyyy-mm-dd HH:MM"):tostring(d)
Date.Format():parse("2021-03-04T05:06:07Z").time, Date.Format("dd/mm/yy"):parse("25/12/21"):day(), tostring(Date.Interval(90061))
url.quote("a b/é?&"), url.unquote("a%20b%C3%A9+"), path.normpath("a/./b/../c//d"), path.splitext("x/y.tar.gz"), path.relpath("/a/b/c", "/a/d")
lapp.process_options_string("Deals.\n  -v,--verbose  Say more\n  -n (default 3)  Cards\n  <who> (string)  Player\n", { "-v", "-n", "5", "ann" })
types.type(List()), types.is_callable(print), types.is_integer(2.5), types.to_bool("yes"), types.is_empty(" ", true)
utils.split("a,b,,c", ","), utils.escape("a.b%"), utils.quote_arg("a b'c"), utils.string_lambda("|a, b| a .. b")(1, 2), utils.pack(1, nil, 3).n
pcall(function() utils.assert_arg(1, 5, "string") end)
local m = strict.module("m", { x = 1 }) return m.x, pcall(function() return m.y end)
compat.load("return x", "c", "t", { x = 5 })(), operator.mod(-7, 3), operator.concat(1, 2), luabalanced.match_bracketed("(a, ')') b", 1)
]==]

local pieces = { "a", "B", "ab", " ", "  ", "\t", "\n", ",", ".", "1", "%", "]]", "é", '"' }
for _ = 1, 60 do
  env.s, env.t, env.u = "", {}, {}
  for i = 1, math.random(0, 9) do
    env.s, env.t[i], env.u[i] = env.s .. pieces[math.random(#pieces)], math.random(9), math.random(99) / 4
  end
  run [[
stringx.split(s), stringx.split(s, ",", 2), stringx.splitlines(s), stringx.strip(s), stringx.rstrip(s, "a."), stringx.title(s)
stringx.center(s, 15, "*"), stringx.count(s, "a"), stringx.rfind(s, "a"), stringx.replace(s, "%", "%1"), stringx.partition(s, " ")
stringx.quote_string(s), stringx.expandtabs(s, 4), stringx.shorten(s, 6), stringx.isalnum(s), stringx.wrap(s, 5), stringx.indent(s, 2)
tablex.map2("+", t, u), tablex.reduce("..", t, ""), tablex.find(t, 3), tablex.sub(t, 2, -2), tablex.zip(t, u), tablex.count_map(t)
tablex.deepcompare(t, tablex.deepcopy(t)), tablex.insertvalues(tablex.copy(t), 1, u), tablex.makeset(t), seq.copy(tablex.sortv(u))
pretty.read(pretty.write { s, t, u }), List(u):sorted(">"), List(t):minmax()
]]
end
