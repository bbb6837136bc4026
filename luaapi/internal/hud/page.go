package hud

import "hotdeck/engine/gfx"

// Tab is one page of a Dock.
type Tab interface {
	Title() string
	// Page describes what to show. It is asked again after any input, and on Dock.Refresh.
	Page() Page
}

// Page is a tab's content, top to bottom. Its Field and List last from one Page to the next.
type Page struct {
	Tools   []Tool
	Caption []Row // above the list, and not scrolled
	Chart   *Chart
	Field   *Field // above the list, or below one that follows its end
	List    *List
	Editor  *Field // in place of the chosen row, and with all the keys
	Empty   string // stands in for a list with no rows
	Hint    string
}

// Tool is a button.
type Tool struct {
	Label    string
	Key      string // that presses it, with Ctrl
	Switch   bool   // it has a lamp
	On       bool
	Disabled bool
	Press    func()
}

// Span is text in one colour.
type Span struct {
	Text  string
	Color gfx.Color
}

// Fold is whether a row has others beneath it.
type Fold uint8

// A row that is no part of a tree has no fold, and keeps no room for one.
const (
	NoFold Fold = iota
	Leaf
	Folded
	Unfolded
)

// Row is an entry of a List.
type Row struct {
	Spans   []Span
	Beside  []Span // a second column, which takes half the width
	Aside   Span   // at the right edge
	Note    string // small print beneath
	Lines   int    // how far it may wrap; zero is one line
	Depth   int
	Fold    Fold
	Code    bool // in a fixed-width font
	Small   bool
	Heading bool      // which cannot be chosen
	Mark    gfx.Color // of a wash behind it; zero for none
	Share   float32   // of the width that the wash takes; zero for all
	Press   func()
}

// Heading is a row that names those after it.
func Heading(text string) Row { return Row{Spans: []Span{{text, FaintColor}}, Heading: true} }

// Words is a row of prose.
func Words(text string, color gfx.Color) Row {
	return Row{Spans: []Span{{text, color}}, Lines: longestRow}
}

// Chart is a stacked bar for each of the latest samples.
type Chart struct {
	Series []Series // bottom first
	Slots  int      // how many samples fill the width
	Goal   float32  // where a line is ruled
	Label  string   // of that line
}

// Series is one colour of a Chart, oldest first.
type Series struct {
	Color  gfx.Color
	Values []float32
}
