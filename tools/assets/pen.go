package main

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// A pen paints anti-aliased shapes on an image. It is a value: at, stretched and within return changed copies.
type pen struct {
	image      *image.RGBA
	a, b, c, d float64 // the linear part of the transform
	tx, ty     float64
	clip       *image.Alpha
	replace    bool
}

func newPen(w, h, scale float64) pen {
	bounds := image.Rect(0, 0, int(w*scale), int(h*scale))
	return pen{image: image.NewRGBA(bounds), a: scale, d: scale, tx: w * scale / 2, ty: h * scale / 2}
}

func (p pen) apply(x, y float64) (float64, float64) {
	return p.a*x + p.c*y + p.tx, p.b*x + p.d*y + p.ty
}

// at moves the origin to x, y, then scales and turns clockwise.
func (p pen) at(x, y, scale, degrees float64) pen {
	p.tx, p.ty = p.apply(x, y)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	sin, cos = sin*scale, cos*scale
	p.a, p.b, p.c, p.d = p.a*cos+p.c*sin, p.b*cos+p.d*sin, p.c*cos-p.a*sin, p.d*cos-p.b*sin
	return p
}

func (p pen) stretched(x, y float64) pen {
	p.a, p.b, p.c, p.d = p.a*x, p.b*x, p.c*y, p.d*y
	return p
}

// mirror paints something and its reflection in the vertical axis.
func (p pen) mirror(paint func(pen)) {
	paint(p)
	paint(p.stretched(-1, 1))
}

// around paints something n times, evenly turned about the origin.
func (p pen) around(n int, paint func(pen)) {
	for i := range n {
		paint(p.at(0, 0, 1, 360*float64(i)/float64(n)))
	}
}

// each paints something at every one of some points, written as in a path.
func (p pen) each(points string, paint func(pen)) {
	for _, at := range path("M" + points)[0] {
		paint(p.at(at.x, at.y, 1, 0))
	}
}

// row paints something n times, a step apart and centred on the origin.
func (p pen) row(n int, step float64, paint func(pen)) {
	for i := range n {
		paint(p.at((float64(i)-float64(n-1)/2)*step, 0, 1, 0))
	}
}

// fan paints something n times, turned some degrees apart about the origin.
func (p pen) fan(n int, degrees float64, paint func(p pen, i int)) {
	for i := range n {
		paint(p.at(0, 0, 1, (float64(i)-float64(n-1)/2)*degrees), i)
	}
}

// within keeps later paint inside a shape.
func (p pen) within(s shape) pen {
	p.clip = p.coverage(s)
	return p
}

// replacing makes paint take the place of what is under it, so that a clear colour cuts a hole.
func (p pen) replacing() pen {
	p.replace = true
	return p
}

func (p pen) coverage(s shape) *image.Alpha {
	var bounds image.Rectangle
	for _, line := range s {
		for _, pt := range line {
			x, y := p.apply(pt.x, pt.y)
			bounds = bounds.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	raster := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	raster.DrawOp = draw.Src
	for _, line := range s {
		to := raster.MoveTo
		for _, pt := range line {
			x, y := p.apply(pt.x, pt.y)
			to(float32(x)-float32(bounds.Min.X), float32(y)-float32(bounds.Min.Y))
			to = raster.LineTo
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(bounds)
	raster.Draw(mask, bounds, image.Opaque, image.Point{})
	if p.clip != nil {
		for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
			for x := bounds.Min.X; x < bounds.Max.X; x++ {
				i := mask.PixOffset(x, y)
				mask.Pix[i] = uint8(int(mask.Pix[i]) * int(p.clip.AlphaAt(x, y).A) / 255)
			}
		}
	}
	return mask
}

// shade fills a shape with a colour that depends on the position.
func (p pen) shade(s shape, colourAt func(x, y float64) colour) {
	mask := p.coverage(s)
	area, det := mask.Rect.Intersect(p.image.Rect), p.a*p.d-p.b*p.c
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cover := float64(mask.AlphaAt(x, y).A) / 255
			if cover == 0 {
				continue
			}
			dx, dy := float64(x)+0.5-p.tx, float64(y)+0.5-p.ty
			c := colourAt((p.d*dx-p.c*dy)/det, (p.a*dy-p.b*dx)/det)
			kept := 1 - cover*c.a
			if p.replace {
				kept = 1 - cover
			}
			pixel := p.image.Pix[p.image.PixOffset(x, y):]
			for i, channel := range [4]float64{c.r, c.g, c.b, 1} {
				pixel[i] = uint8(float64(pixel[i])*kept + 255*channel*c.a*cover + 0.5)
			}
		}
	}
}

func (p pen) paint(c colour, s shape) { p.shade(s, func(_, _ float64) colour { return c }) }

func (p pen) stroke(c colour, width float64, s shape) { p.paint(c, s.outline(width)) }

func (p pen) fill(c colour, text string) { p.paint(c, path(text)) }

func (p pen) line(c colour, width float64, text string) { p.stroke(c, width, path(text)) }

func (p pen) disc(c colour, x, y, radius float64) { p.paint(c, circle(x, y, radius)) }

func (p pen) oval(c colour, x, y, rx, ry float64) { p.paint(c, arc(x, y, rx, ry, 0, 360)) }

func (p pen) ring(c colour, width, x, y, radius float64) { p.stroke(c, width, circle(x, y, radius)) }

func (p pen) box(c colour, x, y, w, h, radius float64) { p.paint(c, rounded(x, y, w, h, radius)) }

func (p pen) twinkle(c colour, x, y, radius float64) { p.paint(c, star(x, y, radius, radius*0.28, 4)) }

func (p pen) dots(c colour, radius float64, points string) {
	p.each(points, func(p pen) { p.disc(c, 0, 0, radius) })
}

func (p pen) twinkles(c colour, radius float64, points string) {
	p.each(points, func(p pen) { p.twinkle(c, 0, 0, radius) })
}

func (p pen) star(c colour, x, y, radius float64) { p.paint(c, star(x, y, radius, radius*0.44, 5)) }

// glow is a halo of three faint discs.
func (p pen) glow(c colour, x, y, radius float64) {
	for _, part := range []float64{1, 0.78, 0.56} {
		p.disc(c.alpha(0.16), x, y, radius*part)
	}
}
