package luaapi

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/input"
	"hotdeck/engine/report"
)

const maxScriptPads = 8

// A script's pad is laid out as an Xbox controller, so it also works as a plain joystick with a hat.
var padLayout, _ = input.ParseMapping("00000000686f746465636b2070616400,Script pad," +
	"a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,guide:b8,leftstick:b9,rightstick:b10," +
	"dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5,")

var errPadUsage = errors.New("pad takes plug, unplug, press BUTTON, down BUTTON, up BUTTON or axis AXIS VALUE, perhaps after a pad's number")

// scriptPads is the gamepads that a script works.
type scriptPads struct {
	pads      [maxScriptPads]scriptPad
	pluggings int
}

type scriptPad struct {
	state   input.Joystick   // its ID is 0 while it is unplugged
	history []input.Joystick // since the last poll
	tapped  []string         // buttons that stay down for one poll
}

// pad implements "pad [N] ACTION ...".
func (s *scriptDriver) pad(argument string) error {
	words, number := strings.Fields(argument), 1
	if len(words) > 0 {
		if n, err := strconv.Atoi(words[0]); err == nil {
			words, number = words[1:], n
		}
	}
	if err := s.pads.act(number, words); err != nil {
		return s.fault("%v", err)
	}
	return nil
}

func (s *scriptPads) act(number int, words []string) error {
	if number < 1 || number > maxScriptPads {
		return fmt.Errorf("pads are numbered from 1 to %d", maxScriptPads)
	}
	lengths := map[string]int{"plug": 1, "unplug": 1, "press": 2, "down": 2, "up": 2, "axis": 3}
	if len(words) == 0 || len(words) != lengths[words[0]] {
		return errPadUsage
	}
	p, action := &s.pads[number-1], words[0]
	switch plugged := p.state.ID != 0; {
	case action == "plug" && plugged:
		return fmt.Errorf("pad %d is plugged in already", number)
	case action == "plug":
		s.pluggings++
		p.plug(s.pluggings)
	case !plugged:
		return fmt.Errorf(`pad %d is not plugged in; "pad %[1]d plug" comes first`, number)
	case action == "unplug":
		*p = scriptPad{}
	case action == "axis":
		return p.tilt(words[1], words[2])
	case !slices.Contains(input.GamepadButtons[:], words[1]):
		return fmt.Errorf("invalid gamepad button %q%s", words[1], report.Hint(words[1], input.GamepadButtons[:]))
	default:
		p.work(action, words[1])
	}
	return nil
}

func (p *scriptPad) plug(id int) {
	p.state = input.Joystick{ID: id, Name: padLayout.Name, GUID: padLayout.GUID, AxisCount: 6, ButtonCount: 11, HatCount: 1, IsGamepad: true}
	for _, trigger := range input.GamepadAxes[input.FirstTrigger:] {
		source, _ := padLayout.Source(trigger)
		p.state.Axes[source.Index] = -1
	}
	p.record()
}

func (p *scriptPad) work(action, button string) {
	if i := slices.Index(p.tapped, button); i >= 0 {
		p.tapped = slices.Delete(p.tapped, i, i+1)
		p.set(button, false)
	}
	if p.set(button, action != "up"); action == "press" {
		p.tapped = append(p.tapped, button)
	}
}

func (p *scriptPad) set(button string, down bool) {
	source, _ := padLayout.Source(button)
	switch {
	case source.Kind == 'b':
		p.state.Buttons[source.Index] = down
	case down:
		p.state.Hats[source.Index] |= source.Hat
	default:
		p.state.Hats[source.Index] &^= source.Hat
	}
	p.record()
}

func (p *scriptPad) tilt(axis, amount string) error {
	i, least := slices.Index(input.GamepadAxes[:], axis), -1.0
	if i < 0 {
		return fmt.Errorf("invalid gamepad axis %q%s", axis, report.Hint(axis, input.GamepadAxes[:]))
	} else if i >= input.FirstTrigger {
		least = 0
	}
	value, err := strconv.ParseFloat(amount, 64)
	if err != nil || math.IsNaN(value) || value < least || value > 1 {
		return fmt.Errorf("%s goes from %v to 1, not to %q", axis, least, amount)
	}
	source, _ := padLayout.Source(axis)
	p.state.Gamepad.Axes[i] = value
	if i >= input.FirstTrigger {
		value = 2*value - 1
	}
	p.state.Axes[source.Index] = value
	p.record()
	return nil
}

func (p *scriptPad) record() {
	p.state.Gamepad.Buttons = padLayout.Apply(&p.state).Buttons
	p.history = append(p.history, p.state)
}

func (s *scriptPads) poll(states []input.Joystick) []input.Joystick {
	for i := range s.pads {
		if p := &s.pads[i]; p.state.ID != 0 {
			states, p.history = append(append(states, p.history...), p.state), p.history[:0]
			for len(p.tapped) > 0 {
				p.work("up", p.tapped[0])
			}
		}
	}
	return states
}
