package gfx

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"github.com/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// FontFile is a parsed TrueType or OpenType file. It never changes, so fonts of every size can share it.
type FontFile struct {
	name     string
	content  []byte
	outlines *sfnt.Font
	kerned   bool

	// These are in the font's own units, which is what asking package sfnt for a size of em gives.
	em, maxAdvance fixed.Int26_6
	metrics        font.Metrics
}

var defaultFontFile = sync.OnceValues(func() (*FontFile, error) { return ParseFontFile("DejaVu Sans", dejavusans.TTF) })

// ParseFontFile reads a font, or the first of a collection. The content must not change afterwards.
// Glyphs are read as they are needed, and the name is for their errors.
func ParseFontFile(name string, content []byte) (*FontFile, error) {
	f := &FontFile{name: name, content: content}
	if err := guarded(f.parse); err != nil {
		return nil, fmt.Errorf("not a usable TrueType or OpenType font (%w)", err)
	}
	return f, nil
}

// Holds reports whether the file was parsed from just these bytes.
func (f *FontFile) Holds(content []byte) bool { return bytes.Equal(f.content, content) }

func (f *FontFile) parse() error {
	collection, err := sfnt.ParseCollection(f.content)
	if err != nil {
		return err
	}
	if f.outlines, err = collection.Font(0); err != nil {
		return err
	}
	f.em = fixed.Int26_6(f.outlines.UnitsPerEm())
	if f.metrics, err = f.outlines.Metrics(nil, f.em, font.HintingNone); err != nil {
		return err
	}
	const advanceWidthMax = 10
	f.maxAdvance = fontField(f.table("hhea"), advanceWidthMax)
	f.kerned = f.table("kern") != nil // FreeType ignores the pairs in GPOS
	f.preferTypographic()
	return nil
}

// preferTypographic takes the line metrics from the OS/2 table, if the font asks for that.
func (f *FontFile) preferTypographic() {
	const selection, ascender, descender, lineGap, useTypoMetrics = 62, 68, 70, 72, 1 << 7
	if os2 := f.table("OS/2"); fontField(os2, selection)&useTypoMetrics != 0 {
		f.metrics.Ascent, f.metrics.Descent = fontField(os2, ascender), -fontField(os2, descender)
		f.metrics.Height = f.metrics.Ascent + f.metrics.Descent + fontField(os2, lineGap)
	}
}

// table finds one that package sfnt does not expose. It gives nil if there is none.
func (f *FontFile) table(tag string) []byte {
	const header, entrySize = 12, 16
	follow := func(offset []byte) []byte {
		return f.content[min(uint64(binary.BigEndian.Uint32(offset)), uint64(len(f.content))):]
	}
	directory := f.content
	if bytes.HasPrefix(directory, []byte("ttcf")) {
		directory = follow(directory[header:])
	}
	count := int(binary.BigEndian.Uint16(directory[4:]))
	for entry := range slices.Chunk(directory[header:min(header+count*entrySize, len(directory))], entrySize) {
		if len(entry) == entrySize && string(entry[:4]) == tag {
			return follow(entry[8:])
		}
	}
	return nil
}

func fontField(table []byte, at int) fixed.Int26_6 {
	if len(table) < at+2 {
		return 0
	}
	return fixed.Int26_6(int16(binary.BigEndian.Uint16(table[at:])))
}

// guarded reads from a font. Package sfnt trusts some of a file's offsets, and panics if they are wrong.
func guarded(read func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("its tables do not agree: %v", fault)
		}
	}()
	return read()
}
