package main

// The size of the picture on a joker, planet or tarot, in design pixels.
const posterW, posterH = 90, 108

// A poster is a figure on a sunburst.
type poster struct {
	ground colour
	figure func(pen)
}

func sunburst(p pen, ground colour) {
	p.box(ground, 0, 0, posterW, posterH, 0)
	p.around(14, func(p pen) { p.fill(white.alpha(0.09), "M0,0 L-9,-80 9,-80") })
	p.disc(white.alpha(0.1), 0, 0, 37)
}

func (g gallery) addPosters(folder string, posters map[string]poster) {
	for key, poster := range posters {
		g.add(folder+"/"+key, posterW, posterH, func(p pen) {
			sunburst(p, poster.ground)
			figure := newPen(posterW, posterH, 2)
			poster.figure(figure)
			p.shade(rounded(0, 0, posterW, posterH, 0), func(x, y float64) colour { // the figure's shadow
				px, py := figure.apply(x-2, y-2.5)
				return ink.alpha(0.3 * float64(figure.image.RGBAAt(int(px), int(py)).A) / 255)
			})
			poster.figure(p)
		})
	}
}

// The motifs below are about 20 across, unless they say otherwise.

func flame(p pen, outer, inner colour) {
	p.fill(outer, "M1,-13 C2,-6 8,-3 8,4 C8,13 -8,13 -8,4 C-8,0 -6,-2 -5,-5 L-3,-2 C-3,-7 -2,-10 1,-13")
	p.fill(inner, "M0,-1 C2,2 4,3 4,6 C4,11 -4,11 -4,6 C-4,3 -1,2 0,-1")
}

func dollar(p pen, c colour) {
	p.line(c, 1.7, "M3.4,-3.4 C1,-6 -4,-5 -3.4,-2 C-3,0.4 3,-0.4 3.4,2 C4,5 -1,6 -3.6,3.4 M0,-7 L0,7")
}

func coin(p pen) {
	p.disc(brass, 0, 0, 10)
	p.disc(gold, 0, 0, 8.4)
	dollar(p.at(0, 0, 0.8, 0), brown)
}

func shamrock(p pen, c colour) { p.around(4, func(p pen) { heart(p.at(0, -6, 0.6, 0), c) }) }

func drop(p pen, c colour) { p.fill(c, "M0,-10 C2,-4 6,-1 6,4 C6,11 -6,11 -6,4 C-6,-1 -2,-4 0,-10") }

func crown(p pen) {
	p.fill(gold, "M-9,7 L-11,-6 -5,0 0,-9 5,0 11,-6 9,7")
	p.box(brass, 0, 7, 19, 3, 1)
}

func gem(p pen, c colour) {
	p.fill(c, "M-10,-3 L-5,-9 5,-9 10,-3 0,10")
	p.fill(white.alpha(0.55), "M-10,-3 L-5,-9 -3.5,-3 M0,-9 L3.5,-3 -3.5,-3 M5,-9 L10,-3 3.5,-3")
	p.fill(ink.alpha(0.2), "M3.5,-3 L10,-3 0,10")
}

// cloud is about 60 across.
func cloud(p pen, c colour) {
	p.box(c, 0, 6, 62, 20, 10)
	p.disc(c, -12, -4, 13)
	p.disc(c, 8, -7, 17)
}

// ringedPlanet is about 80 across.
func ringedPlanet(p pen, body, ring colour) {
	p.disc(body, 0, 0, 24)
	p.at(0, 0, 1, -25).stroke(ring, 5, arc(0, 0, 42, 11, 0, 360))
}

// stageMask is about 40 across. A positive mood smiles.
func stageMask(p pen, c colour, mood float64) {
	p.fill(c, "M-19,-22 Q0,-15 19,-22 C23,6 12,25 0,26 C-12,25 -23,6 -19,-22")
	p.mirror(func(p pen) { p.at(9, -5, 1, 0).stretched(1, mood).fill(ink, "M-6,2 Q0,-8 6,2 Q0,0 -6,2") })
	p.at(0, 12, 1, 0).stretched(1, mood).fill(ink, "M-10,-4 Q0,0 10,-4 Q0,15 -10,-4")
}

// waves fills the poster from y down.
func waves(p pen, c colour, y float64) {
	p.at(0, y, 1, 0).fill(c, "M-54,0 Q-45,8 -36,0 Q-27,8 -18,0 Q-9,8 0,0 Q9,8 18,0 Q27,8 36,0 Q45,8 54,0 L54,60 -54,60")
}
