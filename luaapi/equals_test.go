package luaapi_test

import (
	"testing"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/luaapi"
)

// totem is testdata/equals/totem.lua as a Go type.
type totem struct{ script.Place }

var totemScripts = map[string]*plain.Table{
	"dawn":           plain.List(plain.Record("name", "mod_counter", "counter_name", "gold")),
	script.Alterants: plain.List(plain.Record("value", "mod_counter", "filter_counter_name", "lore", "add", 2.0)),
	script.Manual: plain.List(
		plain.Record("name", "mod_counter", "counter_name", "gold", "modification", -1.0, "is_cost", true),
		plain.Record("name", "send_signal", "signal", "thunder")),
}

func (totem) CanonicalName() string { return "Totem" }

func (t totem) StateExec() (string, error) {
	if t.Self.Object().Tokens("moss") > 0 {
		return "NONE", nil
	}
	return "board", nil
}

func (t totem) RetrieveScripts(trigger string) (*script.Block, error) {
	if totemScripts[trigger] == nil {
		return nil, nil
	}
	return t.Registry.Compile(script.Owner{State: "board"}, trigger, totemScripts[trigger])
}

func (t totem) ExecuteScripts(call script.Call) (script.Outcome, error) {
	return t.Execute(t.Self, call)
}

func TestADefinitionATableAndAGoTypeDoAllThatACardDoes(t *testing.T) {
	t.Parallel()
	mod, err := luaapi.Open("testdata/equals", luaapi.Options{Scriptables: map[string]func(script.Place) script.Scriptable{
		"go_totem": func(place script.Place) script.Scriptable { return totem{place} },
	}})
	if err != nil {
		t.Fatal(err)
	}
	runLuaTests(t, mod)
	checkClean(t, mod)
}
