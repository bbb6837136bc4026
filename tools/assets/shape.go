package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const curveSteps = 20

type point struct{ x, y float64 }

// A shape is a set of polylines. One that ends where it began is closed.
type shape [][]point

func polar(radius, degrees float64) (x, y float64) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return radius * sin, -radius * cos // clockwise from twelve o'clock
}

// extend adds a line or a Bézier curve, of any degree, to the last polyline.
func (s shape) extend(controls []point) {
	line := &s[len(s)-1]
	if len(controls) == 1 {
		*line = append(*line, controls[0])
		return
	}
	start := (*line)[len(*line)-1]
	for step := 1; step <= curveSteps; step++ {
		t, hull := float64(step)/curveSteps, append([]point{start}, controls...)
		for n := len(hull) - 1; n > 0; n-- {
			for i := range n {
				hull[i] = point{hull[i].x + (hull[i+1].x-hull[i].x)*t, hull[i].y + (hull[i+1].y-hull[i].y)*t}
			}
		}
		*line = append(*line, hull[0])
	}
}

// path reads SVG's M, L, Q, C and Z commands, with points written "x,y". The paths are constants, so a slip panics.
func path(text string) shape {
	var s shape
	var pending []point
	var command byte
	for _, word := range strings.Fields(text) {
		if word == "Z" {
			s.extend(s[len(s)-1][:1])
			continue
		}
		if word[0] >= 'A' {
			command, word = word[0], word[1:]
		}
		left, right, _ := strings.Cut(word, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			panic(fmt.Sprintf("bad point %q in path %q", word, text))
		}
		pending = append(pending, point{x, y})
		switch {
		case command == 'M':
			s, pending, command = append(s, pending), nil, 'L'
		case len(pending) == strings.IndexByte("LQC", command)+1:
			s.extend(pending)
			pending = nil
		}
	}
	return s
}

func arc(x, y, rx, ry, from, to float64) shape {
	steps := int(math.Abs(to-from)/360*(24+2*math.Max(rx, ry))) + 4
	line := make([]point, steps+1)
	for i := range line {
		dx, dy := polar(1, from+(to-from)*float64(i)/float64(steps))
		line[i] = point{x + dx*rx, y + dy*ry}
	}
	return shape{line}
}

func circle(x, y, radius float64) shape { return arc(x, y, radius, radius, 0, 360) }

// rounded is a rectangle centred on x, y.
func rounded(x, y, w, h, radius float64) shape {
	var line []point
	dx, dy := w/2-radius, h/2-radius
	for i, corner := range []point{{dx, -dy}, {dx, dy}, {-dx, dy}, {-dx, -dy}} {
		line = append(line, arc(x+corner.x, y+corner.y, radius, radius, float64(i)*90, float64(i+1)*90)[0]...)
	}
	return shape{append(line, line[0])}
}

// chamfered is a rectangle centred on 0, y, with its corners cut off.
func chamfered(y, w, h, cut float64) shape {
	l, r, t, b := -w/2, w/2, y-h/2, y+h/2
	return shape{{
		{l + cut, t}, {r - cut, t}, {r, t + cut}, {r, b - cut}, {r - cut, b}, {l + cut, b}, {l, b - cut}, {l, t + cut},
		{l + cut, t},
	}}
}

func star(x, y, outer, inner float64, points int) shape {
	var line []point
	for i := range 2*points + 1 {
		dx, dy := polar([]float64{outer, inner}[i%2], float64(i)*180/float64(points))
		line = append(line, point{x + dx, y + dy})
	}
	return shape{line}
}

// outline is the area within width/2 of the shape's lines. Its parts all wind one way, so they fill as their union.
func (s shape) outline(width float64) shape {
	var out shape
	for _, line := range s {
		for i, b := range line {
			out = append(out, circle(b.x, b.y, width/2)...)
			a := line[max(i-1, 0)]
			if length := math.Hypot(b.x-a.x, b.y-a.y); length > 0 {
				nx, ny := (b.y-a.y)/length*width/2, (a.x-b.x)/length*width/2
				out = append(out, []point{{a.x + nx, a.y + ny}, {b.x + nx, b.y + ny}, {b.x - nx, b.y - ny}, {a.x - nx, a.y - ny}})
			}
		}
	}
	return out
}

// lettering is a line of text with its baseline's middle at the origin.
func lettering(font *sfnt.Font, text string, size, spacing float64) shape {
	const em = 1000
	var s shape
	x, unit := 0.0, size/em/64
	for _, letter := range text {
		glyph, _ := font.GlyphIndex(nil, letter) // a missing letter shows as the font's own box
		segments, _ := font.LoadGlyph(nil, glyph, fixed.I(em), nil)
		for _, segment := range segments {
			var points []point
			for _, arg := range segment.Args[:max(1, int(segment.Op))] { // line, quad and cube are 1, 2 and 3
				points = append(points, point{x + float64(arg.X)*unit, float64(arg.Y) * unit})
			}
			if segment.Op == sfnt.SegmentOpMoveTo {
				s = append(s, points)
			} else {
				s.extend(points)
			}
		}
		advance, _ := font.GlyphAdvance(nil, glyph, fixed.I(em), 0)
		x += float64(advance)*unit + spacing
	}
	for _, line := range s {
		for i := range line {
			line[i].x -= (x - spacing) / 2
		}
	}
	return s
}
