package luaapi_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

// The maps in testdata/tiled are one level, as Tiled 1.8.2 exported it in each of its formats.
const (
	tiledFixtures = "testdata/tiled"
	fixtureLevel  = "0,0,1 8,0,1 16,0,1,D 8,8,1 16,8,1 4,4,2,? 16,16,3 0,24,3,? 1,24,4,?"
	// The infinite ones lie two cells up and to the left.
	infiniteLevel = "-16,-16,1 -8,-16,1 0,-16,1,D -8,-8,1 0,-8,1 -12,-12,2,? 0,0,3 -16,8,3,? -15,8,4,?"
)

func exported(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(tiledFixtures, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// edited returns text with each old string replaced by the one that follows it.
func edited(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("there is no %q to edit", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

// withLevels opens an add-on of the tile game that has these files, and the fixtures' tilesets, in levels/.
func withLevels(t *testing.T, files map[string]string) *luaapi.Mod {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "mod.lua"), `return { id = "x", version = "1.0.0", api = 1, depends = { tiles = "*" }, content = { "levels" } }`)
	if err := os.CopyFS(filepath.Join(dir, "levels", "sets"), os.DirFS(filepath.Join(tiledFixtures, "sets"))); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		write(t, filepath.Join(dir, "levels", name), text)
	}
	return openMod(t, dir)
}

// importLevels returns the tiles of each file, as "x,y,layer,marks", and the warnings.
func importLevels(t *testing.T, files map[string]string) (levels map[string]string, warnings string) {
	t.Helper()
	rules, err := withLevels(t, files).LoadRules()
	if err != nil {
		t.Fatal(err)
	}
	defer rules.Close()
	m, err := rules.NewMatch(luaapi.MatchOptions{})
	if err != nil {
		t.Fatal(err)
	}
	levels = map[string]string{}
	for name := range files {
		reply, err := m.Query(luaapi.PlayerSeat, "layout", "x:"+strings.TrimSuffix(name, filepath.Ext(name)))
		if err != nil {
			t.Fatal(err)
		}
		if layout, ok := reply.(*plain.Table); ok {
			levels[name] = describeTiles(layout.Get("tiles").(*plain.Table))
		}
	}
	return levels, fmt.Sprint(rules.Warnings())
}

func describeTiles(tiles *plain.Table) string {
	var words []string
	for _, item := range tiles.Items() {
		tile, marks := item.(*plain.Table), ""
		if kind, fixed := tile.Get("kind").(float64); fixed {
			marks = string(rune('A' + int(kind) - 1))
		}
		if tile.Get("blind") == true {
			marks += "?"
		}
		words = append(words, strings.TrimSuffix(fmt.Sprintf("%v,%v,%v,%s", tile.Get("x"), tile.Get("y"), tile.Get("layer"), marks), ","))
	}
	return strings.Join(words, " ")
}

func asOnWindows(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "  \r\n") }

