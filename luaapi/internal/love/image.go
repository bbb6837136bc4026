package love

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const pixelBytes = 4

// imageData is pixels in memory. Its bounds start at (0, 0).
type imageData struct{ *image.NRGBA }

func (h *Host) imageModule() functions { return functions{"newImageData": h.imageNewImageData} }

func (imageData) types() []string { return []string{"ImageData", "Data"} }

func (imageData) methods(h *Host) functions {
	width := func(L *lua.LState) int { return pushNumbers(L, checkImageData(L).Rect.Dx()) }
	height := func(L *lua.LState) int { return pushNumbers(L, checkImageData(L).Rect.Dy()) }
	return functions{
		"getWidth": width, "getHeight": height,
		"getDimensions": func(L *lua.LState) int { return width(L) + height(L) },
		"getFormat":     constant(lua.LString("rgba8")),
		"getSize":       func(L *lua.LState) int { return pushNumbers(L, len(checkImageData(L).Pix)) },
		"getString":     h.imageDataGetString,
		"getPixel":      func(L *lua.LState) int { return pushPixel(L, checkPixel(L)) },
		"setPixel":      func(L *lua.LState) int { readPixel(L, 4, checkPixel(L)); return 0 },
		"mapPixel":      h.imageDataMapPixel,
		"clone":         h.imageDataClone,
	}
}

func checkImageData(L *lua.LState) imageData { return checkObject[imageData](L, 1, "ImageData") }

// imageNewImageData implements newImageData(file) and newImageData(width, height, format, bytes).
func (h *Host) imageNewImageData(L *lua.LState) int {
	if isFile(L, 1) && absent(L, 2) {
		return push(L, h.wrap(decodeArgument(L, h, 1, h.decodeImage)))
	}
	width, height := checkInt(L, 1), checkInt(L, 2)
	must(L, gfx.CheckSize(width, height))
	if format := L.OptString(3, "rgba8"); format != "rgba8" {
		L.ArgError(3, fmt.Sprintf("the pixel format %q is not supported; only \"rgba8\" is", format))
	}
	h.state.Allocate(pixelBytes * width * height)
	data := imageData{image.NewNRGBA(image.Rect(0, 0, width, height))}
	if !absent(L, 4) {
		content := checkString(L, 4)
		if len(content) != len(data.Pix) {
			L.ArgError(4, fmt.Sprintf("got %d bytes, want %d", len(content), len(data.Pix)))
		}
		copy(data.Pix, content)
	}
	return push(L, h.wrap(data))
}

func (h *Host) decodeImage(file []byte) (imageData, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, image.ErrFormat) {
		return imageData{}, errors.New("not a PNG or JPEG image")
	}
	if err == nil {
		err = gfx.CheckSize(config.Width, config.Height)
	}
	if err != nil {
		return imageData{}, err
	}
	h.state.Allocate(2 * pixelBytes * config.Width * config.Height) // as decoded, and as converted
	decoded, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return imageData{}, fmt.Errorf("the image is damaged (%w)", err)
	}
	return imageData{gfx.Straight(decoded)}, nil
}

func (h *Host) imageDataClone(L *lua.LState) int {
	clone := *checkImageData(L).NRGBA
	h.state.Allocate(len(clone.Pix))
	clone.Pix = bytes.Clone(clone.Pix)
	return push(L, h.wrap(imageData{&clone}))
}

func (h *Host) imageDataGetString(L *lua.LState) int {
	pixels := checkImageData(L).Pix
	h.state.Reserve(len(pixels))
	return pushString(L, string(pixels))
}

// checkPixel reads an ImageData, x and y, and returns that pixel's bytes.
func checkPixel(L *lua.LState) []byte {
	data, x, y := checkImageData(L), checkNumber(L, 2), checkNumber(L, 3)
	if !(x >= 0 && y >= 0 && image.Pt(whole(x), whole(y)).In(data.Rect)) {
		L.RaiseError("pixel (%v, %v) is out of range for an image of %dx%d", x, y, data.Rect.Dx(), data.Rect.Dy())
	}
	return data.Pix[data.PixOffset(int(x), int(y)):][:4]
}

func pushPixel(L *lua.LState, pixel []byte) int {
	return pushNumbers(L, float64(pixel[0])/255, float64(pixel[1])/255, float64(pixel[2])/255, float64(pixel[3])/255)
}

func readPixel(L *lua.LState, n int, pixel []byte) {
	c := checkColor(L, n).Clamped()
	pixel[0], pixel[1], pixel[2], pixel[3] = toByte(c.R), toByte(c.G), toByte(c.B), toByte(c.A)
}

func toByte(unit float32) uint8 { return uint8(unit*255 + 0.5) }

func (h *Host) imageDataMapPixel(L *lua.LState) int {
	data, mapping := checkImageData(L), L.CheckFunction(2)
	corner := image.Pt(optInt(L, 3, 0), optInt(L, 4, 0))
	area := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(optInt(L, 5, data.Rect.Dx()), optInt(L, 6, data.Rect.Dy())))}
	if !area.In(data.Rect) {
		L.RaiseError("Invalid rectangle dimensions.")
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		h.state.Spend(area.Dx()) // the function may be a Go one, which takes no steps
		for x := area.Min.X; x < area.Max.X; x++ {
			pixel := data.Pix[data.PixOffset(x, y):][:4]
			L.SetTop(0)
			L.Push(mapping)
			L.Call(pushNumbers(L, x, y)+pushPixel(L, pixel), 4)
			if absent(L, 3) {
				L.RaiseError("the function given to mapPixel must return r, g, b and perhaps a")
			}
			readPixel(L, 1, pixel)
		}
	}
	return 0
}
