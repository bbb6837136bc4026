package love

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/stubs"
)

func readStubs(t *testing.T) (classes stubs.Classes, text string) {
	t.Helper()
	files, _ := filepath.Glob("../../lib/stubs/love/*.lua")
	classes = stubs.Classes{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		classes.Read(file, source)
		text += string(source)
	}
	return classes, text
}

// What only raises an error has no stub, so that an editor marks its use.
func TestStubsNameWhatIsBound(t *testing.T) {
	classes, _ := readStubs(t)
	c := takeCatalogue(t)
	working := func(prefix string, names []string) []string {
		return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return c.absent[prefix+name] != "" })
	}
	h, _ := sampleObjects(t)
	bound := map[string][]string{"love": c.callbacks, "love.arg": namesIn(h.love.RawGetString("arg"))}
	for name, methods := range c.types {
		bound["love."+name] = working(name+":", methods)
	}
	for name, functions := range c.modules {
		bound["love."+name] = working("love."+name+".", functions)
	}
	h.love.ForEach(func(key, _ lua.LValue) {
		if functions, isModule := bound["love."+key.String()]; !isModule || len(functions) > 0 {
			bound["love"] = append(bound["love"], key.String())
		}
	})
	bound["love"] = append(bound["love"], "reloaded")
	for _, class := range slices.Sorted(maps.Keys(bound)) {
		slices.Sort(bound[class])
		want, got := strings.Join(slices.Compact(bound[class]), "\n"), strings.Join(classes.Names(class), "\n")
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-bound +stubs):\n%s", class, diff)
		}
	}
}

func TestStubsListTheNamesThatAreAccepted(t *testing.T) {
	_, text := readStubs(t)
	aliases := map[string][]string{}
	for _, alias := range regexp.MustCompile(`(?m)^---@alias love\.(\w+) "(.*)"$`).FindAllStringSubmatch(text, -1) {
		unescaped := strings.NewReplacer(`'"'`, `"""`, `\\`, `\`).Replace(alias[2])
		aliases[alias[1]] = slices.Sorted(strings.SplitSeq(unescaped, `"|"`))
	}
	for _, key := range aliases["Key"] {
		if !input.IsKey(key) {
			t.Errorf("%q is no key", key)
		}
	}
	both := func(c choice) []string { return []string{c.no, c.yes} }
	for alias, names := range map[string][]string{
		"AlignMode": alignModes.names, "ArcType": arcTypes.names, "BlendMode": blendModes.names, "BufferMode": bufferModes.names,
		"CompareMode": comparisons.names, "Compression": compressions.names, "CullMode": cullModes.names, "CursorType": cursorTypes.names,
		"DistanceModel": distanceModels.names, "Distribution": distributions.names, "DrawMode": drawModes.names,
		"EffectType": effectTypes.names, "FileMode": fileModes.names, "FileType": fileTypes.names, "FilterMode": filterModes.names,
		"FilterType": filterTypes.names, "GamepadAxis": gamepadAxes.names, "GamepadButton": gamepadButtons.names,
		"HashFunction": hashNames.names, "Hinting": hintingModes.names, "InsertMode": insertModes.names, "JoystickInput": inputTypes.names,
		"LineJoin": lineJoins.names, "MeshMode": meshModes.names, "MessageBoxType": messageKinds.names, "MipmapMode": mipmapModes.names,
		"PixelFormat": imageDataFormats.names, "SourceType": sourceTypes.names, "StencilAction": stencilActions.names,
		"Usage": meshUsages.names, "WrapMode": wrapModes.names,
		"BlendAlphaMode": both(alphaModes), "Container": both(containers), "Encoding": both(encodings),
		"FullscreenType": both(fullscreenTypes), "LineStyle": both(lineStyles), "TimeUnit": both(timeUnits), "Winding": both(windings),
	} {
		if diff := cmp.Diff(slices.Sorted(slices.Values(names)), aliases[alias]); diff != "" {
			t.Errorf("love.%s (-accepted +stubs):\n%s", alias, diff)
		}
	}
}
