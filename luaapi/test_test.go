package luaapi_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"hotdeck/luaapi"
)

func TestBadTestDataIsPlacedAtItsLineDespiteAByteOrderMark(t *testing.T) {
	mod := must(luaapi.OpenFS("game", fstest.MapFS{
		"main.lua":         {},
		"cases.json":       {Data: []byte("\ufeff[\n1,\nx]")},
		"tests/a_test.lua": {Data: []byte(`require("hotdeck.test").data("cases.json")`)},
	}, luaapi.Options{}))
	var got error
	for result := range must(mod.Tests("")) {
		got = result.Err
	}
	if want := "cases.json:3: this is not JSON"; got == nil || !strings.Contains(got.Error(), want) {
		t.Errorf("got %v, want %s", got, want)
	}
}
