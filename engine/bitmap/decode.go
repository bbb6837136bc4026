package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"io"
)

// header is what a file says of itself, and the way to the rest of it.
type header struct {
	width, height int
	bytesPerPixel int // the most that decoding holds at once
	decode        func() (Bitmap, error)
}

// unsupported is a sound file of a kind that cannot be read.
type unsupported string

func (u unsupported) Error() string {
	return string(u) + " images are not supported; save it as a PNG"
}

// foreign lists the files that are known only to be refused by name.
var foreign = []struct {
	magic, name string
	compressed  bool // for a GPU
}{
	{"DDS ", "DDS", true}, {"\xabKTX 11", "KTX", true}, {"PKM ", "PKM", true}, {"PVR\x03", "PVR", true},
	{"\x13\xab\xa1\x5c", "ASTC", true}, {"\x76\x2f\x31\x01", "EXR", false}, {"#?RADIANCE", "HDR", false},
	{"#?RGBE", "HDR", false}, {"GIF8", "GIF", false}, {"8BPS", "Photoshop", false},
}

func startsWith(file []byte, magic string) bool {
	return bytes.HasPrefix(file, []byte(magic))
}

// IsCompressed reports whether a file starts as one that holds a GPU's compressed texture does.
func IsCompressed(file []byte) bool {
	for _, kind := range foreign {
		if kind.compressed && startsWith(file, kind.magic) {
			return true
		}
	}
	return false
}

// Decode reads a PNG, JPEG, BMP or TGA file, telling which by its content. A PNG of 16 bits gives
// RGBA16, and all else RGBA8. Once the header is read, and before any pixels are allocated, admit
// may refuse the image; it is told the most memory that decoding can take for a pixel.
func Decode(file []byte, admit func(width, height, bytesPerPixel int) error) (Bitmap, error) {
	read, err := readerFor(file)
	if err != nil {
		return Bitmap{}, err
	}
	h, err := read(file)
	if err != nil {
		return Bitmap{}, damaged(err)
	}
	if err := admit(h.width, h.height, h.bytesPerPixel); err != nil {
		return Bitmap{}, err
	}
	pixels, err := h.decode()
	if err != nil {
		return Bitmap{}, damaged(err)
	}
	return pixels, nil
}

func readerFor(file []byte) (func([]byte) (header, error), error) {
	switch {
	case startsWith(file, "\x89PNG"):
		return readPNG, nil
	case startsWith(file, "\xff\xd8"):
		return readJPEG, nil
	case startsWith(file, "BM"):
		return readBMP, nil
	case isTGA(file):
		return readTGA, nil
	}
	for _, kind := range foreign {
		if startsWith(file, kind.magic) {
			return nil, unsupported(kind.name)
		}
	}
	return nil, errors.New("not a PNG or JPEG image, nor a BMP or TGA")
}

func damaged(err error) error {
	if _, ok := errors.AsType[unsupported](err); ok {
		return err
	}
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return errors.New("the image is damaged (it ends too soon)")
	}
	return fmt.Errorf("the image is damaged (%w)", err)
}

// littleEndian reads a number of up to four bytes.
func littleEndian(digits []byte) (n uint32) {
	for i, b := range digits {
		n |= uint32(b) << (8 * i)
	}
	return n
}
