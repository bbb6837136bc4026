package rules

import (
	"io/fs"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/player"
	"hotdeck/luaapi/internal/stubs"
	"hotdeck/luaapi/lib"
)

func TestStubsNameWhatTheRulesHave(t *testing.T) {
	classes := stubs.Classes{}
	for _, file := range []string{"stubs/rules.lua", "stubs/constructors.lua"} {
		source, err := fs.ReadFile(lib.Stubs, file)
		if err != nil {
			t.Fatal(err)
		}
		classes.Read(file, source)
	}
	r := &Rules{state: dialect.New(dialect.Options{})}
	defer r.state.Close()
	r.state.SetSearcher(func(path string) (string, []byte, error) {
		source, err := lib.Files.ReadFile(path)
		return path, source, err
	})
	r.state.Loaded().RawSetString("hotdeck.spelling", r.state.L.NewTable()) // which the library requires
	var err error
	if r.codec, err = player.NewCodec(r.state); err != nil {
		t.Fatal(err)
	}
	r.openClasses()

	bound := map[string][]string{
		"Game":   append(sortedKeys(r.gameMethods), gameKeys...),
		"Zone":   append(sortedKeys(r.zoneMethods), "name", "seat"),
		"Object": sortedKeys(r.noKind.readers),
		"Random": sortedKeys(diceMethods),
	}
	for class, keys := range map[string]schema{
		"Definition": definitionSchema, "Extension": extensionSchema, "RulesDeclaration": gameSchema, "ZoneDeclaration": zoneSchema,
		"CounterDeclaration": counterSchema, "ActionDeclaration": actionSchema, "TickDeclaration": tickSchema, "KindDeclaration": kindSchema,
		"SignalDeclaration": signalSchema, "ValueDeclaration": valueSchema, "TaskDeclaration": taskSchema, "FinderDeclaration": wordSchema,
		"FilterDeclaration": filterSchema, "BotDeclaration": botSchema, "MigrationDeclaration": migrationSchema, "ImporterDeclaration": importerSchema,
	} {
		bound[class] = sortedKeys(keys)
	}
	for class, names := range bound {
		slices.Sort(names)
		if diff := cmp.Diff(names, classes.Names("hotdeck."+class)); diff != "" {
			t.Errorf("hotdeck.%s in luaapi/lib/stubs (-rules +stubs):\n%s", class, diff)
		}
	}
}
