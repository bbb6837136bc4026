package main

import (
	"math"
	"math/rand/v2"
)

// scatter calls paint for n spots on a card, the same ones on every run.
func scatter(seed uint64, n int, paint func(x, y, chance float64)) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range n {
		paint((random.Float64()-0.5)*cardW, (random.Float64()-0.5)*cardH, random.Float64())
	}
}

func wash(p pen, stops ...colour) {
	p.shade(rounded(0, 0, 120, 160, 0), func(x, y float64) colour { return ramp((y+x/2+95)/190, stops...) })
}

func border(p pen, c colour, width float64) { p.stroke(c, 2*width, card) }

// freeCorners paints in the two corners that hold no index.
func freeCorners(p pen, paint func(pen)) { p.around(2, func(p pen) { paint(p.at(37, -57, 1, 0)) }) }

// papers are what a playing card is printed on: one for each enhancement, a plain one and the back.
var papers = map[string]func(pen){
	"plain": func(p pen) { p.paint(cream, card) },
	"bonus": func(p pen) {
		wash(p, hex(0xe2f1ff), hex(0xa5d0fa))
		for r := 14.0; r < 90; r += 12 {
			p.ring(white.alpha(0.4), 4, 0, 0, r)
		}
		border(p, blue, 3.5)
		freeCorners(p, func(p pen) {
			p.disc(blue, 4, -4, 17)
			p.line(white, 3, "M-5,0 L5,0 M0,-5 L0,5")
		})
	},
	"mult": func(p pen) {
		wash(p, hex(0xffeee0), hex(0xffcdb8))
		for x := -45.0; x < 50; x += 22 {
			flame(p.at(x, 56+6*math.Sin(x), 2.4, 0), hex(0xffa88a), hex(0xffdc9a))
		}
		border(p, red, 3.5)
		freeCorners(p, func(p pen) { p.disc(red, 4, -4, 17) })
		flame(p.at(37, -57, 0.7, 0), gold, cream)
		flame(p.at(-37, 57, 0.7, 0), gold, cream)
	},
	"wild": func(p pen) {
		p.paint(cream, card)
		for i, c := range []colour{pink, gold, mint, sky, pink, gold, mint, sky} {
			p.at(0, 0, 1, float64(i)*45).fill(c.alpha(0.6), "M0,0 L0,-100 71,-71")
		}
		border(p, violet, 2.5)
		freeCorners(p, func(p pen) {
			p.disc(white, 0, 0, 11)
			for i, s := range suits {
				x, y := polar(5.6, float64(i)*90)
				s.pip(p.at(x, y, 0.34, 0), s.colour)
			}
		})
	},
	"glass": func(p pen) {
		wash(p, hex(0xe6ffff).alpha(0.92), hex(0x9be6ee).alpha(0.7), hex(0xd5fbff).alpha(0.88))
		p.fill(white.alpha(0.55), "M-50,-10 L10,-70 32,-70 -50,12 M-50,24 L44,-70 50,-70 -50,30")
		p.fill(white.alpha(0.3), "M50,20 L50,70 -10,70")
		p.stroke(white, 1, chamfered(0, 90, 130, 9))
		p.line(white, 0.8, "M50,-30 L30,-18 22,4 M30,-18 L36,6 50,14 M-50,40 L-28,46 -20,70")
		border(p, hex(0x5fd4e6), 2)
	},
	"steel": func(p pen) {
		wash(p, hex(0xe4e9f0), hex(0xa2aec0), hex(0xdfe5ee), hex(0x98a4b8))
		scatter(1, 90, func(x, y, chance float64) { p.box(white.alpha(0.3), x, y, 20+30*chance, 0.5, 0) })
		border(p, hex(0x4c5870), 3.5)
		for _, at := range []point{{39, -59}, {39, -20}, {-39, 59}, {-39, 20}, {0, -61}, {0, 61}} {
			p.disc(hex(0x4c5870), at.x, at.y, 3.4)
			p.disc(silver, at.x-0.6, at.y-0.6, 2)
		}
	},
	"stone": func(p pen) {
		wash(p, hex(0xa3a0a0), hex(0x6f6d76))
		scatter(2, 420, func(x, y, chance float64) {
			p.disc(ramp(chance, ink, pink, white).alpha(0.3), x, y, 0.5+math.Mod(chance*17, 1.3))
		})
		p.line(ink.alpha(0.5), 1.2, "M-50,-34 L-30,-40 -22,-54 -4,-58 0,-70 M50,30 L32,38 28,54 12,70")
		for i, c := range []colour{white.alpha(0.35), hex(0x4a4854)} {
			p.at(0, 1.5-1.5*float64(i), 1, 0).line(c, 3.5, "M-28,16 L-10,-20 2,2 12,-10 28,16 Z")
		}
		border(p, hex(0x4a4854), 3)
	},
	"gold": func(p pen) {
		wash(p, hex(0xfff0b0), hex(0xf2bf45), hex(0xffeaa0), hex(0xe8ad32))
		p.around(18, func(p pen) { p.fill(white.alpha(0.22), "M0,0 L-8,-100 8,-100") })
		border(p, brass, 3.5)
		freeCorners(p, func(p pen) { coin(p.at(0, 0, 0.8, 0)) })
	},
	"lucky": func(p pen) {
		wash(p, hex(0xeefbd9), hex(0xbfe8a8))
		scatter(9, 16, func(x, y, chance float64) { shamrock(p.at(x, y, 0.7, chance*90), green.alpha(0.16)) })
		border(p, green, 3.5)
		freeCorners(p, func(p pen) { shamrock(p.at(0, 0, 0.75, 45), hex(0x238a45)) })
	},
	"back": func(p pen) {
		p.paint(cream, card)
		window := chamfered(0, 90, 130, 6)
		p.paint(wine, window)
		p.within(window).around(36, func(p pen) { p.line(gold.alpha(0.55), 0.7, "M0,-26 L0,-90") })
		p.stroke(gold, 1, chamfered(0, 82, 122, 6))
		p.paint(gold, star(0, 0, 36, 25, 8))
		p.disc(ink, 0, 0, 23)
		p.disc(cream, 0, 0, 15)
		p.disc(ink, 7, -4, 13)
		p.twinkle(gold, 8, -4, 6)
	},
}

