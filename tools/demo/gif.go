package main

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"
)

// unchanged is the index of the transparent colour, through which the frame before shows.
const unchanged = 255

type shade [3]uint8

func shadeAt(frame *image.RGBA, pixel int) shade { return shade(frame.Pix[4*pixel:]) }

// encodeGIF writes a loop with one palette and no dithering, in which a frame holds only what changed.
func encodeGIF(w io.Writer, frames []*image.RGBA, delay int) error {
	palette, bounds := paletteOf(frames), frames[0].Rect
	indices := map[shade]uint8{}
	animation := gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}}
	shown := slices.Repeat([]uint8{unchanged}, bounds.Dx()*bounds.Dy())
	for n, frame := range frames {
		next, changed := image.NewPaletted(bounds, palette), image.Rectangle{}
		for i := range next.Pix {
			next.Pix[i] = unchanged
			s := shadeAt(frame, i)
			if n > 0 && s == shadeAt(frames[n-1], i) {
				continue
			}
			index, known := indices[s]
			if !known {
				index = uint8(palette[:unchanged].Index(color.RGBA{s[0], s[1], s[2], 255}))
				indices[s] = index
			}
			if x, y := i%bounds.Dx(), i/bounds.Dx(); index != shown[i] {
				next.Pix[i], shown[i], changed = index, index, changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if changed.Empty() {
			animation.Delay[len(animation.Delay)-1] += delay
			continue
		}
		animation.Image = append(animation.Image, next.SubImage(changed).(*image.Paletted))
		animation.Delay, animation.Disposal = append(animation.Delay, delay), append(animation.Disposal, gif.DisposalNone)
	}
	return gif.EncodeAll(w, &animation)
}

// box is some of the shades, with their weighted mean and the channel along which they stray from it most.
type box struct {
	shades  []shade
	mean    [3]float64
	channel int
	spread  float64
}

func newBox(shades []shade, weights map[shade]float64) box {
	b, total := box{shades: shades}, 0.0
	var sums, squares [3]float64
	for _, s := range shades {
		weight := math.Sqrt(weights[s]) // so that a small bright thing counts beside a wide dull one
		total += weight
		for c, value := range s {
			sums[c] += weight * float64(value)
			squares[c] += weight * float64(value) * float64(value)
		}
	}
	for c := range b.mean {
		b.mean[c] = sums[c] / total
		if spread := squares[c] - sums[c]*b.mean[c]; spread > b.spread && len(shades) > 1 {
			b.channel, b.spread = c, spread
		}
	}
	return b
}

// paletteOf splits the widest box at its mean, until there is one for each colour.
func paletteOf(frames []*image.RGBA) color.Palette {
	const sampledEvery = 8
	weights := map[shade]float64{}
	for n := 0; n < len(frames); n += sampledEvery {
		for i := range len(frames[n].Pix) / 4 {
			weights[shadeAt(frames[n], i)]++
		}
	}
	shades := slices.SortedFunc(maps.Keys(weights), func(a, b shade) int { return slices.Compare(a[:], b[:]) })
	boxes := []box{newBox(shades, weights)}
	for len(boxes) < unchanged && boxes[0].spread > 0 {
		widest := boxes[0]
		var halves [2][]shade
		for _, s := range widest.shades {
			if float64(s[widest.channel]) <= widest.mean[widest.channel] {
				halves[0] = append(halves[0], s)
			} else {
				halves[1] = append(halves[1], s)
			}
		}
		boxes = append(boxes[1:], newBox(halves[0], weights), newBox(halves[1], weights))
		slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
	}
	palette := make(color.Palette, unchanged, unchanged+1)
	for i := range palette {
		mean := boxes[i%len(boxes)].mean
		palette[i] = color.RGBA{uint8(mean[0] + 0.5), uint8(mean[1] + 0.5), uint8(mean[2] + 0.5), 255}
	}
	return append(palette, color.Transparent)
}
