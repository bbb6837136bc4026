package dialect_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator writes random statements that cannot loop for ever, and whose results Lua defines.
type generator struct {
	*rand.Rand
	labels int
}

// prelude is what the statements may use. note logs values, and all lists those of a table in order.
const prelude = `
local log, kept = {}, {}
local function same(...) return ... end
local function show(v) return type(v) == "table" and "table" or type(v) == "function" and "function" or tostring(v) end
local function note(...)
  for i = 1, select("#", ...) do log[#log + 1] = show((select(i, ...))) end
  return ...
end
local function keep(f) kept[#kept + 1] = f end
local function all(t)
  local items = {}
  for k, v in pairs(t) do items[#items + 1] = show(k) .. ":" .. show(v) end
  table.sort(items)
  return table.concat(items, ",")
end
local function num(v) return tonumber(v) or v and 3 or 7 end
local function count(n) return function(_, i) if i < n then return i + 1, -i - 1 end end, nil, 0 end
local object = setmetatable({}, {
  __index = function(_, k) return note(k) end, __call = function(_, ...) return note(...) end,
  __add = function(x, y) note(x, y) return 1 end, __concat = function(x, y) note(x, y) return "c" end,
})
local function run(source)
  log, kept, global = {}, {}, nil
  local trial = assert(loadstring("local same, note, keep, all, num, count, object = ... " .. source, "=trial"))
  note(pcall(trial, same, note, keep, all, num, count, object))
  for _, f in ipairs(kept) do note(f()) end
  print((table.concat(log, " "):gsub("\n", " ")))
end
`

const trial = `local up = "u"; (function(p, q, ...) ` +
	`local a, b, c, t, list = 1, false, nil, { x = 2, 3 }, { 10, "20", false, 40 }; %s ` +
	`note(a, b, c, p, q, up, global, all(t), all(list)) end)("p", nil, "v", "w")`

// In a form, E stands for an expression, N for a number, V for a variable, S for a statement, T for a table
// constructor, X for a way out of a loop and L for that loop's label.
var (
	leaves      = []string{"V", "V", "V", "V", "V", "nil", "false", "true", "1", "'s'", "...", "(...)", "0.5", "'010'"}
	expressions = []string{
		"V", "E and E", "E or E", "(E and E)", "(E or E)", "E and E or E", "not E", "(E == E)", "(E ~= E)",
		"same(E)", "same(E, E)", "(same(E, E))", "same()", "note(E)", "({ E, E })[2]", "({ k = E }).k", "all(T)",
		"N", "(N < N)", "(N >= N)", "select('#', E, E)", "select(-1, 0, E)", "object(E)", "object[N]", "(N + object)",
		"(tostring((E)) .. ((E) and 1.5 or 'n'))", "(N .. '' .. N)", "('<' .. object .. N)", "(function(...) return E, E end)(E)",
		"('%s|%5.2f|%d'):format(tostring((E)), N, N)", "tostring((E)):match('^(%a?)(.-)%d*$')", "tostring((E)):gsub('%w', '%0.', 2)",
	}
	numbers = []string{
		"2", "-3", "0.25", "num(E)", "num(V)", "(N + N)", "(N - N)", "(N / 4)", "(N % 3 + 1)", "('5' + N)", "(3 * N)",
		"#{ (E) and 1 or 2 }", "math.max(N, N)",
	}
	constructors = []string{
		"{}", "{ E }", "{ E, E, E }", "{ x = E, y = E }", "{ E, x = E, E }", "{ x = E, ... }", "{ [10] = E, ['k'] = E; E }",
		"{ k = all(T), same(E, E) }", "{ [tostring((E))] = E }",
		"{ a = 1, b = E, c = 3, d = nil, e = E, f = 6, g = 7, h = 8, i = E }",
		"{ " + strings.Repeat("0, ", 49) + "E, E }",
	}
	exits      = []string{"", "if E then break end", "if E then goto L end", "do local b = E; keep(function() return b end) if E then goto L end if E then break end end"}
	statements = []string{
		"S", "S S", "note(E, E);", "do local t = T; S note(all(t)) end", "if E then S else S end", "if E then S elseif E then S end",
		"do local a, b = E, E; S V = a end", "do local c = E; keep(function() c = not c return c end) S end",
		"do local function f(p, ...) S return E, E end t.x, q = f(E, E) end",
		"for i = 1, 2 do keep(function() return i end) X S ::L:: end",
		"for i = 3, 1, -2 do X note(i) S ::L:: end",
		"for i, a in ipairs(list) do keep(function() return i, a end) X S ::L:: end",
		"for i, v in ipairs(list) do note(i, v) if i < 4 then list[i + 1] = E end X i = E; S ::L:: end",
		"for i in ipairs({ 1, 2 }) do X S note(i) ::L:: end",
		"for i, b, c in ipairs(T) do note(i, b, c) if i > 2 then break end X S ::L:: end",
		"for k, v in pairs({ 5, 6 }) do keep(function() return k, v end) X S ::L:: end",
		"do local u = T; for k in pairs(u) do u[k] = k ~= 1 and k ~= 'x' and 0 or nil end note(all(u)) end",
		"for i, c in count(2) do keep(function() return i, c end) X S ::L:: end",
		"do local n = 0 while n < 2 do n = n + 1 local c = E; keep(function() return c end) X S ::L:: end end",
		"while true do local c = E; keep(function() return c end) if list then break end end S",
		"repeat local b = E; keep(function() return b end); S until list or b",
		"do local n = 0 ::L:: local a = n; keep(function() return a end) n = n + 1 S if n < 2 then goto L end end",
		"for _ = 1, 2 do for _, p in ipairs({ 1, 2 }) do keep(function() return p end) if E then goto L end S end ::L:: end",
		"note(pcall(function(...) S if E then error('e') end S return E end, E));",
		"note(pcall(function(...) local a = E; keep(function() return a end) S error({}) end));",
		"note(xpcall(function(...) S return t.missing.field end, note));",
		"note(pcall(function(...) local v = E; return v + 1, #v end));",
		"do local co = coroutine.wrap(function(...) S V = coroutine.yield(E); S return E end) note(co(E)) S note(co(E)) end",
		"do local co = coroutine.create(function(...) note(pcall(function(...) S coroutine.yield(E) error('e', 0) end)) S end) " +
			"for _ = 1, 3 do note(coroutine.resume(co, E)) end end",
		"for c in coroutine.wrap(function(...) coroutine.yield(1) S coroutine.yield(2) end) do X S ::L:: end",
	}
)

