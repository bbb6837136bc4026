package desktop

import (
	"time"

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

// joystickTraits is what Ebitengine knows of a joystick and does not tell.
type joystickTraits struct {
	hats   int // each of which it reports as four more buttons
	rumble bool
}

type joystickReader struct {
	ids    []ebiten.GamepadID
	traits map[string]joystickTraits // by GUID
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

func (r *joystickReader) traitsOf(guid string) joystickTraits {
	traits, known := r.traits[guid]
	if !known {
		if r.traits == nil {
			r.traits = map[string]joystickTraits{}
		}
		traits = probeJoystick(guid)
		r.traits[guid] = traits
	}
	return traits
}

func (r *joystickReader) read(id ebiten.GamepadID) input.Joystick {
	j := input.Joystick{ID: int(id), Name: ebiten.GamepadName(id), GUID: ebiten.GamepadSDLID(id)}
	traits, all := r.traitsOf(j.GUID), ebiten.GamepadButtonCount(id)
	j.CanRumble, j.HatCount = traits.rumble, min(traits.hats, all/4, input.MaxHats)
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

// Vibrate implements input.Device.
func (w *Window) Vibrate(joystick int, left, right float64, duration time.Duration) {
	ebiten.VibrateGamepad(ebiten.GamepadID(joystick), &ebiten.VibrateGamepadOptions{
		Duration: duration, StrongMagnitude: left, WeakMagnitude: right,
	})
}
