package love

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

var update = flag.Bool("update", false, "write the generated part of docs/love.md")

const (
	referencePage   = "../../../docs/love.md"
	generatedMarker = "<!-- The rest is generated from the bindings: go test ./luaapi/internal/love -run Reference -update -->\n"
)

// catalogue is every name that a game can reach.
type catalogue struct {
	modules, types map[string][]string
	ancestors      map[string][]string // the types that descend from each
	callbacks      []string
	absent         map[string]string // why, for each name that only raises
}

// sampleObjects makes one object of each type.
func sampleObjects(t *testing.T) (*Host, *lua.LTable) {
	t.Helper()
	h, _ := boot(t)
	source, err := os.ReadFile("testdata/objects.lua")
	if err != nil {
		t.Fatal(err)
	}
	h.options.NewState = nil // so that nothing waits for a thread
	h.options.Input = &bench{plugged: []input.Joystick{{AxisCount: 2, ButtonCount: 2, HatCount: 1}}}
	h.addModule("joystick", h.joystickModule())
	objects, err := h.do(string(source))
	if err != nil {
		t.Fatal(err)
	}
	return h, objects.(*lua.LTable)
}

func namesIn(table lua.LValue) (names []string) {
	table.(*lua.LTable).ForEach(func(key, value lua.LValue) {
		if value.Type() == lua.LTFunction && !strings.HasPrefix(key.String(), "_") {
			names = append(names, key.String())
		}
	})
	slices.Sort(names)
	return names
}

func takeCatalogue(t *testing.T) catalogue {
	t.Helper()
	h, objects := sampleObjects(t)
	c := catalogue{modules: moduleFunctions(), types: map[string][]string{}, ancestors: map[string][]string{}, absent: map[string]string{}}
	c.callbacks = append(namesIn(h.love.RawGetString("handlers")), "conf", "load", "update", "draw", "run", "errorhandler", "errhand")
	slices.Sort(c.callbacks)
	for module := range c.modules {
		for name, message := range absences(module) {
			_, c.absent["love."+module+"."+name], _ = strings.Cut(message, unavailable)
		}
	}
	objects.ForEach(func(_, handle lua.LValue) {
		names, class := handle.(*lua.LUserData).Value.(object).types(), handle.(*lua.LUserData).Metatable
		c.types[names[0]] = namesIn(class)
		for _, ancestor := range append(names, "Object") {
			c.ancestors[ancestor] = append(c.ancestors[ancestor], names[0])
		}
		for _, method := range slices.DeleteFunc(namesIn(class), func(name string) bool { return name == "release" }) {
			if _, err := h.state.Call1(class.(*lua.LTable).RawGetString(method), handle); err != nil {
				if _, why, refused := strings.Cut(err.Error(), ":"+method+unavailable); refused {
					c.absent[names[0]+":"+method] = why
				}
			}
		}
	})
	return c
}

// has takes a name as the usage table spells it: love.draw, love.graphics.draw or Texture:getWidth.
func (c catalogue) has(h *Host, name string) bool {
	if kind, method, ok := strings.Cut(name, ":"); ok {
		lacks := func(descendant string) bool { return !slices.Contains(c.types[descendant], method) }
		return len(c.ancestors[kind]) > 0 && !slices.ContainsFunc(c.ancestors[kind], lacks)
	}
	module, function, ok := strings.Cut(strings.TrimPrefix(name, "love."), ".")
	if !ok {
		return slices.Contains(c.callbacks, module) || h.love.RawGetString(module) != lua.LNil
	}
	return slices.Contains(c.modules[module], function) || module == "arg" && slices.Contains(namesIn(h.love.RawGetString(module)), function)
}

// love-api.tsv has each name of LÖVE 11.4, and how many of 15 games and 11 libraries use it.
func TestEveryNameOfLoveIsBound(t *testing.T) {
	table, err := os.ReadFile("testdata/love-api.tsv")
	if err != nil {
		t.Fatal(err)
	}
	// No game can get hold of one of these.
	unobtainable := []string{"CompressedImageData", "RecordingDevice", "Video", "VideoStream"}
	// Video is left out, and the table counts a method by its name alone, whatever type it is called on.
	excused := []string{"SpriteBatch:setLayer", "love.graphics.newVideo"}
	c := takeCatalogue(t)
	h, _ := boot(t)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		name, module, used := fields[0], fields[1], fields[2] != "0" || fields[3] != "0"
		kind, _, isMethod := strings.Cut(name, ":")
		switch {
		case isMethod && (module == "physics" || slices.Contains(unobtainable, kind)):
		case !c.has(h, name):
			t.Errorf("%s is missing", name)
		case used && c.absent[name] != "" && module != "physics" && module != "video" && !slices.Contains(excused, name):
			t.Errorf("%s is in use, and only raises an error", name)
		}
	}
	if len(rows) < 1000 {
		t.Errorf("the table has only %d names", len(rows))
	}
}

func quoted(names []string) string { return "`" + strings.Join(names, "`, `") + "`" }

func (c catalogue) markdown() string {
	var page strings.Builder
	list := func(heading, prefix, separator string, groups map[string][]string) {
		fmt.Fprintf(&page, "\n## %s\n", heading)
		for _, group := range slices.Sorted(maps.Keys(groups)) {
			names := slices.DeleteFunc(slices.Clone(groups[group]), func(name string) bool {
				_, common := objectMethods([]string{group})[name]
				return common || c.absent[prefix+group+separator+name] != ""
			})
			if len(names) > 0 {
				fmt.Fprintf(&page, "\n**%s%s:** %s\n", prefix, group, quoted(names))
			}
		}
	}
	byReason := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(c.absent)) {
		why := c.absent[name]
		if strings.HasPrefix(name, "love.physics.") {
			name = "love.physics"
		}
		byReason[why] = slices.Compact(append(byReason[why], name))
	}
	page.WriteString("\n## Absent\n\nEach of these raises an error that names it, and `runner check` lists a game's uses of the functions.\n\n| Names | Why |\n|---|---|\n")
	for _, why := range slices.Sorted(maps.Keys(byReason)) {
		fmt.Fprintf(&page, "| %s | %s |\n", quoted(byReason[why]), why)
	}
	fmt.Fprintf(&page, "\n## Callbacks\n\n%s\n", quoted(c.callbacks))
	list("Modules", "love.", ".", c.modules)
	list("Types", "", ":", c.types)
	page.WriteString("\nEvery object also has `release`, `type` and `typeOf`.\n")
	return page.String()
}

func TestReferenceIsCurrent(t *testing.T) {
	page, err := os.ReadFile(referencePage)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), generatedMarker)
	want := prose + generatedMarker + takeCatalogue(t).markdown()
	if *update {
		if err := os.WriteFile(referencePage, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, string(page)); diff != "" {
		t.Errorf("docs/love.md is out of date; run this test with -update (-bindings +page):\n%s", diff)
	}
}
