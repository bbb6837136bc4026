package love

import (
	"fmt"
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/bitmap"
	"hotdeck/engine/gfx"
)

// pixelBytes is the size of a pixel in a texture, or in an ImageData of the usual format.
const pixelBytes = 4

func (h *Host) imageModule() functions {
	return functions{"newImageData": h.imageNewImageData, "newCubeFaces": h.imageNewCubeFaces, "isCompressed": h.imageIsCompressed}
}

// imageNewImageData implements newImageData(file or Data) and newImageData(width, height, format, bytes).
func (h *Host) imageNewImageData(L *lua.LState) int {
	if _, isWidth := toNumber(L.Get(1)); !isWidth {
		return push(L, h.wrap(decodeFileOrData(L, h, 1, h.decodeOwnImage)))
	}
	width, height := checkInt(L, 1), checkInt(L, 2)
	must(L, gfx.CheckSize(width, height))
	data := h.newImageData(width, height, imageDataFormats.opt(L, 3, bitmap.RGBA8))
	if !absent(L, 4) {
		content := h.checkBytes(L, 4)
		if len(content) != len(data.Pix) {
			L.ArgError(4, fmt.Sprintf("got %d bytes, want %d", len(content), len(data.Pix)))
		}
		copy(data.Pix, content)
	}
	return push(L, h.wrap(data))
}

// decodeFileOrData is decodeArgument for a function that also takes a Data with no name.
func decodeFileOrData[T any](L *lua.LState, h *Host, n int, decode func([]byte) (T, error)) T {
	if isFile(L, n) {
		return decodeArgument(L, h, n, decode)
	}
	data := checkObject[blob](L, n, "filename, File or Data")
	return decodeContent(L, h, "the "+data.kind, []byte(data.content), decode)
}

func (h *Host) decodeImage(file []byte) (imageData, error) {
	pixels, err := bitmap.Decode(file, func(width, height, bytesPerPixel int) error {
		err := gfx.CheckSize(width, height)
		if err == nil {
			h.state.Allocate(width * height * bytesPerPixel)
		}
		return err
	})
	return imageData{pixels}, err
}

func (h *Host) imageIsCompressed(L *lua.LState) int {
	return pushBool(L, decodeFileOrData(L, h, 1, func(file []byte) (bool, error) { return bitmap.IsCompressed(file), nil }))
}

// cubeLayouts are the grids that a cube map may be drawn in, with the cells of +x, -x, +y, -y, +z and -z.
var cubeLayouts = []struct {
	grid  image.Point
	cells [6]image.Point
}{
	{image.Pt(3, 4), [6]image.Point{{1, 1}, {1, 3}, {1, 0}, {1, 2}, {0, 1}, {2, 1}}},
	{image.Pt(4, 3), [6]image.Point{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}},
	{image.Pt(1, 6), [6]image.Point{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}},
	{image.Pt(6, 1), [6]image.Point{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}},
}

func (h *Host) imageNewCubeFaces(L *lua.LState) int {
	sheet := checkImageData(L)
	for _, layout := range cubeLayouts {
		if side := sheet.Width / layout.grid.X; layout.grid.Mul(side) == sheet.Bounds().Max {
			for _, cell := range layout.cells {
				face := h.newImageData(side, side, sheet.Format)
				face.Paste(sheet.Bitmap, face.Bounds().Add(cell.Mul(side)), image.Point{})
				L.Push(h.wrap(face))
			}
			return len(layout.cells)
		}
	}
	L.RaiseError("an image of %dx%d is not a cube map, whose squares lie in a grid of 3x4, 4x3, 1x6 or 6x1", sheet.Width, sheet.Height)
	return 0
}
