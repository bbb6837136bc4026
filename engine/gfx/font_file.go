package gfx

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// FontFile is a parsed TrueType or OpenType file. Fonts of every size can share it, within one goroutine.
type FontFile struct {
	name     string
	content  []byte
	outlines *sfnt.Font
	kerned   bool
	meter    *meter // nil for the default font, which is trusted, and shared between goroutines

	// These are in the font's own units, which is what asking package sfnt for a size of em gives.
	em, maxAdvance fixed.Int26_6
	metrics        font.Metrics
}

var defaultFontFile = sync.OnceValues(func() (*FontFile, error) {
	f := &FontFile{name: "DejaVu Sans", content: dejavusans.TTF}
	return f, f.parse(bytes.NewReader(f.content))
})

// ParseFontFile reads a font, or the first of a collection. The content must not change afterwards.
// Glyphs are read as they are needed, and the name is for their errors.
func ParseFontFile(name string, content []byte) (*FontFile, error) {
	f := &FontFile{name: name, content: content, meter: &meter{content: bytes.NewReader(content)}}
	const maxPasses = 16
	if err := f.within(maxPasses*len(content), func() error { return f.parse(f.meter) }); err != nil {
		return nil, fmt.Errorf("not a usable TrueType or OpenType font (%w)", err)
	}
	return f, nil
}

// Holds reports whether the file was parsed from just these bytes.
func (f *FontFile) Holds(content []byte) bool { return bytes.Equal(f.content, content) }

func (f *FontFile) parse(source io.ReaderAt) error {
	collection, err := sfnt.ParseCollectionReaderAt(source)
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

// meter limits how much one question may read. Glyphs can be made of other glyphs, so a small file could
// otherwise describe an outline that takes hours.
type meter struct {
	content io.ReaderAt
	left    int
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if m.left -= len(p); m.left < 0 {
		return 0, errors.New("it is too complex")
	}
	n, err := m.content.ReadAt(p, offset)
	if n < len(p) {
		return n, errors.New("the file ends too soon")
	}
	return n, err
}

// guarded asks about one glyph.
func (f *FontFile) guarded(read func() error) error {
	const maxGlyphBytes = 1 << 16
	return f.within(maxGlyphBytes, read)
}

// within reads at most so many bytes. Package sfnt trusts some of a file's offsets, and panics if they are wrong.
func (f *FontFile) within(limit int, read func() error) (err error) {
	if f.meter != nil {
		f.meter.left = limit
	}
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("its tables do not agree: %v", fault)
		}
	}()
	return read()
}
