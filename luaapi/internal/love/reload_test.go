package love

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/internal/reload"
)

func TestEveryTypeHasAPrototype(t *testing.T) {
	_, objects := sampleObjects(t)
	made, listed := map[string]bool{"DroppedFile": true}, map[string]bool{}
	objects.ForEach(func(_, handle lua.LValue) { made[handle.(*lua.LUserData).Value.(object).types()[0]] = true })
	for _, prototype := range prototypes {
		listed[prototype.types()[0]] = true
	}
	if diff := cmp.Diff(made, listed); diff != "" {
		t.Errorf("(-made +listed):\n%s", diff)
	}
}

// followed makes the objects of testdata/objects.lua in a Host that can be reloaded, or in a rehearsal of live.
func followed(t *testing.T, live *Host, program *reload.Program) (*Host, *reload.Program, []lua.LValue) {
	t.Helper()
	state, options := dialect.New(dialect.Options{}), Unplugged()
	t.Cleanup(state.Close)
	state.SetSearcher(func(path string) (string, []byte, error) { return path, nil, nil })
	options.Files, options.SaveDir = os.DirFS(specDir), t.TempDir()
	var h *Host
	if live == nil {
		program, options.Follow = reload.Follow(state)
		h = New(state, options)
	} else {
		options.Follow = program.Rehearse(state)
		h = live.Rehearse(state, options)
	}
	t.Cleanup(h.Close)
	source, err := os.ReadFile("testdata/objects.lua")
	if err == nil {
		err = h.Boot()
	}
	if err != nil {
		t.Fatal(err)
	}
	h.devices.joysticks.read = true
	h.devices.joysticks.connect(input.Joystick{})
	objects, err := h.do(strings.Replace(string(source), "love.event.pump()", "", 1))
	if err != nil {
		t.Fatal(err)
	}
	return h, program, append(slices.Clone(dialect.Items(objects.(*lua.LTable))), lua.LNil)
}

func TestEveryObjectIsDescribedAlikeInARehearsalAndTakesItsOwnSettings(t *testing.T) {
	live, program, objects := followed(t, nil, nil)
	rehearsal, _, twins := followed(t, live, program)
	plainly := cmp.Comparer(func(a, b lua.LValue) bool { return a == b || a.Type() == b.Type() && a.Type() > lua.LTString })
	for i, owner := range objects {
		was := live.Merging().Describe(owner)
		if diff := cmp.Diff(was, rehearsal.Merging().Describe(twins[i]), plainly); diff != "" {
			t.Errorf("%s (-live +rehearsal):\n%s", was.Origin, diff)
		}
		if properties, _ := propertiesFor(owner); len(was.Settings) < len(properties) {
			t.Errorf("%s has %d settings, want at least %d", was.Origin, len(was.Settings), len(properties))
		}
		if data, ok := owner.(*lua.LUserData); ok {
			live.Merging().Renew(data, twins[i].(*lua.LUserData))
		}
		for _, setting := range was.Settings {
			if err := live.Merging().Set(owner, setting); err != nil {
				t.Errorf("%s: %v", was.Origin, err)
			}
		}
		if diff := cmp.Diff(was, live.Merging().Describe(owner), plainly); diff != "" {
			t.Errorf("%s (-before +after):\n%s", was.Origin, diff)
		}
	}
}

func TestReloadNamesOnlyBindingsThatExist(t *testing.T) {
	h, _, _ := followed(t, nil, nil)
	named := slices.Concat(slices.Collect(maps.Keys(makers)), slices.Collect(maps.Keys(threadPolls)))
	for owner, names := range readings {
		for name := range strings.FieldsSeq(names) {
			if h.state.L.GetGlobal(owner) == lua.LNil {
				named = append(named, binding{owner, name})
			}
		}
	}
	for _, p := range slices.Concat(append(slices.Collect(maps.Values(objectProperties)), hostProperties, monoProperties)...) {
		named = append(named, binding{p.owner, p.get}, binding{p.owner, p.set})
	}
	for _, key := range named {
		if h.reloading.bindings[key] == nil {
			t.Errorf("there is no %v", key)
		}
	}
}

// slowClock has frames of three seconds.
type slowClock struct{ still }

func (slowClock) Step() float64 { return 3 }

func TestSkipTimeShortensOneStep(t *testing.T) {
	h, _ := boot(t)
	h.options.Clock = slowClock{}
	h.addModule("timer", h.timerModule())
	h.SkipTime()
	if got, err := h.do("return math.floor(1 / love.timer.step() + 0.5) .. ' ' .. love.timer.step()"); got != lua.LString("60 3") {
		t.Errorf("got %v, %v; want a 60th of a second, and then 3", got, err)
	}
}
