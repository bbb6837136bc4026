package bitmap

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
)

func readPNG(file []byte) (header, error) {
	config, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return header{}, err
	}
	const depthOffset = 24
	format := RGBA8
	if file[depthOffset] == 16 {
		format = RGBA16
	}
	return header{config.Width, config.Height, 2 * format.Size(), func() (Bitmap, error) {
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			return Bitmap{}, err
		}
		return fromImage(decoded), nil
	}}, nil
}

// fromImage takes over what a decoder gave. It never passes through premultiplied alpha, which would
// lose the colour of transparent pixels; the decoders use such types only for opaque images.
func fromImage(decoded image.Image) Bitmap {
	bounds := decoded.Bounds()
	deep := func(bigEndian []byte) Bitmap {
		swapBytes(bigEndian)
		return Bitmap{RGBA16, bounds.Dx(), bounds.Dy(), bigEndian}
	}
	switch source := decoded.(type) {
	case *image.NRGBA:
		return Of(source)
	case *image.NRGBA64:
		return deep(source.Pix)
	case *image.RGBA64:
		return deep(source.Pix)
	case *image.Gray16:
		opaque := image.NewRGBA64(bounds)
		draw.Draw(opaque, bounds, source, image.Point{}, draw.Src)
		return deep(opaque.Pix)
	case *image.Paletted:
		var palette [256][4]byte
		for i, entry := range source.Palette {
			c := color.NRGBAModel.Convert(entry).(color.NRGBA)
			palette[i] = [4]byte{c.R, c.G, c.B, c.A}
		}
		pixels := New(bounds.Dx(), bounds.Dy(), RGBA8)
		for i, index := range source.Pix {
			copy(pixels.Pix[4*i:], palette[index][:])
		}
		return pixels
	}
	opaque := image.NewRGBA(bounds)
	draw.Draw(opaque, bounds, decoded, image.Point{}, draw.Src)
	return Of((*image.NRGBA)(opaque))
}

func swapBytes(pairs []byte) {
	for i := 0; i+1 < len(pairs); i += 2 {
		pairs[i], pairs[i+1] = pairs[i+1], pairs[i]
	}
}

// PNG encodes a bitmap that is RGBA8 or RGBA16.
func (b Bitmap) PNG() ([]byte, error) {
	var source image.Image
	switch b.Format {
	case RGBA8:
		source = b.NRGBA()
	case RGBA16:
		deep := &image.NRGBA64{Pix: bytes.Clone(b.Pix), Stride: 8 * b.Width, Rect: b.Bounds()}
		swapBytes(deep.Pix)
		source = deep
	default:
		return nil, errors.New("only rgba8 and rgba16 pixels can be encoded as a PNG")
	}
	var file bytes.Buffer
	err := png.Encode(&file, source)
	return file.Bytes(), err
}
