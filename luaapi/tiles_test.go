package luaapi_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

func askTiles(t *testing.T, m *match.Match, query string) *plain.Table {
	t.Helper()
	reply, err := m.Query(luaapi.PlayerSeat, query, nil)
	table, isTable := reply.(*plain.Table)
	if !isTable {
		t.Fatalf("%s: got %v, %v", query, reply, err)
	}
	return table
}

// replayRecordedWin sends the order that was stored with the deal, which no view gets.
func replayRecordedWin(t *testing.T, m *match.Match) {
	t.Helper()
	var saved struct {
		World struct{ State struct{ Win string } }
	}
	if err := json.Unmarshal([]byte(encode(t, m)), &saved); err != nil {
		t.Fatal(err)
	}
	for field := range strings.FieldsSeq(saved.World.State.Win) {
		tile, err := strconv.ParseFloat(field, 64)
		if err == nil {
			err = m.Send(luaapi.PlayerSeat, match.Action{Name: "take", Choice: tile})
		}
		if err != nil {
			t.Fatalf("seed %s, tile %s: %v", m.Seed(), field, err)
		}
	}
	if result := m.Result(); result == nil || len(result.Winners) != 1 {
		t.Fatalf("seed %s: the result is %v, want a win", m.Seed(), result)
	}
}

func TestTilesRecordedWinOf200DealsOfEachLevel(t *testing.T) {
	t.Parallel()
	const deals, fewestLevels = 200, 8
	rules, err := openMod(t, "tiles").LoadRules()
	if err != nil {
		t.Fatal(err)
	}
	defer rules.Close()
	first, err := rules.NewMatch(luaapi.MatchOptions{})
	if err != nil {
		t.Fatal(err)
	}
	levels := askTiles(t, first, "levels").Items()
	if len(levels) < fewestLevels {
		t.Fatalf("there are %d levels, want %d or more", len(levels), fewestLevels)
	}
	for _, level := range levels {
		listing, _ := level.(*plain.Table)
		t.Run(listing.Text("id"), func(t *testing.T) {
			options := []string{"level=" + listing.Text("id"), "tools=false"}
			for seed := range deals {
				m, err := rules.NewMatch(luaapi.MatchOptions{Seed: strconv.Itoa(seed), Set: options})
				if err != nil {
					t.Fatal(err)
				}
				replayRecordedWin(t, m)
			}
		})
	}
}

const pond = `return level {
  name = "Pond", kinds = 3,
  layers = { [[
    # # #
    # # #
    # # #
  ]] },
}`

// tileTable is an attempt at a level whose file the test edits.
type tileTable struct {
	*testing.T
	*luaapi.Session
	file string
}

// startPond has taken one tile.
func startPond(t *testing.T) tileTable {
	t.Helper()
	t.Parallel()
	dir := copyBundled(t, "tiles")
	file := filepath.Join(dir, "levels", "pond.lua")
	write(t, file, pond)
	options := luaapi.SessionOptions{Match: luaapi.MatchOptions{Seed: "edit", Set: []string{"level=pond"}}}
	at := tileTable{t, openSession(t, dir, options), file}
	send(t, at.Session, "take", 1.0)
	return at
}

func (at tileTable) info() *plain.Table { return view(at, at.Session).Info }

func (at tileTable) edit(old, edited string) {
	at.Helper()
	replace(at, at.file, old, edited)
	at.Reload()
}

func (at tileTable) want(onBoard, inTray int) {
	at.Helper()
	tray, _ := at.info().Get("tray").(*plain.Table)
	tiles, _ := askTiles(at.T, at.Match(), "board").Get("tiles").(*plain.Table)
	if at.info().Get("left") != float64(onBoard) || len(tiles.Items()) != onBoard || len(tray.Items()) != inTray {
		at.Fatalf("want %d tiles on the board and %d in the tray, but the board is %v and the info %v", onBoard, inTray, tiles, at.info())
	}
}

