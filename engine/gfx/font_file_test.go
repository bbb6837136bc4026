package gfx

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

func parsed(t *testing.T, content []byte) (*FontFile, *Rasterizer) {
	t.Helper()
	file, err := ParseFontFile("go.ttf", content)
	if err != nil {
		t.Fatal(err)
	}
	z, err := file.Rasterizer(Sizing{Size: 12, Density: 1})
	if err != nil {
		t.Fatal(err)
	}
	return file, z
}

func TestAGlyphOfMillionsOfPartsIsRefused(t *testing.T) {
	file, z := parsed(t, slices.Clone(goregular.TTF))
	index := func(r byte) sfnt.GlyphIndex {
		found, _ := file.outlines.GlyphIndex(nil, rune(r))
		return found
	}
	const chain, partsEach, compound, moreParts, byOffset = "@&%BGMS8", 8, 0xffff, 0x20, 0x02
	for i := range len(chain) - 1 {
		start := 2 * int(binary.BigEndian.Uint16(file.table("loca")[2*index(chain[i]):]))
		outline := append(binary.BigEndian.AppendUint16(file.table("glyf")[start:start], compound), make([]byte, 8)...)
		for part := range partsEach {
			flags := byte(byOffset | moreParts*min(partsEach-1-part, 1))
			outline = append(binary.BigEndian.AppendUint16(append(outline, 0, flags), uint16(index(chain[i+1]))), 0, 0)
		}
	}
	if _, err := z.Render('S'); err != nil {
		t.Errorf("a glyph of %d parts: %v", partsEach, err)
	}
	if _, err := z.Render('@'); err == nil || !strings.Contains(err.Error(), "too complex") {
		t.Errorf("got %v, want it to be too complex", err)
	}
}

func TestACollectionGivesItsFirstFont(t *testing.T) {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x10"
	collection := append([]byte(header), goregular.TTF...)
	for i := range int(binary.BigEndian.Uint16(goregular.TTF[4:])) {
		offset := collection[len(header)+12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(len(header)))
	}
	_, alone := parsed(t, goregular.TTF)
	if _, z := parsed(t, collection); z.MaxAdvance != alone.MaxAdvance || z.Advance('M') != alone.Advance('M') {
		t.Errorf("got %+v, want %+v", z, alone)
	}
}
