package luaapi

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"hotdeck/engine/input"
)

func keyCommand(kinds ...input.Kind) func(*scriptDriver, string) error {
	return func(s *scriptDriver, argument string) error {
		key := strings.TrimSpace(argument)
		if err := input.CheckKey(key); err != nil {
			return s.fault("%v", err)
		}
		for i, kind := range kinds {
			s.events = append(s.events, input.Event{Kind: kind, Key: key, Scancode: key, Linger: i > 0})
		}
		return nil
	}
}

func mouseCommand(kinds ...input.Kind) func(*scriptDriver, string) error {
	return func(s *scriptDriver, argument string) error {
		var at []float64
		words := strings.Fields(argument)
		for _, word := range words {
			if n, err := strconv.ParseFloat(word, 64); err == nil && math.Abs(n) < math.MaxInt32 {
				at = append(at, n)
			}
		}
		if len(words) != 2 || len(at) != 2 {
			return s.fault("a position is two numbers, X and Y, not %q", argument)
		}
		for _, kind := range kinds {
			s.events = append(s.events, input.Event{Kind: kind, X: at[0], Y: at[1], Button: 1, Linger: kind == input.MouseUp})
		}
		return nil
	}
}

func (s *scriptDriver) typeText(text string) error {
	if !utf8.ValidString(text) {
		return s.fault("the text is not UTF-8")
	}
	for _, char := range text {
		s.events = append(s.events, input.Event{Kind: input.Text, Text: string(char)})
	}
	return nil
}

// touch puts a finger down, or moves it if it is down.
func (s *scriptDriver) touch(argument string) error {
	number, position, _ := strings.Cut(strings.Join(strings.Fields(argument), " "), " ")
	finger, err := strconv.Atoi(number)
	if err != nil || strings.Count(position, " ") != 1 {
		return s.fault("touch needs a finger's number, X and Y, not %q", argument)
	}
	kind := input.TouchDown
	if _, down := s.fingers[finger]; down {
		kind = input.TouchMove
	}
	if err := mouseCommand(kind)(s, position); err != nil {
		return err
	}
	e := &s.events[len(s.events)-1]
	e.Finger = finger
	s.fingers[finger] = *e
	return nil
}

func (s *scriptDriver) lift(argument string) error {
	finger, err := strconv.Atoi(strings.TrimSpace(argument))
	e, down := s.fingers[finger]
	if err != nil || !down {
		return s.fault("lift needs the number of a finger that is down, not %q", argument)
	}
	delete(s.fingers, finger)
	e.Kind = input.TouchUp
	s.events = append(s.events, e)
	return nil
}

func (s *scriptDriver) drop(argument string) error {
	name := strings.TrimSpace(argument)
	info, err := os.Stat(name)
	if err == nil {
		name, err = filepath.Abs(name)
	}
	if err != nil {
		return s.fault("drop needs a file or a folder: %v", err)
	}
	s.events = append(s.events, input.Drop(name, info.IsDir()))
	return nil
}
