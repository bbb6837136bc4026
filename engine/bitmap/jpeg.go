package bitmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
)

// maxScans bounds the work, since a scan of a few bytes can pass over every pixel. Encoders write about ten.
const maxScans = 256

const startOfScan, progressiveFrame = "\xff\xda\x00", "\xff\xc2\x00"

func readJPEG(file []byte) (header, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return header{}, jpegError(err)
	}
	if bytes.Count(file, []byte(startOfScan)) > maxScans {
		return header{}, fmt.Errorf("it has over %d scans", maxScans)
	}
	bytesPerPixel := 3 * RGBA8.Size() // the planes, CMYK and the result
	if bytes.Contains(file, []byte(progressiveFrame)) {
		bytesPerPixel += 4 * 4 // every coefficient is kept to the end
	}
	return header{config.Width, config.Height, bytesPerPixel, func() (Bitmap, error) {
		decoded, err := jpeg.Decode(bytes.NewReader(file))
		if err != nil {
			return Bitmap{}, jpegError(err)
		}
		if planes, ok := decoded.(*image.YCbCr); ok {
			if step, ok := halvedChroma[planes.SubsampleRatio]; ok {
				return smoothed(planes, step), nil
			}
		}
		return fromImage(decoded), nil
	}}, nil
}

func jpegError(err error) error {
	if feature, ok := errors.AsType[jpeg.UnsupportedError](err); ok {
		return unsupported("such JPEG (" + string(feature) + ")")
	}
	return err
}

// halvedChroma gives the pixels that share one sample of colour, where LÖVE blends between samples.
var halvedChroma = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio420: {2, 2},
}

// smoothed converts to RGB with the colour interpolated. Package image repeats it, which leaves blocks at edges.
func smoothed(planes *image.YCbCr, step image.Point) Bitmap {
	pixels := New(planes.Rect.Dx(), planes.Rect.Dy(), RGBA8)
	for y := range pixels.Height {
		nearY, farY := neighbours(y, step.Y, pixels.Height)
		near, far, row := nearY*planes.CStride, farY*planes.CStride, pixels.run(0, y, pixels.Width)
		for x, luma := range planes.Y[y*planes.YStride:][:pixels.Width] {
			nearX, farX := neighbours(x, step.X, pixels.Width)
			blend := func(c []byte) byte {
				return byte((9*int(c[near+nearX]) + 3*int(c[near+farX]) + 3*int(c[far+nearX]) + int(c[far+farX]) + 8) / 16)
			}
			r, g, b := color.YCbCrToRGB(luma, blend(planes.Cb), blend(planes.Cr))
			*(*[4]byte)(row[4*x:]) = [4]byte{r, g, b, 255}
		}
	}
	return pixels
}

// neighbours finds the two samples on either side of pixel i, of so many, when there is one to a step.
func neighbours(i, step, pixels int) (near, far int) {
	if step == 1 {
		return i, i
	}
	return i / 2, min(max(i/2+i%2*2-1, 0), (pixels-1)/2)
}
