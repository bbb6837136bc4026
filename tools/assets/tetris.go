package main

import (
	"image"
	"math"
)

func addTetris(files map[string][]byte) error {
	addSounds(files, tetrisSounds)
	files["sounds/tune.wav"] = wav8(tetrisTune())
	return addPictures(files, gallery{"cells": tetrisCells(), "glow": tetrisGlow(), "icon": tetrisIcon()})
}

// A cell is painted in the middle of a larger tile, so that its neighbours do not bleed into it when it is drawn small.
const tetrisCell, tetrisTile = 96, 128

// tetrisCells is a row of grey tiles for the window to tint, in the order of view/cells.lua.
func tetrisCells() image.Image {
	tiles := []func(pen){
		func(p pen) { paintCellBody(p, white) },
		paintCellShine,
		func(p pen) { // the ghost
			p.box(white.alpha(0.14), 0, 0, 86, 86, 10)
			p.stroke(white.alpha(0.8), 6, rounded(0, 0, 84, 84, 10))
		},
		func(p pen) { p.box(white, 0, 0, 94, 94, 10) }, // a flash
		func(p pen) { // a trail, which fades upwards
			p.shade(rounded(0, 0, tetrisCell, tetrisCell, 0), func(_, y float64) colour {
				depth := y/tetrisCell + 0.5
				return white.alpha(depth * depth)
			})
		},
	}
	p := newPen(float64(len(tiles)*tetrisTile), tetrisTile, 1)
	for i, paint := range tiles {
		paint(p.at((float64(i)-float64(len(tiles)-1)/2)*tetrisTile, 0, 1, 0))
	}
	return p.image
}

func paintCellBody(p pen, tint colour) {
	lit := func(top, bottom float64) func(x, y float64) colour {
		return func(x, y float64) colour {
			light := top + (bottom-top)*clamp((y+0.3*x)/tetrisCell+0.5)
			return colour{tint.r * light, tint.g * light, tint.b * light, 1}
		}
	}
	p.shade(rounded(0, 0, 93, 93, 11), lit(1, 0.55))
	p.shade(rounded(0, 0, 69, 69, 7), lit(0.8, 0.97))
}

// paintCellShine goes over the body untinted, as no tint can make a highlight paler than itself.
func paintCellShine(p pen) {
	p.shade(rounded(0, 0, 87, 87, 9).outline(5), func(x, y float64) colour { return white.alpha(0.12 - (y+0.5*x)/130) })
	p.within(rounded(0, 0, 69, 69, 7)).fill(white.alpha(0.13), "M-40,-40 L40,-40 40,-18 Q-10,-14 -40,14")
}

func tetrisGlow() image.Image {
	const size = 128
	glow := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		distance := math.Hypot(float64(i%size)+0.5-size/2, float64(i/size)+0.5-size/2) / (size / 2)
		copy(glow.Pix[4*i:], []uint8{255, 255, 255, uint8(255 * math.Pow(clamp(1-distance*distance), 3))})
	}
	return glow
}

func tetrisIcon() image.Image {
	p := newPen(320, 320, 0.2)
	p.box(ink, 0, 0, 320, 320, 50)
	p.each("-96,48 0,48 96,48 0,-48", func(p pen) {
		paintCellBody(p, violet)
		paintCellShine(p)
	})
	return p.image
}
