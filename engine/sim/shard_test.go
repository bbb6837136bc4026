package sim_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"hotdeck/engine/sim"
)

func merge(file []byte) (sim.Report, error) {
	shard, err := sim.NewShardReader("a.json", bytes.NewReader(file))
	if err != nil {
		return sim.Report{}, err
	}
	study, runs, err := sim.Merge([]*sim.ShardReader{shard})
	if err != nil {
		return sim.Report{}, err
	}
	tally := sim.NewTally(study, sim.Shard{})
	for run, err := range runs {
		if err != nil {
			return sim.Report{}, err
		}
		tally.Add(run)
	}
	return tally.Report(), nil
}

func exampleShard(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/formats/shard-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.TrimSpace(file)
}

func TestAShardReadsHoweverItWasSaved(t *testing.T) {
	file := exampleShard(t)
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(string(file))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, file, "", "\t"); err != nil {
		t.Fatal(err)
	}
	for how, saved := range map[string][]byte{
		"as written": file, "UTF-16": wide, "indented": indented.Bytes(),
		"BOM and CRLF": append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...),
	} {
		if report, err := merge(saved); err != nil || report.Runs != 2 || report.Partial {
			t.Errorf("%s: %d runs, %v", how, report.Runs, err)
		}
	}
}

func TestAShardThatIsCutAnywhereIsRefusedByName(t *testing.T) {
	file := exampleShard(t)
	for length := range len(file) {
		if _, err := merge(file[:length]); !strings.HasPrefix(fmt.Sprint(err), "a.json: the shard is cut short") {
			t.Fatalf("cut after %q: %v", file[max(0, length-20):length], err)
		}
	}
}

func TestADamagedShardIsRefused(t *testing.T) {
	file := string(exampleShard(t))
	for _, c := range []struct{ old, edited, want string }{
		{`"shard":1`, `"shard":2`, "needs a newer runner"},
		{`"shard":1`, `"replay":1`, "not a shard"},
		{file, "run,seed\n1,1-1", "not a shard"},
		{file, file + file, "more follows the end"},
		{`"of":1`, `"of":0`, "does not say what was played"},
		{`"run":2`, `"run":1`, "run 1 where run 2 should be"},
		{`"winners":[`, `"winners":[9,`, "does not fit"},
		{`"offered":[`, `"offered":[-1,`, "does not fit"},
		{`"runs":2`, `"runs":1`, "damaged"},
	} {
		if _, err := merge([]byte(strings.Replace(file, c.old, c.edited, 1))); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("with %.20s: got %v, want %q", c.edited, err, c.want)
		}
	}
}
