local json = require "hotdeck.json"
local test = require "hotdeck.test"

test("values of each type are read", function(t)
  t:equal(json.decode '{"a": [1, -2.5e1, true, false], "b": {"羊": "\\u7f8a\\n"}, "c": null, "d": []}',
    { a = { 1, -25, true, false }, b = { ["羊"] = "羊\n" }, d = {} })
  t:equal(json.decode "false", false)
  t:equal(json.decode('[1, null, 3]')[3], 3)
end)

test("each table's line is noted, whatever an editor did to the file", function(t)
  local text = '{\n"a": [\n\n{"b": 1},\n{\n}]}\n'
  for _, variant in ipairs { text, "\239\187\191" .. text, (text:gsub("\n", "  \r\n")), (text:gsub(".", "%0\0")) } do
    local lines = {}
    local value = json.decode(variant, lines)
    t:equal({ lines[value], lines[value.a], lines[value.a[1]], lines[value.a[2]] }, { 1, 2, 4, 5 })
  end
end)

test("a fault has its line and its likely cause", function(t)
  for _, case in ipairs {
    { "", "is empty", 1 },
    { "\nnull", "nothing but null", 2 },
    { '{\n"a": 1,\n}', "no comma after the last", 3 },
    { '[1,\n2\n3]', "is a comma missing", 3 },
    { '[\n// two\n2]', "no comments", 2 },
    { '{"a":\n[1\n\n', "cut short", 2 },
    { '"a\nb"', "in string literal", 1 },
    { '{}\n{}', "after top-level value", 2 },
    { '[\n1e999]', "too large", 2 },
    { ("["):rep(300) .. ("]"):rep(300), "nests more than 200", 1 },
    { (" "):rep(17 * 2 ^ 20), "larger than 16 MiB", 1 },
  } do
    local value, message, line = json.decode(case[1])
    assert(value == nil and message:find(case[2], 1, true), message)
    t:equal(line, case[3], message)
  end
end)
