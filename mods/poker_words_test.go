package mods_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// listWords runs the poker game's rules with constructors that only note what they declare. It returns lists of words, by sort.
const listWords = `
local words = setmetatable({}, { __index = function(all, sort) all[sort] = {} return all[sort] end })
local function note_keys(sort, map) for key in pairs(map or {}) do table.insert(words[sort], key) end end
local function note_names(sort, list) for _, item in ipairs(list) do table.insert(words[sort], item.name or item) end end

for _, sort in ipairs { "kind", "signal", "value", "task", "filter" } do
  _G[sort] = function(declared)
    table.insert(words[sort], (sort == "filter" and "filter_" or "") .. declared.id)
    note_keys(sort .. " field", declared.fields)
    note_keys("property", declared.properties)
    return declared
  end
end
function rules(game)
  note_keys("option", game.options)
  note_keys("query", game.queries)
  note_names("action", game.actions)
  note_names("zone", game.zones)
  note_names("phase", game.phases)
end

package.path = "balatro-like/?.lua"
table.insert(package.loaders, function(name) -- the host's library
  return name:find("^hotdeck") and function() return setmetatable({}, { __index = function() return tostring end }) end
end)
require "rules.game"
for name in pairs(require "rules.run") do table.insert(words.helper, "run." .. name) end
return words`

func pokerWords(t *testing.T) map[string][]string {
	t.Helper()
	state := lua.NewState()
	defer state.Close()
	if err := state.DoString(listWords); err != nil {
		t.Fatal(err)
	}
	words := map[string][]string{}
	state.CheckTable(-1).ForEach(func(sort, list lua.LValue) {
		list.(*lua.LTable).ForEach(func(_, word lua.LValue) { words[sort.String()] = append(words[sort.String()], word.String()) })
	})
	return words
}

// wantWords checks that a file has each word of each sort, in the pattern for that sort, in which WORD stands for it.
func wantWords(t *testing.T, path string, words map[string][]string, patterns map[string]string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for sort, pattern := range patterns {
		if len(words[sort]) == 0 {
			t.Errorf("the rules declare no %s", sort)
		}
		for _, word := range words[sort] {
			if !regexp.MustCompile("(?m)" + strings.ReplaceAll(pattern, "WORD", regexp.QuoteMeta(word))).Match(text) {
				t.Errorf("%s lacks the %s %q", path, sort, word)
			}
		}
	}
}

func TestThePokerReferenceHasEveryWord(t *testing.T) {
	const anywhere, headsARow = "`WORD[`(]", "^\\| [^|]*`WORD[`(]"
	words := pokerWords(t)
	wantWords(t, "../docs/poker-reference.md", words, map[string]string{
		"kind": headsARow, "signal": headsARow, "value": headsARow, "task": headsARow, "filter": headsARow, "helper": headsARow,
		"query": headsARow, "phase": headsARow, "action": anywhere, "zone": anywhere, "option": anywhere, "property": anywhere,
		"kind field": anywhere, "signal field": anywhere, "task field": anywhere,
	})
}