func (g gallery) addPapers() {
	for name, paint := range papers {
		g.add("papers/"+name, cardW, cardH, func(p pen) {
			paint(p.within(card))
			p.within(card).stroke(ink.alpha(0.35), 1.4, card)
		})
	}
}

var seals = map[string]struct {
	colour colour
	mark   func(pen)
}{
	"gold":   {hex(0xdb9c1e), func(p pen) { dollar(p.at(0, 0, 0.9, 0), cream) }},
	"red":    {red, func(p pen) { p.line(cream, 2, "M-5,-4.5 L-1,0 -5,4.5 M1,-4.5 L5,0 1,4.5") }},
	"blue":   {blue, func(p pen) { ringedPlanet(p.at(0, 0, 0.2, 0), cream, cream) }},
	"purple": {hex(0x7d44c8), func(p pen) { p.paint(cream, star(0, 0.5, 7, 2.9, 5)) }},
}

func (g gallery) addModifiers() {
	for name, seal := range seals {
		g.add("seals/"+name, 28, 32, func(p pen) {
			p.box(white, 0, 0, 25, 29, 0)
			for i := -2.0; i <= 2; i++ {
				p.replacing().around(2, func(p pen) {
					p.disc(none, i*5, 14.5, 1.5)
					p.disc(none, 12.5, i*5.8, 1.5)
				})
			}
			p.box(seal.colour, 0, 0, 20, 24, 0)
			seal.mark(p)
		})
	}
	g.add("cards/cross", cardW, cardH, func(p pen) {
		p.paint(ink.alpha(0.42), card)
		p.line(ink.alpha(0.6), 9, "M-22,-30 L22,30 M22,-30 L-22,30")
		p.line(red, 5, "M-22,-30 L22,30 M22,-30 L-22,30")
	})
}
