package stock_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/engine/script/stock"
)

var update = flag.Bool("update", false, "write the generated part of docs/script-reference.md")

func TestReferenceIsCurrent(t *testing.T) {
	const (
		file   = "../../../docs/script-reference.md"
		marker = "<!-- The rest is generated from the registry: go test ./engine/script/stock -update -->\n"
	)
	page, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), marker)
	want := prose + marker + stock.Registry().Reference()
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, string(page)); diff != "" {
		t.Errorf("the page is out of date; run this test with -update (-registry +page):\n%s", diff)
	}
}