func (at tileTable) winByHints() {
	at.Helper()
	for at.Match().Result() == nil {
		hint := askTiles(at.T, at.Match(), "hint")
		send(at, at.Session, hint.Text("action"), hint.Get("tile"))
	}
	if result := at.Match().Result(); len(result.Winners) != 1 {
		at.Fatalf("the result is %v, want a win", result)
	}
}

func TestTilesSavingALevelLaysItsBoardAgain(t *testing.T) {
	at := startPond(t)
	before := at.info().Text("layout")
	at.edit("]] }", `]], { "# # #", y = 4 } }`)
	at.want(12, 0)
	if at.info().Text("layout") == before {
		t.Error("info.layout has not changed")
	}
	if err := at.Send(match.Action{Name: "take", Choice: 2.0}); err == nil {
		t.Error("a tile under the new layer was taken")
	}

	shown := at.info().Text("faces")
	send(t, at.Session, "take", 12.0)
	at.want(11, 1)
	if faces := at.info().Text("faces"); faces != shown[:11]+"." {
		t.Errorf("the faces were %s before the first move, and are %s after it", shown, faces)
	}
	at.winByHints()
}

func TestTilesAnEditThatKeepsTheLayoutLosesNothing(t *testing.T) {
	at := startPond(t)
	before := at.info()
	at.edit(`name = "Pond",`, "-- A comment.\r\n\tname = \"Mere\", order = 0,")
	at.edit("    # # #\n", "\t# # # . .  \r\n")
	at.want(8, 1)
	if info := at.info(); info.Text("name") != "Mere" || !plain.Equal(info.Only([]string{"faces", "layout"}), before.Only([]string{"faces", "layout"})) {
		t.Errorf("the info was %v, and is %v", before, info)
	}
}

func TestTilesAnEditThatIsRefusedOrTakenBackLosesNothing(t *testing.T) {
	at := startPond(t)
	before := at.info()
	at.edit("# # #", "# # # #")
	at.want(8, 1)
	at.edit("# # # #", "# # # # # #")
	at.want(12, 0)
	at.edit("# # # # # #", "# # #")
	if !plain.Equal(at.info(), before) {
		t.Errorf("the info was %v, and is %v", before, at.info())
	}
}

func TestTilesADeletedLevelPlaysOn(t *testing.T) {
	at := startPond(t)
	if err := os.Remove(at.file); err != nil {
		t.Fatal(err)
	}
	at.Reload()
	if levels := plain.Format(askTiles(t, at.Match(), "levels")); strings.Contains(levels, "pond") {
		t.Fatalf("the level is still listed in %s", levels)
	}
	at.want(8, 1)
	at.winByHints()

	write(t, at.file, strings.Replace(pond, "kinds = 3", "kinds = 2", 1))
	at.Reload()
	at.want(9, 0)
	at.winByHints()
}

func TestTilesALevelWithABOMAndCRLFIsReadAndBlamedAlike(t *testing.T) {
	at := startPond(t)
	windows := "\ufeff" + strings.ReplaceAll(pond, "\n", " \t\r\n")
	write(t, at.file, strings.Replace(windows, "kinds = 3", `kinds = 3, order = 50`, 1))
	at.Reload()
	at.want(8, 1)
	if levels := plain.Format(askTiles(t, at.Match(), "levels")); !strings.Contains(levels, "order = 50") {
		t.Fatalf("the file was not reloaded: %s", levels)
	}

	replace(t, at.file, "# # # \t\r\n  ]]", "# ## \t\r\n  ]]")
	problems := openMod(t, filepath.Dir(filepath.Dir(at.file))).Check().Problems
	if len(problems) != 1 || problems[0].File != "levels/pond.lua" || problems[0].Line != 6 {
		t.Errorf("got %v, want one problem at levels/pond.lua:6", problems)
	}
}
