package input

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Mapping says which of a joystick's inputs are which of a gamepad's. Its text is a line of
// SDL's controller database, such as "GUID,Name,a:b0,leftx:a0,dpup:h0.1,platform:Linux,".
type Mapping struct {
	GUID, Name string
	Platform   string // "" for any
	// Partial leaves what is not bound as the device has it.
	Partial  bool
	bindings []binding
}

// partialMark keeps Partial in a saved line. SDL passes over a name that it does not know.
const partialMark = "others:unchanged"

// Source is one of a joystick's inputs.
type Source struct {
	Kind  byte // 'a' for an axis, 'b' for a button, 'h' for a hat
	Index int  // from 0
	Hat   Hat

	half     string // "+" or "-", if only that half of an axis counts
	inverted bool
}

type binding struct {
	target string // SDL's name, which may be one that Gamepad lacks
	half   string // of the target, as for a Source
	Source
}

// IsGUID reports whether text could be a joystick's GUID.
func IsGUID(text string) bool {
	bytes, err := hex.DecodeString(text)
	return err == nil && len(bytes) == 16
}

// ParseMapping reads one line of the database. Like SDL, it skips the parts that it does not know.
func ParseMapping(line string) (m Mapping, ok bool) {
	parts := strings.Split(strings.TrimSpace(line), ",")
	if len(parts) < 3 || !IsGUID(parts[0]) && parts[0] != "xinput" {
		return m, false
	}
	m.GUID, m.Name = strings.ToLower(parts[0]), parts[1]
	for _, part := range parts[2:] {
		target, value, _ := strings.Cut(part, ":")
		if target == "platform" {
			m.Platform = value
		} else if part == partialMark {
			m.Partial = true
		} else if source, ok := parseSource(value); ok {
			half, target := cutHalf(target)
			m.bindings = append(m.bindings, binding{target, half, source})
		}
	}
	return m, true
}

func cutHalf(text string) (half, rest string) {
	if strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") {
		return text[:1], text[1:]
	}
	return "", text
}

func parseSource(text string) (s Source, ok bool) {
	s.half, text = cutHalf(text)
	text, s.inverted = strings.CutSuffix(text, "~")
	if strings.IndexAny(text, "abh") != 0 {
		return s, false
	}
	number, directions, dotted := strings.Cut(text[1:], ".")
	index, err := strconv.ParseUint(number, 10, 16)
	hat, hatErr := strconv.ParseUint(cmp.Or(directions, "0"), 10, 4)
	s.Kind, s.Index, s.Hat = text[0], int(index), Hat(hat)
	return s, err == nil && hatErr == nil && dotted == (s.Kind == 'h')
}

// String gives the line that ParseMapping reads.
func (m Mapping) String() string {
	var line strings.Builder
	line.WriteString(m.GUID + "," + m.Name + ",")
	for _, b := range m.bindings {
		fmt.Fprintf(&line, "%s%s:%s%c%d", b.half, b.target, b.Source.half, b.Kind, b.Index)
		if b.Kind == 'h' {
			fmt.Fprintf(&line, ".%d", b.Hat)
		}
		if b.inverted {
			line.WriteByte('~')
		}
		line.WriteByte(',')
	}
	if m.Partial {
		line.WriteString(partialMark + ",")
	}
	if m.Platform != "" {
		line.WriteString("platform:" + m.Platform + ",")
	}
	return line.String()
}

func sdlName(name string) string {
	switch name {
	case "triggerleft":
		return "lefttrigger"
	case "triggerright":
		return "righttrigger"
	}
	return name
}

// Bind makes a gamepad's button or axis follow source. Nothing else follows that source afterwards.
func (m *Mapping) Bind(name string, source Source) {
	target := sdlName(name)
	m.bindings = slices.DeleteFunc(slices.Clone(m.bindings), func(b binding) bool { return b.target == target || b.Source == source })
	m.bindings = append(m.bindings, binding{target: target, Source: source})
}

// Source finds what a gamepad's button or axis follows.
func (m Mapping) Source(name string) (Source, bool) {
	for _, b := range m.bindings {
		if b.target == sdlName(name) {
			return b.Source, true
		}
	}
	return Source{}, false
}

// Apply reads a joystick through the mapping.
func (m Mapping) Apply(j *Joystick) Gamepad {
	var pad Gamepad
	if m.Partial {
		pad = j.Gamepad
	}
	for i, name := range GamepadButtons {
		if source, bound := m.Source(name); bound {
			pad.Buttons[i] = source.level(j) > 0.5
		}
	}
	for i, name := range GamepadAxes {
		if _, bound := m.Source(name); bound {
			pad.Axes[i] = m.axis(j, sdlName(name), i >= FirstTrigger)
		}
	}
	return pad
}

func (m Mapping) axis(j *Joystick, target string, trigger bool) float64 {
	var sum float64
	for _, b := range m.bindings {
		switch {
		case b.target != target:
		case b.half == "-":
			sum -= b.level(j)
		case b.half == "+" || trigger:
			sum += b.level(j)
		default:
			sum += 2*b.level(j) - 1
		}
	}
	return min(max(sum, -1), 1)
}

// level is how far the input is along its range, from 0 to 1.
func (s Source) level(j *Joystick) float64 {
	switch {
	case s.Kind == 'a' && s.Index < j.AxisCount:
		value := j.Axes[s.Index]
		if s.inverted {
			value = -value
		}
		switch s.half {
		case "+":
			return max(value, 0)
		case "-":
			return max(-value, 0)
		}
		return (value + 1) / 2
	case s.Kind == 'b' && s.Index < j.ButtonCount && j.Buttons[s.Index],
		s.Kind == 'h' && s.Hat != 0 && j.hat(s.Index)&s.Hat == s.Hat:
		return 1
	}
	return 0
}

// hat looks among the last buttons if the device could not tell its hat from them.
func (j *Joystick) hat(index int) Hat {
	if index < j.HatCount {
		return j.Hats[index]
	}
	if index == 0 && j.ButtonCount >= 4 {
		return hatOfButtons(j.Buttons[j.ButtonCount-4:])
	}
	return 0
}
