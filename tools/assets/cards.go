package main

import (
	"strconv"

	"golang.org/x/image/font/sfnt"
)

// The size of a card, in design pixels.
const cardW, cardH, cardRadius = 100, 140, 8

var card = rounded(0, 0, cardW-1, cardH-1, cardRadius)

type suit struct {
	name         string
	colour, trim colour
	pip          func(pen, colour) // about 20 across
}

var suits = []suit{
	{"hearts", hex(0xd02846), navy, heart},
	{"diamonds", hex(0xe0661a), plum, diamond},
	{"clubs", hex(0x0d6e6b), wine, club},
	{"spades", hex(0x20265a), red, spade},
}

func heart(p pen, c colour) {
	p.fill(c, "M0,10 C-3,5 -10,1 -10,-4.5 C-10,-11 -2,-12 0,-5.5 C2,-12 10,-11 10,-4.5 C10,1 3,5 0,10")
}

func diamond(p pen, c colour) {
	p.fill(c, "M0,-11 Q3.5,-5 8.5,0 Q3.5,5 0,11 Q-3.5,5 -8.5,0 Q-3.5,-5 0,-11")
}

func club(p pen, c colour) {
	p.disc(c, 0, -5.4, 4.9)
	p.mirror(func(p pen) { p.disc(c, 5.3, 2, 4.9) })
	p.fill(c, "M-2,-2 L2,-2 Q0,7 4.4,10.5 L-4.4,10.5 Q0,7 -2,-2")
}

func spade(p pen, c colour) {
	p.fill(c, "M0,-11 C3,-6 9.6,-3 9.6,2.4 C9.6,8 2,8.4 0,3.5 C-2,8.4 -9.6,8 -9.6,2.4 C-9.6,-3 -3,-6 0,-11")
	p.fill(c, "M0,0 Q0.6,7 4.2,10.5 L-4.2,10.5 Q-0.6,7 0,0")
}

// pipRows gives the heights of a rank's pips: those in the two outer columns, and those in the middle.
var pipRows = map[int]struct{ outer, middle []float64 }{
	2:  {nil, []float64{-38, 38}},
	3:  {nil, []float64{-38, 0, 38}},
	4:  {[]float64{-38, 38}, nil},
	5:  {[]float64{-38, 38}, []float64{0}},
	6:  {[]float64{-38, 0, 38}, nil},
	7:  {[]float64{-38, 0, 38}, []float64{-19}},
	8:  {[]float64{-38, 0, 38}, []float64{-19, 19}},
	9:  {[]float64{-39, -13, 13, 39}, []float64{0}},
	10: {[]float64{-39, -13, 13, 39}, []float64{-26, 26}},
}

// addPlayingCards makes one sheet a suit, from 2 to ace. They hold only the ink, which is drawn over a paper.
func (g gallery) addPlayingCards(font *sfnt.Font) {
	for _, s := range suits {
		g.add("cards/"+s.name, 13*cardW, cardH, func(p pen) {
			for rank := 2; rank <= 14; rank++ {
				playingCard(p.at(float64(rank-8)*cardW, 0, 1, 0), font, s, rank)
			}
		})
	}
}

func playingCard(p pen, font *sfnt.Font, s suit, rank int) {
	label := strconv.Itoa(rank)
	switch {
	case rank == 14:
		label = "A"
		p.around(24, func(p pen) { p.line(brass, 0.8, "M0,-26 L0,-30") })
		p.around(2, func(p pen) { p.fill(brass, "M0,-48 L2.5,-36 0,-32 -2.5,-36") })
		p.ring(brass, 1, 0, 0, 33)
		s.pip(p.at(0, 0, 1.9, 0), s.colour)
	case rank > 10:
		label = "JQK"[rank-11 : rank-10]
		court(p, s, rank)
	default:
		pip := func(p pen, x, y float64) {
			if y > 0 {
				p = p.stretched(1, -1)
				y = -y
			}
			s.pip(p.at(x, y, 0.92, 0), s.colour)
		}
		for _, y := range pipRows[rank].outer {
			p.mirror(func(p pen) { pip(p, 16, y) })
		}
		for _, y := range pipRows[rank].middle {
			pip(p, 0, y)
		}
	}
	p.around(2, func(p pen) {
		index := p.at(-36.5, -47, 1, 0)
		if len(label) > 1 || label == "Q" {
			index = index.stretched(0.88, 1)
		}
		index.paint(s.colour, lettering(font, label, 23, -0.8))
		s.pip(p.at(-36.5, -35, 0.62, 0), s.colour)
	})
}

