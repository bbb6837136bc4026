package love

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
	"golang.org/x/image/font/gofont/goregular"
)

// withFont runs code in which file is a FileData of the content, named "字 体.ttf".
func (h *Host) withFont(content []byte, code string) error {
	h.state.L.SetGlobal("content", lua.LString(content))
	_, err := h.do(`local file = love.filesystem.newFileData(content, "字 体.ttf") ` + code)
	return err
}

func namesTheFont(err error) bool {
	return err != nil && strings.HasPrefix(err.Error(), "test.lua:1: ") && strings.Contains(err.Error(), "字 体.ttf")
}

func TestADamagedGlyphIsAnErrorEachTimeItIsUsed(t *testing.T) {
	h, _ := boot(t)
	damaged := slices.Clone(goregular.TTF)
	_, entry, _ := bytes.Cut(damaged, []byte("glyf"))
	outlines := damaged[binary.BigEndian.Uint32(entry[4:]):][:binary.BigEndian.Uint32(entry[8:])]
	copy(outlines, bytes.Repeat([]byte{0x7f}, len(outlines)))
	if err := h.withFont(damaged, `font, rasterizer = g.newFont(file, 12), love.font.newRasterizer(file)`); err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{
		`g.print("a", font)`, `g.printf("a", font, 0, 0, 99)`, `g.newText(font, "a")`,
		`g.newText(g.getFont(), "a"):setFont(font)`, `rasterizer:getGlyphData("a")`,
	} {
		if _, err := h.do(code); !namesTheFont(err) {
			t.Errorf("%s: %v", code, err)
		}
	}
}

func TestAnyDamageToAFontIsHarmlessOrNamed(t *testing.T) {
	h, _ := boot(t)
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 300 {
		damaged := slices.Clone(goregular.TTF)
		if round%3 == 0 {
			damaged = damaged[:random.IntN(len(damaged)>>random.IntN(14))]
		} else {
			for range 20 { // mostly near the start, where the tables that point to others are
				damaged[random.IntN(len(damaged)>>random.IntN(8))] = byte(random.Uint32())
			}
		}
		if err := h.withFont(damaged, `g.printf("The quick brown fox, 0123 é斗", g.newFont(file, 20), 0, 0, 99)`); err != nil {
			if refused++; !namesTheFont(err) {
				t.Errorf("round %d: %v", round, err)
			}
		}
	}
	if refused < 100 {
		t.Errorf("only %d fonts were refused", refused)
	}
}

func TestBMFontErrorsNameTheCause(t *testing.T) {
	h, _ := boot(t)
	for content, want := range map[string]string{
		"BMF\x03": "must be exported as text",
		"info\rpage id=0 file=data/palette.png\rchar id=8 width=99 height=1": "line 3: character 8 lies outside its page",
		"\ufeffinfo\r\npage id=0 file=\"Data\\palette.png\"":                 `line 2: page 0: Could not open file Data/palette.png. Does not exist. (did you mean`,
		"info\npage id=0 file=data/palette.png\nchar id=9 width=99 height=1": "line 3: character 9 lies outside its page",
	} {
		if err := h.withFont([]byte(content), `g.newFont(file)`); !namesTheFont(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q\n got: %v\nwant: %s", content, err, want)
		}
	}
}

func TestSizesOfAFontShareItsFileUntilThatChanges(t *testing.T) {
	h, _ := boot(t)
	load := func(content []byte) any {
		if err := h.withFont(content, `fonts = { fonts, g.newFont(file, 12) }`); err != nil {
			t.Fatal(err)
		}
		runtime.GC()
		return h.typesetting.files["字 体.ttf"].Value()
	}
	first, again, changed := load(goregular.TTF), load(goregular.TTF), load(append(slices.Clone(goregular.TTF), 0))
	if first != again || first == changed {
		t.Errorf("parsed as %p, then %p, and once changed as %p", first, again, changed)
	}
}

func BenchmarkNewFont(b *testing.B) {
	h, _ := boot(b)
	if err := h.withFont(goregular.TTF, `love.filesystem.write("go.ttf", file) kept = g.newFont("go.ttf")`); err != nil {
		b.Fatal(err)
	}
	for name, code := range map[string]string{"default": `g.newFont(20)`, "again": `g.newFont("go.ttf", 20)`} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := h.do(code); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
