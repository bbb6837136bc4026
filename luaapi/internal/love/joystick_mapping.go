package love

import (
	"maps"
	"runtime"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
)

var (
	gamepadInputs = enum[uint8]{"gamepad axis or button", slices.Concat(input.GamepadAxes[:], input.GamepadButtons[:])}
	inputTypes    = enum[uint8]{"joystick input type", []string{"axis", "button", "hat"}} // a Source's Kind is the initial
)

// sdlPlatform is this system's name in a mapping.
func sdlPlatform() string {
	if runtime.GOOS == "darwin" {
		return "Mac OS X"
	}
	return osName(runtime.GOOS)
}

// remap takes effect at once, and makes no events.
func (s *joysticks) remap(mapping input.Mapping) {
	if s.mappings == nil {
		s.mappings = map[string]input.Mapping{}
	}
	mapping.Platform = sdlPlatform()
	s.mappings[mapping.GUID] = mapping
	for _, j := range s.connected {
		s.interpret(&j.state)
	}
}

// joystickLoadMappings takes a file's name or its content.
func (h *Host) joystickLoadMappings(L *lua.LState) int {
	given := checkString(L, 1)
	text := given
	if info, found := h.stat(given); found && !info.IsDir() {
		content, err := h.readFile(given)
		must(L, err)
		text = string(content)
	}
	h.state.Allocate(len(text))
	understood := text == ""
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		h.state.Spend(len(line))
		if mapping, ok := input.ParseMapping(line); ok {
			if understood = true; mapping.Platform == "" || mapping.Platform == sdlPlatform() {
				h.devices.joysticks.remap(mapping)
			}
		}
	}
	if !understood {
		L.RaiseError("Invalid gamepad mappings: %.60q is neither lines of GUID,name,bindings nor a file that has them", given)
	}
	return 0
}

func (h *Host) joystickSaveMappings(L *lua.LState) int {
	s := &h.devices.joysticks
	var text strings.Builder
	for _, guid := range slices.Sorted(maps.Keys(s.mappings)) {
		text.WriteString(s.mappings[guid].String() + "\n")
	}
	h.state.Reserve(text.Len())
	if !absent(L, 1) {
		must(L, h.writeFile(checkString(L, 1), []byte(text.String()), false))
	}
	return pushString(L, text.String())
}

// joystickSetMapping implements setGamepadMapping(guid, buttonOrAxis, inputType, index, hatDirection).
func (h *Host) joystickSetMapping(L *lua.LState) int {
	guid, target := strings.ToLower(checkString(L, 1)), gamepadInputs.names[gamepadInputs.check(L, 2)]
	source := input.Source{Kind: inputTypes.names[inputTypes.check(L, 3)][0], Index: checkInt(L, 4) - 1}
	if source.Kind == 'h' {
		source.Hat = checkHat(L, 5)
	}
	if !input.IsGUID(guid) {
		L.RaiseError("Invalid joystick GUID: %.40q (Joystick:getGUID gives one)", guid)
	}
	if source.Index < 0 || source.Index >= input.MaxButtons {
		L.ArgError(4, "no joystick has an input with that number")
	}
	s := &h.devices.joysticks
	mapping, found := s.mappings[guid]
	if !found {
		mapping = input.Mapping{GUID: guid, Name: "Controller", Partial: true}
	}
	mapping.Bind(target, source)
	s.remap(mapping)
	return pushBool(L, true)
}

func checkHat(L *lua.LState, n int) input.Hat {
	given := checkString(L, n)
	for hat, name := range hatNames {
		if name == given {
			return hat
		}
	}
	L.RaiseError("invalid joystick hat %q (it may be %s)", given, strings.Join(slices.Sorted(maps.Values(hatNames)), ", "))
	return 0
}

func (h *Host) joystickGetMapping(L *lua.LState) int {
	mapping := h.devices.joysticks.mappings[checkJoystick(L).state.GUID]
	source, bound := mapping.Source(gamepadInputs.names[gamepadInputs.check(L, 2)])
	if !bound {
		return 0
	}
	kind := slices.IndexFunc(inputTypes.names, func(name string) bool { return name[0] == source.Kind })
	results := push(L, inputTypes.name(uint8(kind)), lua.LNumber(source.Index+1))
	if source.Kind == 'h' {
		results += pushString(L, hatNames[source.Hat])
	}
	return results
}

func (h *Host) pushMappingString(L *lua.LState, guid string) int {
	if mapping, found := h.devices.joysticks.mappings[strings.ToLower(guid)]; found {
		return pushString(L, mapping.String())
	}
	return push(L, lua.LNil)
}
