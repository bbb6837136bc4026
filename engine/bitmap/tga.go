package bitmap

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

const (
	tgaHeader = 18
	maxRun    = 128 // pixels

	tgaIndexed, tgaColor, tgaGrey = 1, 2, 3
	tgaRuns                       = 8    // added to one of those kinds
	tgaTopDown                    = 0x20 // in the descriptor
)

type tgaFile struct {
	width, height int
	kind, depth   byte
	runs, topDown bool
	colors        int // in the palette
	colorDepth    byte
	labelSize     int
	content       []byte // the label, the palette and the pixels
}

func isTGADepth(bits byte) bool { return slices.Contains([]byte{8, 15, 16, 24, 32}, bits) }

// isTGA goes by whether the header makes sense, since a TGA has no signature.
func isTGA(file []byte) bool {
	if len(file) < tgaHeader {
		return false
	}
	switch hasPalette, depth := file[1], file[16]; file[2] &^ tgaRuns {
	case tgaIndexed:
		return hasPalette == 1 && isTGADepth(file[7]) && (depth == 8 || depth == 16)
	case tgaColor, tgaGrey:
		return hasPalette == 0 && isTGADepth(depth)
	}
	return false
}

func readTGA(file []byte) (header, error) {
	f := &tgaFile{
		width: int(littleEndian(file[12:14])), height: int(littleEndian(file[14:16])),
		kind: file[2] &^ tgaRuns, runs: file[2]&tgaRuns != 0, depth: file[16], topDown: file[17]&tgaTopDown != 0,
		content: file[tgaHeader:], labelSize: int(file[0]),
	}
	if f.kind == tgaIndexed {
		f.colors, f.colorDepth = int(littleEndian(file[5:7])), file[7]
	}
	return header{f.width, f.height, 2 * RGBA8.Size(), f.decode}, nil
}

func (f *tgaFile) decode() (Bitmap, error) {
	colorSize, size := int(f.colorDepth+7)/8, int(f.depth+7)/8
	if len(f.content) < f.labelSize+f.colors*colorSize {
		return Bitmap{}, io.ErrUnexpectedEOF
	}
	palette := f.content[f.labelSize:]
	packed, err := f.expand(palette[f.colors*colorSize:], size)
	if err != nil {
		return Bitmap{}, err
	}
	pixels := New(f.width, f.height, RGBA8)
	for i := range f.width * f.height {
		raw, y := packed[i*size:][:size], i/f.width
		if f.kind == tgaIndexed {
			index := int(littleEndian(raw))
			if index >= f.colors {
				return Bitmap{}, errors.New("a pixel is not in the palette")
			}
			raw = palette[index*colorSize:][:colorSize]
		}
		if !f.topDown {
			y = f.height - 1 - y
		}
		*(*[4]byte)(pixels.run(i%f.width, y, 1)) = f.color(raw)
	}
	return pixels, nil
}

// expand gives every pixel's bytes, undoing the run-length encoding if there is any.
func (f *tgaFile) expand(body []byte, size int) ([]byte, error) {
	all, want := body, f.width*f.height*size
	if f.runs {
		for all = make([]byte, 0, min(want, maxRun*len(body))+maxRun*size); len(all) < want && len(body) > 0; {
			stored, repeats := int(body[0]&0x7f)+1, 1
			if body[0]&0x80 != 0 {
				stored, repeats = repeats, stored
			}
			if len(body) <= stored*size {
				break
			}
			for range repeats {
				all = append(all, body[1:][:stored*size]...)
			}
			body = body[1+stored*size:]
		}
	}
	if len(all) < want {
		return nil, io.ErrUnexpectedEOF
	}
	return all, nil
}

func (f *tgaFile) color(raw []byte) [4]byte {
	switch {
	case len(raw) == 1:
		return [4]byte{raw[0], raw[0], raw[0], 255}
	case len(raw) == 2 && f.kind == tgaGrey:
		return [4]byte{raw[0], raw[0], raw[0], raw[1]}
	case len(raw) == 2:
		five := func(shift int) byte { return byte(littleEndian(raw) >> shift & 31 * 255 / 31) }
		return [4]byte{five(10), five(5), five(0), 255}
	case len(raw) == 3:
		return [4]byte{raw[2], raw[1], raw[0], 255}
	}
	return [4]byte{raw[2], raw[1], raw[0], raw[3]}
}

// TGA encodes a bitmap that is RGBA8, and under 65536 pixels a side.
func (b Bitmap) TGA() ([]byte, error) {
	if b.Format != RGBA8 {
		return nil, errors.New("only rgba8 pixels can be encoded as a TGA")
	}
	file := make([]byte, tgaHeader, tgaHeader+len(b.Pix))
	file[2], file[7], file[16], file[17] = tgaColor, 32, 32, tgaTopDown
	binary.LittleEndian.PutUint16(file[12:], uint16(b.Width))
	binary.LittleEndian.PutUint16(file[14:], uint16(b.Height))
	for p := range slices.Chunk(b.Pix, 4) {
		file = append(file, p[2], p[1], p[0], p[3])
	}
	return file, nil
}
