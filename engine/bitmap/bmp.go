package bitmap

import (
	"errors"
	"fmt"
	"io"
	"math/bits"
	"slices"
)

// The sizes of the file's header and of the kinds of header after it, and the kinds of compression.
const (
	bmpFileHeader, bmpCoreHeader, bmpInfoHeader = 14, 12, 40
	bmpPlain, bmpMasked                         = 0, 3
)

type bmpFile struct {
	width, height, depth int
	topDown              bool
	rows                 []byte
	palette              [256][3]byte
	masks                [4]uint32 // red, green, blue, alpha
	alphaMayBePadding    bool
}

func readBMP(file []byte) (header, error) {
	if len(file) < bmpFileHeader+bmpCoreHeader {
		return header{}, io.ErrUnexpectedEOF
	}
	start, size := int64(littleEndian(file[10:14])), int64(littleEndian(file[14:18]))
	if !slices.Contains([]int64{bmpCoreHeader, bmpInfoHeader, 52, 56, 108, 124}, size) || start < bmpFileHeader+size {
		return header{}, errors.New("its header is not a BMP's")
	}
	if start > int64(len(file)) {
		return header{}, io.ErrUnexpectedEOF
	}
	f, info := &bmpFile{rows: file[start:]}, file[bmpFileHeader:start]
	compression, entrySize := uint32(bmpPlain), 3
	if size == bmpCoreHeader {
		f.width, f.height, f.depth = int(littleEndian(info[4:6])), int(littleEndian(info[6:8])), int(littleEndian(info[10:12]))
	} else {
		f.width, f.height = int(int32(littleEndian(info[4:8]))), int(int32(littleEndian(info[8:12])))
		f.depth, compression, entrySize = int(littleEndian(info[14:16])), littleEndian(info[16:20]), 4
		f.height, f.topDown = max(f.height, -f.height), f.height < 0
	}
	switch {
	case compression == bmpMasked && (f.depth == 16 || f.depth == 32):
		masks := info[bmpInfoHeader:]
		if len(masks) < 12 {
			return header{}, errors.New("its colour masks are missing")
		}
		f.masks = [4]uint32{littleEndian(masks[:4]), littleEndian(masks[4:8]), littleEndian(masks[8:12])}
		if size >= 56 {
			f.masks[3] = littleEndian(masks[12:16])
		}
	case compression != bmpPlain:
		return header{}, unsupported("compressed BMP")
	case f.depth == 1 || f.depth == 4 || f.depth == 8:
		for i := range min(len(info[size:])/entrySize, len(f.palette)) {
			entry := info[size:][i*entrySize:]
			f.palette[i] = [3]byte{entry[2], entry[1], entry[0]}
		}
	case f.depth == 16:
		f.masks = [4]uint32{0x7c00, 0x3e0, 0x1f}
	case f.depth == 24:
		f.masks = [4]uint32{0xff0000, 0xff00, 0xff}
	case f.depth == 32:
		f.masks, f.alphaMayBePadding = [4]uint32{0xff0000, 0xff00, 0xff, 0xff000000}, true
	default:
		return header{}, fmt.Errorf("it claims %d bits a pixel", f.depth)
	}
	return header{f.width, f.height, RGBA8.Size(), f.decode}, nil
}

func (f *bmpFile) decode() (Bitmap, error) {
	stride := (f.width*f.depth + 31) / 32 * 4
	if len(f.rows) < stride*f.height {
		return Bitmap{}, io.ErrUnexpectedEOF
	}
	pixels, anyAlpha := New(f.width, f.height, RGBA8), false
	for i := range f.height {
		y := f.height - 1 - i
		if f.topDown {
			y = i
		}
		from, to := f.rows[i*stride:], pixels.run(0, y, f.width)
		for x := range f.width {
			c := f.pixel(from, x)
			anyAlpha = anyAlpha || c[3] != 0
			copy(to[4*x:], c[:])
		}
	}
	if f.alphaMayBePadding && !anyAlpha {
		for i := 3; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i] = 255
		}
	}
	return pixels, nil
}

func (f *bmpFile) pixel(row []byte, x int) [4]byte {
	c, bit := [4]byte{3: 255}, x*f.depth
	if f.depth <= 8 {
		copy(c[:], f.palette[row[bit/8]<<(bit%8)>>(8-f.depth)][:])
		return c
	}
	raw := littleEndian(row[bit/8:][:f.depth/8])
	for i, mask := range f.masks {
		if mask != 0 {
			c[i] = widened(raw, mask)
		}
	}
	return c
}

// widened makes a byte of the bits under a mask, by repeating them.
func widened(raw, mask uint32) byte {
	top := raw & mask << bits.LeadingZeros32(mask)
	for width := bits.OnesCount32(mask); width < 8; width *= 2 {
		top |= top >> width
	}
	return byte(top >> 24)
}
