package hud

import (
	"slices"
	"strings"
	"unicode"
)

// longestLine is in characters.
const longestLine = 8000

// Field is a line editor.
type Field struct {
	Prompt, Placeholder string

	// Each of these may be nil.
	Submit   func(text string)
	Cancel   func()
	History  func() []string // oldest first
	Complete func(before string) (from int, names []string)
	// Offers is what the last completion could not choose among.
	Offers []string

	text     []rune
	cursor   int
	selected bool // all of it, so that typing replaces it
	first    int  // the first character in sight
	back     int  // how far into the history it is
	draft    string
}

// Text returns the line.
func (f *Field) Text() string { return string(f.text) }

// Set replaces the line.
func (f *Field) Set(text string) {
	f.text, f.cursor, f.selected = nil, 0, false
	f.insert(text)
}

// SelectAll makes the next thing typed replace the line.
func (f *Field) SelectAll() { f.selected = len(f.text) > 0 }

func (f *Field) insert(text string) {
	if f.selected {
		f.erase(0)
	}
	added := []rune(strings.Map(func(char rune) rune {
		if unicode.IsControl(char) && char != '\n' { // a pasted comment needs its line's end
			return ' '
		}
		return char
	}, strings.ReplaceAll(text, "\r\n", "\n")))
	added = added[:min(len(added), longestLine-len(f.text))]
	f.text = slices.Insert(f.text, f.cursor, added...)
	f.cursor, f.Offers = f.cursor+len(added), nil
}

// erase removes what is selected, or else what lies between the cursor and a position.
func (f *Field) erase(to int) {
	from, to := min(f.cursor, to), max(f.cursor, to)
	if f.selected {
		from, to = 0, len(f.text)
	}
	f.text, f.cursor, f.selected, f.Offers = slices.Delete(f.text, from, to), from, false, nil
}

func (f *Field) move(to int) { f.cursor, f.selected = to, false }

// beside returns the position one character or word from the cursor, in a direction of -1 or 1.
func (f *Field) beside(direction int, word bool) int {
	at := f.cursor
	if !word {
		return min(max(at+direction, 0), len(f.text))
	}
	for _, inWord := range []bool{false, true} {
		for next := at + min(direction, 0); next >= 0 && next < len(f.text) && isWord(f.text[next]) == inWord; next += direction {
			at += direction
		}
	}
	return at
}

func isWord(char rune) bool { return char == '_' || unicode.IsLetter(char) || unicode.IsDigit(char) }

// press reports whether the key is one of the field's.
func (f *Field) press(k stroke) bool {
	word := k.ctrl || k.alt
	switch {
	case k.key == "left":
		f.move(f.beside(-1, word))
	case k.key == "right":
		f.move(f.beside(1, word))
	case k.key == "home":
		f.move(0)
	case k.key == "end", k.ctrl && k.key == "e":
		f.move(len(f.text))
	case k.key == "backspace", k.ctrl && k.key == "w":
		f.erase(f.beside(-1, word))
	case k.key == "delete":
		f.erase(f.beside(1, word))
	case k.ctrl && k.key == "u":
		f.erase(0)
	case k.ctrl && k.key == "k":
		f.erase(len(f.text))
	case k.ctrl && k.key == "a":
		f.SelectAll()
	case k.key == "up" && f.History != nil:
		f.recall(1)
	case k.key == "down" && f.History != nil:
		f.recall(-1)
	case k.key == "tab" && f.Complete != nil:
		f.complete()
	case k.key == "escape" && f.Cancel != nil:
		f.Cancel()
	case k.enters() && f.Submit != nil:
		f.back = 0
		f.Submit(f.Text())
	default:
		return false
	}
	return true
}

func (f *Field) recall(step int) {
	if f.back == 0 {
		f.draft = f.Text()
	}
	history := f.History()
	if f.back = min(max(f.back+step, 0), len(history)); f.back == 0 {
		f.Set(f.draft)
	} else {
		f.Set(history[len(history)-f.back])
	}
}

// complete types as much as all the names share.
func (f *Field) complete() {
	before := string(f.text[:f.cursor])
	from, names := f.Complete(before)
	if len(names) == 0 {
		return
	}
	shared := []rune(names[0])
	for _, name := range names {
		for !strings.HasPrefix(name, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	if f.selected = false; len(string(shared)) >= len(before)-from {
		f.erase(len([]rune(before[:from])))
		f.insert(string(shared))
	}
	if len(names) > 1 {
		f.Offers = names
	}
}
