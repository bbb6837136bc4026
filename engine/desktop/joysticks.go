package desktop

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/input"
)

// In the order of input.Gamepad.
var (
	gamepadButtons = [len(input.GamepadButtons)]ebiten.StandardGamepadButton{
		ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight,
		ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonRightTop,
		ebiten.StandardGamepadButtonCenterLeft, ebiten.StandardGamepadButtonCenterCenter, ebiten.StandardGamepadButtonCenterRight,
		ebiten.StandardGamepadButtonLeftStick, ebiten.StandardGamepadButtonRightStick,
		ebiten.StandardGamepadButtonFrontTopLeft, ebiten.StandardGamepadButtonFrontTopRight,
		ebiten.StandardGamepadButtonLeftTop, ebiten.StandardGamepadButtonLeftBottom,
		ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonLeftRight,
	}
	gamepadSticks = [input.FirstTrigger]ebiten.StandardGamepadAxis{
		ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical,
		ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical,
	}
	gamepadTriggers = [...]ebiten.StandardGamepadButton{
		ebiten.StandardGamepadButtonFrontBottomLeft, ebiten.StandardGamepadButtonFrontBottomRight,
	}
)

type joystickReader struct {
	ids  []ebiten.GamepadID
	hats map[string]int // by GUID; Ebitengine reports each as four more buttons, and does not say how many there are
}

// PollJoysticks implements input.Device.
func (w *Window) PollJoysticks(states []input.Joystick) []input.Joystick {
	r := &w.events.joysticks
	w.ifOpen(func() {
		r.ids = ebiten.AppendGamepadIDs(r.ids[:0])
		for _, id := range r.ids {
			states = append(states, r.read(id))
		}
	})
	return states
}

func (r *joystickReader) hatsOf(guid string) int {
	hats, known := r.hats[guid]
	if !known {
		if r.hats == nil {
			r.hats = map[string]int{}
		}
		hats = probeHats(guid)
		r.hats[guid] = hats
	}
	return hats
}

func (r *joystickReader) read(id ebiten.GamepadID) input.Joystick {
	j := input.Joystick{ID: int(id), Name: ebiten.GamepadName(id), GUID: ebiten.GamepadSDLID(id)}
	all := ebiten.GamepadButtonCount(id)
	j.HatCount = min(r.hatsOf(j.GUID), all/4, input.MaxHats)
	firstHat := all - 4*j.HatCount
	j.AxisCount, j.ButtonCount = min(ebiten.GamepadAxisCount(id), input.MaxAxes), min(firstHat, input.MaxButtons)
	for i := range j.AxisCount {
		j.Axes[i] = ebiten.GamepadAxisValue(id, i)
	}
	for i := range j.ButtonCount {
		j.Buttons[i] = ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(i))
	}
	for i := range 4 * j.HatCount {
		if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(firstHat+i)) {
			j.Hats[i/4] |= 1 << (i % 4)
		}
	}
	if j.IsGamepad = ebiten.IsStandardGamepadLayoutAvailable(id); j.IsGamepad {
		j.Gamepad = readGamepad(id)
	}
	return j
}

func readGamepad(id ebiten.GamepadID) (pad input.Gamepad) {
	for i, button := range gamepadButtons {
		pad.Buttons[i] = ebiten.IsStandardGamepadButtonPressed(id, button)
	}
	for i, axis := range gamepadSticks {
		pad.Axes[i] = ebiten.StandardGamepadAxisValue(id, axis)
	}
	for i, trigger := range gamepadTriggers {
		pad.Axes[input.FirstTrigger+i] = ebiten.StandardGamepadButtonValue(id, trigger)
	}
	return pad
}