// plainMap is one row of cells, painted with a tileset that knows nothing of the game.
func plainMap(tileset, cells, more string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="1" tilewidth="24" tileheight="30">
<tileset firstgid="1" %s/>
<layer name="a"><data encoding="csv">
%s
</data></layer>
%s</map>`, strings.Count(cells, ",")+1, tileset, cells, more)
}

const (
	cellSized   = `tilewidth="24" tileheight="30"`
	doubleSized = `tilewidth="48" tileheight="60"`
)

func TestTiledMapsBecomeLevels(t *testing.T) {
	files, want := map[string]string{}, map[string]string{}
	add := func(name, text, tiles string) { files[name], want[name] = text, tiles }
	for _, name := range []string{"csv.tmx", "xml.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "embedded.tmx", "csv.tmj", "zlib.tmj", "embedded.tmj"} {
		id := strings.Replace(name, ".", " ", 1)
		add(id+filepath.Ext(name), exported(t, name), fixtureLevel)
		add("羊 "+id+strings.ToUpper(filepath.Ext(name)), asOnWindows(exported(t, name)), fixtureLevel)
	}
	add("endless.tmx", exported(t, "infinite.tmx"), infiniteLevel)
	add("boundless.tmj", exported(t, "infinite.tmj"), infiniteLevel)
	add("saved as.json", edited(t, exported(t, "csv.tmj"), `"infinite"`, `"new": [{}], "infinite"`, "blocks.tsx", "blocks.json"), fixtureLevel)
	add("sets/blocks.json", exported(t, "sets/blocks.tsj"), "")

	add("whole.tmx", plainMap(cellSized, "5,9,0,2", ""), "0,0,1 8,0,1 24,0,1")
	add("halves.tmx", plainMap(doubleSized, "1,0,1,0,0,1", ""), "0,-4,1 8,-4,1 20,-4,1")
	add("tall.tmx", plainMap(`tilewidth="24" tileheight="60"`, "1,1,1", ""), "0,0,1 8,0,1 16,0,1")
	add("span.tmx", plainMap(doubleSized, "1,1,1", `<properties><property name="span" value="1"/></properties>`), "0,0,1 8,0,1 16,0,1")
	add("ours.tmx", plainMap(`source="C:\Games\tiles\levels\tiles.tsx"`, "1,0,3,0,3", ""), "0,-4,1 8,-4,1,B 16,-4,1,B")
	add("objects.tmx", plainMap(`tilewidth="100" tileheight="100"`, "0", `<objectgroup><object gid="1" x="1" y="100"/>
<object gid="1" x="99" y="102"/><object gid="1" x="250" y="100"/><object gid="1" visible="0"/></objectgroup>`), "0,0,1 8,0,1 20,0,1")
	add("lost.tmx", plainMap(`source="../../lost.tsx"`, "1,1,1", ""), "0,0,1 8,0,1 16,0,1")
	add("hidden.tmx", plainMap(cellSized, "1,1,1", `<layer name="b" visible="0"><data encoding="csv">1,0,0</data></layer>`), "0,0,1 8,0,1 16,0,1")

	got, warnings := importLevels(t, files)
	for name := range files {
		if got[name] != want[name] {
			t.Errorf("%s has the tiles %q, want %q", name, got[name], want[name])
		}
	}
	const wantWarnings = `[levels/hidden.tmx:6: layer "b" is hidden, and so left out: show it, or give it the property ignore = true ` +
		`levels/lost.tmx:2: a tileset cannot be read (../../lost.tsx lies outside the mod), so its tiles fill a cell each and are dealt: copy it beside the map]`
	if warnings != wantWarnings {
		t.Errorf("the warnings are %s", warnings)
	}
}

// originalLevel has a row of tiles in each of layers 10 and 2, listed from the right.
func originalLevel(top string, perLayer int) string {
	var layers []string
	for _, layer := range []int{10, 2} {
		var tiles []string
		for i := perLayer - 1; i >= 0; i-- {
			tiles = append(tiles, fmt.Sprintf(`{"id": "%d-%d-4", "rolNum": %[2]d, "rowNum": 4, "type": 0, "moldType": 1, "blockNode": null}`, layer, 8*i))
		}
		layers = append(layers, fmt.Sprintf("\"%d\": [\n%s]", layer, strings.Join(tiles, ",\n")))
	}
	return fmt.Sprintf("{\"widthNum\": 8, %s,\n\"levelData\": {%s}}\n", top, strings.Join(layers, ",\n"))
}

// originalShuffle is the importer's shuffle in real 64-bit arithmetic.
func originalShuffle(kinds []byte, a, b uint64) {
	draw := func() float64 {
		sum, t := a+b, a^a<<23
		a, b = b, t^b^t>>18^b>>5
		return float64(sum>>12) / (1 << 52)
	}
	draw()
	for i := len(kinds) - 1; i >= 0; i-- {
		j := int(draw() * float64(i+1))
		kinds[i], kinds[j] = kinds[j], kinds[i]
	}
	slices.Reverse(kinds)
}

func TestTheOriginalsJSONBecomesLevels(t *testing.T) {
	small := originalLevel(`"blockTypeData": {"3": 2}`, 3)
	files := map[string]string{
		"plain.json":  small,
		"marked.json": edited(t, small, `"2-8-4", "rolNum": 8, "rowNum": 4, "type": 0, "moldType": 1`, `"", "rolNum": 8, "rowNum": 4, "type": 3, "moldType": 2`),
		"messy.JSON":  asOnWindows(edited(t, small, `"blockNode"`, `"new": {"a": []}, "blockNode"`, `"widthNum"`, `"name": 1, "layers": [], "widthNum"`)),
	}
	want := map[string]string{
		"plain.json":  "0,4,2 8,4,2 16,4,2 0,4,10 8,4,10 16,4,10",
		"marked.json": "0,4,2 8,4,2,C? 16,4,2 0,4,10 8,4,10 16,4,10",
		"messy.JSON":  "0,4,2 8,4,2 16,4,2 0,4,10 8,4,10 16,4,10",
	}
	const perLayer = 15
	for i, seed := range [][2]uint64{{1, 2}, {1<<64 - 1, 1<<64 - 1}, {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9}, {1 << 31, 1<<63 | 1<<31}, {}} {
		name, kinds := fmt.Sprint("seeded", i, ".json"), []byte("BBBBBBBBBIIIIIIJJJJJJJJJJJJPPP")
		files[name] = originalLevel(fmt.Sprintf(`"blockTypeData": {"10": 4, "16": 1, "2": 3, "9": 2}, "map_seed": [%d, %d, %d, %d]`,
			seed[0]>>32, uint32(seed[0]), seed[1]>>32, uint32(seed[1])), perLayer)
		originalShuffle(kinds, seed[0], seed[1])
		var tiles []string
		for at, layer := range []int{2, 10} {
			for column := range perLayer {
				tiles = append(tiles, fmt.Sprintf("%d,4,%d,%c", 8*column, layer, kinds[(at+1)*perLayer-1-column]))
			}
		}
		want[name] = strings.Join(tiles, " ")
	}
	got, _ := importLevels(t, files)
	for name := range files {
		if got[name] != want[name] {
			t.Errorf("%s has the tiles %q, want %q", name, got[name], want[name])
		}
	}
}

func TestBadLevelFilesAreRefusedAtTheirLines(t *testing.T) {
	type badFile struct{ name, text, want string }
	original, csv := originalLevel(`"blockTypeData": {"3": 2}`, 3), exported(t, "csv.tmx")
	unreadable := []badFile{
		{"cut.json", original[:200], "cut.json:4: this is not JSON"},
		{"other.json", `{"a": 1}`, "other.json:1: this is no level"},
		{"bare.json", `{"levelKey": 1}`, `bare.json:1: this level needs "levelData"`},
		{"key.json", edited(t, original, `"10":`, `"top":`), `key.json:2: "levelData" has the key "top"`},
		{"place.json", edited(t, original, `"2-8-4", "rolNum": 8`, `"2-8-4"`), `place.json:8: tile 2-8-4 needs its x for "rolNum"`},
		{"null.json", edited(t, original, `"2": [`, `"2": [null,`), "null.json:6: layer 2 has nil in place of a tile"},
		{"kind.json", edited(t, original, `"3": 2`, `"17": 2`), `kind.json:1: "blockTypeData" gives 2 triples of kind "17"`},
		{"seed.json", edited(t, original, `"levelData"`, `"map_seed": [1, 2], "levelData"`), `seed.json:2: "map_seed" must be four`},
		{"cut.tmx", strings.Split(csv, "0,3,1")[0], "cut.tmx:17: this is not XML"},
		{"cell.tmx", edited(t, csv, "0,3,1", "0,x,1"), "cell.tmx:17: a tile must be a whole number"},
		{"zstd.tmx", edited(t, exported(t, "zlib.tmx"), "zlib", "zstd"), `zstd.tmx:16: layer "floor" is compressed with zstd, which cannot be read: in Tiled, set`},
		{"iso.tmx", edited(t, csv, "orthogonal", "isometric"), "iso.tmx:2: this map is isometric"},
		{"set.tmx", plainMap(`source="broken.tsx"`, "1", ""), "broken.tsx:2: this is not XML"},
		{"broken.tsx", "<tileset>\n</map>", "broken.tsx:2: "},
		{"empty.tmx", plainMap(cellSized, "0", ""), "empty.tmx:1: this map has no tiles that show"},
		{"vast.tmx", plainMap(cellSized, strings.Repeat("1,", 1001)+"1", ""), `vast.tmx:3: layer "a" makes 1002 tiles`},
		{"stack.tmx", edited(t, csv, `value="2"`, `value="4000000000"`), "stack.tmx:44: with its stacks, this map has more than"},
	}
	unsound := []badFile{
		{"count.tmx", plainMap(cellSized, "1,1", ""), `count.tmx:1: level "count" has 2 tiles, which do not divide by 3`},
		{"overlap.tmx", plainMap(doubleSized, "1,1,0,1", ""), `overlap.tmx:4: level "overlap" has tiles that overlap in layer 1`},
		{"kinds.tmx", edited(t, csv, `"Kinds" value="4"`, `"Kinds" value="40"`), `kinds.tmx:7: level "羊 & co" has 40 kinds`},
		{"order.tmx", edited(t, csv, `type="float" value="7.5"`, `value="last"`), `order.tmx:11: level "羊 & co": order must be a number`},
		{"close.json", edited(t, original, `"2-8-4", "rolNum": 8`, `"", "rolNum": 9`), `close.json:8: level "close" has tiles that overlap in layer 2`},
		{"triples.json", edited(t, original, `"3": 2}`, `"3": 3}, "map_seed": [1, 2, 3, 4]`), `triples.json:1: level "triples" lists 3 triples`},
	}
	for _, stage := range [][]badFile{unreadable, unsound} {
		files := map[string]string{}
		for _, bad := range stage {
			files[bad.name] = bad.text
		}
		problems := withLevels(t, files).Check().Problems
		for _, bad := range stage {
			if !strings.Contains(fmt.Sprint(problems), "levels/"+bad.want) {
				t.Errorf("%s: want %q among %v", bad.name, bad.want, problems)
			}
		}
	}
}
