package love

import (
	"image"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/bitmap"
)

var (
	imageDataFormats = enum[bitmap.Format]{"ImageData pixel format", []string{
		"rgba8", "r8", "rg8", "r16", "rg16", "rgba16", "r16f", "rg16f", "rgba16f", "r32f", "rg32f", "rgba32f",
		"rgba4", "rgb5a1", "rgb565", "rgb10a2", "rg11b10f",
	}}
	imageEncodings = choice{"encoded image format", "png", "tga"}
)

// imageData is pixels in memory. Bitmap.NRGBA and bitmap.Of convert to and from what gfx takes.
type imageData struct{ bitmap.Bitmap }

func (h *Host) newImageData(width, height int, format bitmap.Format) imageData {
	h.state.Allocate(width * height * format.Size())
	return imageData{bitmap.New(width, height, format)}
}

func (imageData) types() []string { return []string{"ImageData", "Data"} }

func (imageData) methods(h *Host) functions {
	width := func(L *lua.LState) int { return pushNumbers(L, checkImageData(L).Width) }
	height := func(L *lua.LState) int { return pushNumbers(L, checkImageData(L).Height) }
	return merged(blob{}.methods(h), functions{ // any Data's, for what they say of pointers
		"getWidth": width, "getHeight": height,
		"getDimensions": func(L *lua.LState) int { return width(L) + height(L) },
		"getFormat":     func(L *lua.LState) int { return push(L, imageDataFormats.name(checkImageData(L).Format)) },
		"getSize":       func(L *lua.LState) int { return pushNumbers(L, len(checkImageData(L).Pix)) },
		"getString":     h.imageDataGetString,
		"getPixel":      imageDataGetPixel,
		"setPixel":      imageDataSetPixel,
		"mapPixel":      h.imageDataMapPixel,
		"paste":         h.imageDataPaste,
		"encode":        h.imageDataEncode,
		"clone":         h.imageDataClone,
	})
}

func checkImageData(L *lua.LState) imageData { return checkObject[imageData](L, 1, "ImageData") }

func (h *Host) imageDataClone(L *lua.LState) int {
	data := checkImageData(L)
	clone := h.newImageData(data.Width, data.Height, data.Format)
	copy(clone.Pix, data.Pix)
	return push(L, h.wrap(clone))
}

func (h *Host) imageDataGetString(L *lua.LState) int {
	pixels := checkImageData(L).Pix
	h.state.Reserve(len(pixels))
	return pushString(L, string(pixels))
}

// checkPixel reads an ImageData and a place in it.
func checkPixel(L *lua.LState) (data imageData, x, y int) {
	data = checkImageData(L)
	across, down := checkNumber(L, 2), checkNumber(L, 3)
	if inside := across >= 0 && down >= 0 && across < float64(data.Width) && down < float64(data.Height); !inside {
		L.RaiseError("pixel (%v, %v) is out of range for an image of %dx%d", across, down, data.Width, data.Height)
	}
	return data, int(across), int(down)
}

func imageDataGetPixel(L *lua.LState) int {
	data, x, y := checkPixel(L)
	c := data.At(x, y)
	return pushNumbers(L, c[:]...)
}

func imageDataSetPixel(L *lua.LState) int {
	data, x, y := checkPixel(L)
	spread(L, 4)
	data.Set(x, y, bitmap.Color{checkNumber(L, 4), checkNumber(L, 5), checkNumber(L, 6), optNumber(L, 7, 1)})
	return 0
}

// checkArea reads x, y, width and height, which are those of all the pixels where left out.
func (data imageData) checkArea(L *lua.LState, n int) image.Rectangle {
	corner := image.Pt(optInt(L, n, 0), optInt(L, n+1, 0))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(optInt(L, n+2, data.Width), optInt(L, n+3, data.Height)))}
}

func (h *Host) imageDataMapPixel(L *lua.LState) int {
	data, mapping := checkImageData(L), L.CheckFunction(2)
	area := data.checkArea(L, 3)
	if area.Empty() {
		return 0
	}
	if !area.In(data.Bounds()) {
		L.RaiseError("Invalid rectangle dimensions.")
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		h.state.Spend(area.Dx()) // the function may be a Go one, which takes no steps
		for x := area.Min.X; x < area.Max.X; x++ {
			c := data.At(x, y)
			L.SetTop(0)
			L.Push(mapping)
			L.Call(pushNumbers(L, x, y)+pushNumbers(L, c[:]...), len(c))
			data.Set(x, y, mappedColor(L, data.Format))
		}
	}
	return 0
}

// mappedColor reads what mapPixel's function returned. Alpha, and what the format lacks, may be left out.
func mappedColor(L *lua.LState, format bitmap.Format) bitmap.Color {
	c := bitmap.Color{3: 1}
	for i := range format.Channels() {
		if number, ok := toNumber(L.Get(i + 1)); ok {
			c[i] = number
		} else if i < 3 || !absent(L, i+1) {
			L.RaiseError("the function given to mapPixel must return r, g, b and perhaps a; its %c is %s", "rgba"[i], L.Get(i+1).Type())
		}
	}
	return c
}

// imageDataPaste implements paste(source, x, y, source's x, y, width, height).
func (h *Host) imageDataPaste(L *lua.LState) int {
	data, source := checkImageData(L), checkObject[imageData](L, 2, "ImageData")
	corner, area := image.Pt(checkInt(L, 3), checkInt(L, 4)), source.checkArea(L, 5)
	h.state.Spend(data.Paste(source.Bitmap, area, corner))
	return 0
}

// imageDataEncode implements encode(format, name), which also saves the file if it has a name.
func (h *Host) imageDataEncode(L *lua.LState) int {
	data := checkImageData(L)
	encode := data.PNG
	if imageEncodings.check(L, 2) {
		encode = data.TGA
	}
	h.state.Allocate(2 * len(data.Pix)) // as encoded, and as a string
	file, err := encode()
	must(L, err)
	name := "Image." + checkString(L, 2)
	if !absent(L, 3) {
		name = checkString(L, 3)
		must(L, h.writeFile(name, file, false))
	}
	return push(L, h.wrap(blob{kind: "FileData", name: name, content: string(file)}))
}
