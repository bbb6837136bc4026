package gfx

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const byteOrderMark = "\ufeff"

var (
	bmfontAttribute = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)
	lineEnds        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// IsBMFont reports whether a file starts as one of BMFont's does: text, binary or XML.
func IsBMFont(content []byte) bool {
	content = bytes.TrimPrefix(content, []byte(byteOrderMark))
	return bytes.HasPrefix(content, []byte("info")) || isOtherBMFont(content)
}

func isOtherBMFont(content []byte) bool {
	return bytes.HasPrefix(content, []byte("BMF")) || bytes.HasPrefix(content, []byte("<?xml"))
}

// PageLoader gives the picture of a BMFont's page. The file is as the font names it.
type PageLoader func(id int, file string) (*image.NRGBA, error)

// BMFontRasterizer reads a font in BMFont's text format.
func BMFontRasterizer(content []byte, load PageLoader, density float32) (*Rasterizer, error) {
	if err := CheckDensity(density); err != nil {
		return nil, err
	}
	content = bytes.TrimPrefix(content, []byte(byteOrderMark))
	if isOtherBMFont(content) {
		return nil, errors.New("a BMFont must be exported as text, not as binary or XML")
	}
	reader := bmfontReader{
		face: sheetFace{glyphs: map[rune]sheetGlyph{}, kernings: map[[2]rune]int{}},
		load: load, pages: map[int]*image.NRGBA{},
	}
	number := 0
	for line := range strings.Lines(lineEnds.Replace(string(content))) {
		number++
		if err := reader.read(line); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	if len(reader.face.glyphs) == 0 {
		return nil, errors.New(`not a usable BMFont (it has no "char" lines)`)
	}
	height := float32(reader.lineHeight)
	if height == 0 {
		height = float32(reader.tallest)
	}
	return &Rasterizer{
		Height: height, LineHeight: height, Ascent: float32(reader.base), GlyphCount: len(reader.face.glyphs),
		face: &reader.face, density: density,
	}, nil
}

type bmfontReader struct {
	face                      sheetFace
	load                      PageLoader
	pages                     map[int]*image.NRGBA
	isUnicode                 bool
	lineHeight, base, tallest int
}

type bmfontAttributes map[string]string

// number is 0 for what is absent or no number, as in LÖVE.
func (a bmfontAttributes) number(name string) int {
	value, _ := strconv.ParseInt(a[name], 10, 32)
	return int(value)
}

func (a bmfontAttributes) point(x, y string) image.Point { return image.Pt(a.number(x), a.number(y)) }

func (b *bmfontReader) read(line string) (err error) {
	tag, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	a := bmfontAttributes{}
	const maxAttributes = 32
	for _, match := range bmfontAttribute.FindAllStringSubmatch(rest, maxAttributes) {
		a[match[1]] = match[2] + match[3]
	}
	switch tag {
	case "info":
		b.isUnicode = a.number("unicode") > 0
	case "common":
		b.lineHeight, b.base = a.number("lineHeight"), a.number("base")
	case "page":
		b.pages[a.number("id")], err = b.load(a.number("id"), a["file"])
	case "char":
		err = b.addGlyph(a)
	case "kerning":
		b.face.kernings[[2]rune{rune(a.number("first")), rune(a.number("second"))}] = a.number("amount")
	}
	return err
}

func (b *bmfontReader) addGlyph(a bmfontAttributes) error {
	id, sheet, corner, size := a.number("id"), b.pages[a.number("page")], a.point("x", "y"), a.point("width", "height")
	area := image.Rectangle{Min: corner, Max: corner.Add(size)}
	switch {
	case id > unicode.MaxASCII && !b.isUnicode:
		return fmt.Errorf("character %d is not ASCII, so the font must be exported as Unicode", id)
	case sheet == nil:
		return fmt.Errorf("character %d is on page %d, which no earlier line names", id, a.number("page"))
	case size.X < 0 || size.Y < 0 || !area.In(sheet.Rect):
		return fmt.Errorf("character %d lies outside its page of %dx%d", id, sheet.Rect.Dx(), sheet.Rect.Dy())
	}
	b.face.glyphs[rune(id)] = sheetGlyph{sheet, area, a.point("xoffset", "yoffset"), a.number("xadvance")}
	b.tallest = max(b.tallest, size.Y)
	return nil
}
