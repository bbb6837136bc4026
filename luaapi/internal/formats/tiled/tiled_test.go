package tiled

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hotdeck/engine/report"
)

const fixtures = "../../../testdata/tiled"

func readFixture(path string) (string, error) {
	text, err := os.ReadFile(filepath.Join(fixtures, path))
	return string(text), err
}

func packedMap(side, cells int, fill byte) string {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = writer.Write(bytes.Repeat([]byte{fill, 0, 0, 0}, cells))
	_ = writer.Close()
	return fmt.Sprintf(`<map width="%d" height="%[1]d" tilewidth="8" tileheight="8">
<layer name="a"><data encoding="base64" compression="zlib">
%s</data></layer></map>`, side, base64.StdEncoding.EncodeToString(packed.Bytes()))
}

func TestASmallFileCannotAskForMuch(t *testing.T) {
	for want, text := range map[string]string{
		`layer "a" has more than the 4 cells of its 2 by 2`: packedMap(2, 1<<20, 0),
		`layer "a" takes this map past 4194304 cells`:       packedMap(1<<32, 1, 0),
		`this map has more than 250000 tiles`:               packedMap(512, 512*512, 1),
		`nests more than 200 deep`:                          "<map>" + strings.Repeat("<group>", 1000),
	} {
		if _, err := Read(text, readFixture); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestADamagedMapIsReadOrRefusedAtALine(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(fixtures, "*.tm?"))
	if len(paths) == 0 {
		t.Fatal("there are no fixtures")
	}
	random := rand.New(rand.NewPCG(1, 2))
	scraps := []string{"", "0", "-1", "1e99", "0.5", "null", "[]", "{}", `"`, "x", "<", "true", ","}
	for _, path := range paths {
		text, _ := readFixture(filepath.Base(path))
		for range 200 {
			at := random.IntN(len(text))
			damaged := text[:at] + scraps[random.IntN(len(scraps))] + text[min(at+random.IntN(4), len(text)):]
			if _, err := Read(damaged, readFixture); err != nil {
				if problem := report.ProblemsOf(err)[0]; problem.Line < 1 || problem.Line > 1+strings.Count(damaged, "\n") {
					t.Fatalf("%v has no line of\n%s", err, damaged)
				}
			}
		}
	}
}
