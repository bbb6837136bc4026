package hud

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"hotdeck/engine/gfx"
	"hotdeck/engine/input"
)

type onePage struct{ page Page }

func (*onePage) Title() string { return "Only" }
func (t *onePage) Page() Page  { return t.page }

type clipboard struct {
	input.Desktop
	text string
}

func (c *clipboard) Pasted() (string, bool)   { return c.text, true }
func (c *clipboard) SetClipboard(text string) { c.text = text }

type bench struct {
	*Dock
	painter *Painter
}

func open(page Page, width, height int) bench {
	graphics := gfx.New(gfx.Null{})
	graphics.Resize(image.Pt(width, height), image.Pt(width, height))
	b := bench{&Dock{Tabs: []Tab{&onePage{page}}, Desktop: &clipboard{text: "a -- note\r\nb\r\n"}}, NewPainter(graphics)}
	b.keys("f12")
	return b
}

func (b bench) send(events ...input.Event) {
	for _, e := range events {
		b.Route(&e)
	}
	b.Update()
	b.painter.Aside(func() { b.Draw(b.painter, gfx.Rect{}) })
}

// keys presses each chord, such as "lctrl+left", and types what starts with a quote.
func (b bench) keys(chords string) {
	for chord := range strings.FieldsSeq(chords) {
		if text, ok := strings.CutPrefix(chord, "'"); ok {
			b.send(input.Event{Kind: input.Text, Text: text})
			continue
		}
		for _, kind := range []input.Kind{input.KeyDown, input.KeyUp} {
			for key := range strings.SplitSeq(chord, "+") {
				b.send(input.Event{Kind: kind, Key: key})
			}
		}
	}
}

func TestEditingALine(t *testing.T) {
	field := new(Field)
	b := open(Page{Field: field, List: new(List)}, 640, 480)
	for keys, want := range map[string]string{
		"'game.状态 left '好":                             "game.状好态",
		"'one.two lctrl+left '_ home delete":           "ne._two",
		"'one.two home lctrl+right lctrl+k":            "one",
		"'one.two. lctrl+backspace":                    "one.",
		"'one left lctrl+u end '!":                     "e!",
		"'old lctrl+a 'new":                            "new",
		"'x lctrl+v":                                   "xa -- note\nb",
		"'draft up up up":                              "first",
		"'draft up down":                               "draft",
		"'地.s) left tab":                               "地.state)",
		"backspace delete left lctrl+right lctrl+left": "",
	} {
		*field = Field{
			History:  func() []string { return []string{"first", "second"} },
			Complete: func(before string) (int, []string) { return len(before) - 1, []string{"state", "states"} },
		}
		if b.keys(keys); field.Text() != want {
			t.Errorf("%s gave %q, want %q", keys, field.Text(), want)
		}
	}
}

func TestALongListLaysOutOnlyWhatIsInSight(t *testing.T) {
	list, pressed := &List{Rows: make([]Row, 100_000)}, -1
	for i := range list.Rows {
		list.Rows[i] = Row{Spans: []Span{{Text: "row"}}, Press: func() { pressed = i }}
	}
	b := open(Page{List: list}, 640, 480)
	if b.keys("down end up return"); pressed != len(list.Rows)-2 || list.top+list.shown != len(list.Rows) || len(b.targets) > 40 {
		t.Errorf("row %d was pressed, with %d in sight from %d, and %d targets", pressed, list.shown, list.top, len(b.targets))
	}
	top := list.top
	b.send(input.Event{Kind: input.MouseMove, X: 500, Y: 55}, input.Event{Kind: input.Wheel, Y: 2})
	if b.send(input.Event{Kind: input.MouseDown, X: 500, Y: 55, Button: 1}); pressed != top-2*rowsToANotch {
		t.Errorf("after scrolling up from %d, the first row is %d", top, pressed)
	}
}

func TestAnyInputInAnyWindowKeepsTheDockWithinIt(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("up down left right home end pageup pagedown return backspace delete lctrl+left lctrl+a 'é '\xff")
	for _, size := range []image.Point{{1, 1}, {225, 400}, {450, 800}, {640, 480}, {1920, 1080}} {
		long := []Span{{Text: strings.Repeat("长\tword\n", 9)}}
		rows := []Row{Heading("H"), {}, {Spans: long, Beside: long, Lines: 3, Depth: 50, Fold: Folded, Note: "n", Aside: long[0]}}
		b := open(Page{Field: new(Field), List: &List{Rows: rows}}, size.X, size.Y)
		for range 100 {
			b.keys(keys[dice.IntN(len(keys))])
			edge := b.edge()
			b.send(input.Event{Kind: input.MouseDown, X: float64(edge.X + 1), Y: float64(edge.Y + 1), Button: 1},
				input.Event{Kind: input.MouseMove, X: dice.Float64()*3000 - 500, Y: dice.Float64()*3000 - 500},
				input.Event{Kind: input.MouseUp, Button: 1})
			if p := b.panel; p.X < 0 || p.Y < 0 || p.X+p.W != float32(size.X) || p.Y+p.H != float32(size.Y) {
				t.Fatalf("in a window of %v the dock is at %v", size, p)
			}
		}
	}
}