func court(p pen, s suit, rank int) {
	window := path("M-24,-62 L37,-62 42,-57 42,20 37,25 29,25 24,30 24,62 -37,62 -42,57 -42,-20 -37,-25 -29,-25 -24,-30 Z")
	p.paint(s.colour.alpha(0.13), window)
	p.within(window).around(2, func(p pen) {
		p = p.within(path("M-50,-70 L50,-70 50,-7.7 -50,8.3")).at(5, 0, 1, 0)
		p.disc(gold.alpha(0.4), 0, -35, 24)
		[]func(pen, suit){jack, queen, king}[rank-11](p, s)
	})
	sash := p.within(window).at(0, 0, 1, -9)
	sash.box(gold, 0, 0, 100, 7, 0)
	for x := -40.0; x <= 40; x += 8 {
		sash.paint(s.trim, star(x, 0, 2.4, 2.4, 2))
	}
	p.disc(gold, 0, 0, 8.5)
	p.disc(cream, 0, 0, 7)
	s.pip(p.at(0, 0, 0.46, 0), s.colour)
	p.stroke(brass, 1, window)
}

func robe(p pen, s suit) {
	p.fill(s.colour, "M-36,12 C-36,-10 -24,-17 -8,-21 L8,-21 C24,-17 33,-12 34,12")
	p.fill(s.trim, "M-13,-20 L13,-20 6,12 -6,12")
	p.mirror(func(p pen) { p.line(gold, 1.2, "M13,-19 L6,12 M20,-15 L15,10 M26,-11 L23,8") })
}

// face is centred on the origin, and about 20 across.
func face(p pen) {
	p.fill(skin, "M-10,-9 L10,-9 10,2 C10,9 4,13 0,13 C-4,13 -10,9 -10,2")
	p.mirror(func(p pen) {
		p.disc(pink, 6.2, 4.4, 2.3)
		p.line(ink, 0.9, "M2.4,-1 Q4.8,1.6 7.2,-1")
		p.line(brown, 0.7, "M2.4,-3.8 Q4.8,-5.2 7.4,-3.8")
	})
	p.line(brown, 0.6, "M0,0 L-1,4.4 0.6,4.6")
	p.fill(red, "M-2.8,7.8 Q0,6.4 2.8,7.8 Q0,10.8 -2.8,7.8")
}

func king(p pen, s suit) {
	p.fill(silver, "M24,-14 L24,-50 26.5,-56 29,-50 29,-14")
	p.line(slate, 0.6, "M26.5,-52 L26.5,-20")
	robe(p, s)
	p.line(brass, 2.6, "M20,-20 L33,-20 M26.5,-20 L26.5,-11")
	p.box(slate, 0, -33, 28, 24, 8)
	face(p.at(0, -35, 1, 0))
	p.fill(silver, "M-10.5,-32 Q-7,-27 0,-29.5 Q7,-27 10.5,-32 Q12,-19 0,-11 Q-12,-19 -10.5,-32")
	p.line(red, 1.3, "M-2,-26 L2,-26")
	p.mirror(func(p pen) { p.fill(white, "M0,-30.5 Q5,-31 9,-26 Q3,-26 0,-28") })
	p.fill(brass, "M-12,-42 L-15,-57 -7,-50 0,-60 7,-50 15,-57 12,-42")
	p.box(gold, 0, -43.5, 25, 4.5, 1)
	p.disc(s.colour, 0, -50, 2.2)
}

func queen(p pen, s suit) {
	p.fill(ink.mix(s.trim, 0.4), "M-15,-24 C-19,-56 19,-56 15,-24 Q0,-20 -15,-24")
	robe(p, s)
	p.fill(skin, "M-4,-26 L4,-26 4,-21 12,-19 Q0,-4 -12,-19 L-4,-21")
	for degrees := 120.0; degrees <= 240; degrees += 20 {
		x, y := polar(8, degrees)
		p.disc(white, x, y-23, 1.3)
	}
	face(p.at(0, -35, 0.95, 0))
	p.fill(ink.mix(s.trim, 0.4), "M-11,-32 L-11,-46 11,-46 11,-34 Q8,-42 2,-42 Q-8,-42 -11,-32")
	for degrees := -56.0; degrees <= 56; degrees += 28 {
		p.at(0, -41, 1, degrees).fill(brass, "M-2,-3 L-3,-12 0,-19 3,-12 2,-3")
	}
	p.line(gold, 3, "M-12,-42 Q0,-49 12,-42")
	p.disc(s.colour, 0, -46, 2.4)
	p.line(green, 1.4, "M24,-8 Q28,-18 26,-28")
	p.at(26, -31, 1, 0).around(5, func(p pen) { p.disc(red, 0, -3.6, 3) })
	p.disc(gold, 26, -31, 2)
}

func jack(p pen, s suit) {
	p.line(brown, 1.8, "M27,-10 L27,-46")
	p.fill(slate, "M27,-58 L30.5,-47 27,-43 23.5,-47")
	robe(p, s)
	p.box(brass, 0, -34, 27, 20, 7)
	p.box(skin, 0, -22, 8, 8, 0)
	p.mirror(func(p pen) { p.fill(white, "M0,-17 L5,-23 14,-19 7,-11") })
	face(p.at(0, -34, 0.95, 0))
	p.fill(s.trim, "M4,-46 C2,-58 -10,-61 -22,-56 C-14,-55 -8,-51 -4,-46")
	p.fill(s.colour, "M-15,-40 C-18,-52 14,-58 17,-44 L12,-41")
	p.line(gold, 2.4, "M-13,-40 L12,-42.5")
}