func (g *generator) pick(choices []string) string { return choices[g.IntN(len(choices))] }

func (g *generator) variable() string {
	return g.pick([]string{"a", "b", "c", "p", "q", "up", "global", "t.x", "t.y", "t[1]"})
}

func (g *generator) fill(form string, depth int) string {
	g.labels++
	var text strings.Builder
	for _, c := range strings.ReplaceAll(strings.ReplaceAll(form, "X", g.pick(exits)), "L", fmt.Sprint("label", g.labels)) {
		switch c {
		case 'E':
			text.WriteString(g.expression(depth - 1))
		case 'N':
			text.WriteString(g.oneOf(numbers, numbers[:3], depth-1))
		case 'T':
			text.WriteString(g.fill(g.pick(constructors[:max(2, min(depth*len(constructors), len(constructors)))]), depth-1))
		case 'S':
			text.WriteString(g.statement(depth - 1))
		case 'V':
			text.WriteString(g.variable())
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func (g *generator) oneOf(forms, leaves []string, depth int) string {
	if depth <= 0 {
		forms = leaves
	}
	return g.fill(g.pick(forms), depth)
}

func (g *generator) expression(depth int) string { return g.oneOf(expressions, leaves, depth) }

func (g *generator) statement(depth int) string {
	if depth <= 0 {
		return g.assignment()
	}
	return g.fill(g.pick(statements), depth)
}

// assignment has distinct targets, as Lua does not say in which order they are stored.
func (g *generator) assignment() string {
	var targets, values []string
	for seen, n := map[string]bool{}, 1+g.IntN(3); len(targets) < n; {
		if v := g.variable(); !seen[v] {
			seen[v], targets = true, append(targets, v)
		}
	}
	for range max(1, len(targets)+g.IntN(3)-1) {
		values = append(values, g.expression(g.IntN(4)))
	}
	return strings.Join(targets, ", ") + " = " + strings.Join(values, ", ") + ";"
}
