package main

import (
	"encoding/csv"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

// hostileGame puts markup and formulas wherever a mod has words.
const hostileGame = `
local MARKUP = [[</title></svg>"'><script>document.body.id='run'</script><img src=x onerror="document.body.id='run'">鬼牌]]
kind { id = "charm", state_exec = "board" }
charm { id = "charm", name = "name " .. MARKUP, config = { word = "" } }
local RESULTS = { "=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", 'a "b",\nc' }
return rules {
  zones = { { name = "board" } },
  state = { roll = 0 },
  setup = function(game) game:zone("board"):spawn("charm") end,
  actions = { { name = "roll", apply = function(game)
    game.state.roll = game:random("roll"):integer(1, #RESULTS + 1)
    if not RESULTS[game.state.roll] then error("error " .. MARKUP) end
  end } },
  metrics = { { name = "=cmd()", text = "metric " .. MARKUP, measure = function() return -1.5 end } },
  result = function(game) return game.state.roll > 0 and { winners = { 1 }, text = RESULTS[game.state.roll] } end,
}`

func simulateHostileGame(t *testing.T, args ...string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	for name, text := range map[string]string{"game.lua": hostileGame, "mod.lua": `return { id = "hostile", version = "1.0.0", api = 1, rules = "game.lua" }`} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	simIn(t, dir, statusFailed, append([]string{".", "--runs", "80"}, args...)...)
	return dir
}

func TestAModsTextStaysTextInChromium(t *testing.T) {
	t.Parallel()
	dir := simulateHostileGame(t, "--report", "报告 1.html", "--seed", "<u>seed", "--sweep", "hostile:charm.word=<u>value")
	page := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(dir, "报告 1.html"))}
	output, err := testenv.Chromium(t, "--dump-dom", page.String()).Output()
	if err != nil {
		t.Fatal(err)
	}
	dom := string(output)
	const asText = `&lt;/title&gt;&lt;/svg&gt;"'&gt;&lt;script&gt;document.body.id='run'&lt;/script&gt;&lt;img src=x onerror="document.body.id='run'"&gt;鬼牌`
	for _, want := range []string{
		"<span>name " + asText + "</span>", "<h3>metric " + asText + "</h3>", "error " + asText + "</pre>",
		"<code>&lt;u&gt;seed-1</code>", "&lt;u&gt;value</text>",
		"<body>",              // has no id from the mod's script
		`<p class="filters">`, // shown by the page's own
	} {
		if !strings.Contains(dom, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	for _, outside := range []string{"http:", "https:", "<link", "url(", "@import"} {
		if strings.Contains(dom, outside) {
			t.Errorf("the page is not self-contained: it has %s", outside)
		}
	}
}

func TestAModsTextStaysTextInASpreadsheet(t *testing.T) {
	t.Parallel()
	rows, err := csv.NewReader(strings.NewReader(textOfFile(t, simulateHostileGame(t, "--csv", "runs.csv", "--seed", "@s"), "runs.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	cells := slices.Concat(rows...)
	for _, want := range []string{"'=1+1", "'+1", "'-1", "'@SUM(A1)", "'\t=1", `'\x0d=1`, "' =1", "'＝1", "a \"b\",\nc", "'=cmd()", "'@s-1", "-1.5"} {
		if !slices.Contains(cells, want) {
			t.Errorf("no cell is %q", want)
		}
	}
	for _, cell := range cells {
		if strings.IndexAny(cell, "=+-@\t\r") == 0 && cell != "-1.5" {
			t.Errorf("the cell %q is a formula", cell)
		}
	}
}
