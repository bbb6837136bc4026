package main

// outdoors holds the jokers that show weather, roads, plants and creatures.
var outdoors = map[string]poster{
	"ladder": {navy, func(p pen) {
		p.disc(cream, 17, -31, 16)
		p.disc(navy.mix(white, 0.08), 25, -37, 14)
		p.twinkle(white, -28, -34, 6)
		p.twinkle(white, 32, 14, 4)
		lean := p.at(-5, 10, 1, 14)
		for y := -30.0; y < 50; y += 13 {
			lean.box(brass, 0, y, 24, 4, 0)
		}
		lean.line(gold, 4.5, "M-11,-38 L-14,56 M11,-38 L14,56")
	}},
	"monsoon": {hex(0x27558f), func(p pen) {
		for i := range 9 {
			drop(p.at(float64(i%5*15+i/5*7-31), float64(8+i/5*16), 0.55, 18), sky)
		}
		cloud(p.at(10, -29, 0.85, 0), slate)
		cloud(p.at(-3, -19, 1.05, 0), cream)
		waves(p, sky, 36)
		waves(p.at(9, 0, 1, 0), blue, 43)
	}},
	"clover": {hex(0xe9b949), func(p pen) {
		p.line(hex(0x17663a), 4, "M0,-6 Q0,26 14,42")
		shamrock(p.at(0, -7, 3, 40), hex(0x17663a))
		shamrock(p.at(0, -7, 2.5, 40), green)
		p.at(0, -7, 1, 40).around(4, func(p pen) { p.line(mint, 1.4, "M0,0 L0,-18") })
		p.twinkle(white, -27, 32, 7)
	}},
	"stepping_stones": {hex(0x2b9bb5), func(p pen) {
		for i, at := range []point{{16, -39}, {-12, -22}, {15, 2}, {-11, 32}} {
			stone := p.at(at.x, at.y, 0.5+0.2*float64(i), 0)
			stone.stroke(white.alpha(0.6), 1.4, arc(0, 4, 27, 12, 0, 360))
			stone.oval(slate, 0, 2, 21, 11)
			stone.oval(cream, 0, -2, 20, 9)
		}
		p.line(mint, 2, "M33,54 L31,30 M39,54 L40,24")
		p.line(brown, 4, "M31,32 L30.4,24 M40,26 L40.3,17")
	}},
	"umbrella": {slate, func(p pen) {
		for _, at := range []point{{-34, -40}, {-20, -46}, {32, -38}, {36, 22}, {-34, 28}, {24, 40}} {
			drop(p.at(at.x, at.y, 0.45, 0), sky)
		}
		p = p.at(0, 0, 1, 10)
		p.line(cream, 3, "M0,-39 L0,32 C0,43 -14,43 -14,32")
		p.fill(red, "M-38,2 C-36,-44 36,-44 38,2 Q26,-8 13,2 Q0,-8 -13,2 Q-26,-8 -38,2")
		p.fill(cream, "M0,-32.5 Q14,-22 13,2 Q0,-8 -13,2 Q-14,-22 0,-32.5")
	}},
	"magpie": {hex(0x58a8c9), func(p pen) {
		p.line(brown, 4, "M-46,38 Q0,26 46,34")
		p.line(ink, 1.8, "M-2,16 L-3,31 M5,14 L6,30")
		p.fill(navy, "M-12,2 L-45,20 -40,27 -6,14")
		p.fill(ink, "M6,-24 C10,-38 28,-34 26,-20 C26,6 12,22 -16,14 C-16,-2 0,-10 6,-24")
		p.fill(white, "M22,-6 C18,12 4,20 -10,15 C4,10 8,-2 22,-6")
		p.fill(blue, "M6,-12 C12,0 -6,12 -24,13 C-16,0 -6,-10 6,-12")
		p.line(white, 2.6, "M4,-11 Q-4,-7 -9,-1")
		p.disc(white, 19, -25, 1.8)
		p.fill(ink, "M24,-28 L38,-22 25,-19")
		gem(p.at(35, -11, 0.75, 0), orange)
		p.twinkle(white, -24, -30, 7)
	}},
	"anchor": {hex(0x1b4f8a), func(p pen) {
		waves(p, blue, 34)
		p.ring(cream, 4, 0, -35, 7)
		p.line(cream, 6, "M0,-27 L0,34 M-15,-18 L15,-18 M-28,12 C-22,42 22,42 28,12")
		p.mirror(func(p pen) { p.fill(cream, "M31,0 L36,19 19,14") })
		p.line(gold, 2.4, "M5,-30 C26,-22 18,-6 0,-3 C-18,2 -14,14 0,16 Q14,20 10,28")
	}},
	"beehive": {hex(0x3f8f5a), func(p pen) {
		for i, width := range []float64{22, 40, 52, 60, 62} {
			y := -18 + 12*float64(i)
			p.box(brass, 0, y+1.5, width, 14, 7)
			p.box(gold, 0, y-0.5, width-1, 11, 5.5)
		}
		p.fill(ink, "M-8,38 C-9,16 9,16 8,38")
		p.box(brown, 0, 40, 72, 5, 2)
		for _, bee := range []pen{p.at(-26, -31, 1, -20), p.at(26, -35, 0.9, 20).stretched(-1, 1)} {
			bee.oval(white, -1, -7, 4, 6)
			bee.oval(gold, 0, 0, 9, 5.5)
			bee.line(ink, 2.2, "M-4,-4 L-4,4 M1,-4.5 L1,4.5 M6,-1 L6,-1")
		}
	}},
	"crossroads": {hex(0xd9634a), func(p pen) {
		p.oval(wine, 0, 58, 70, 24)
		p.line(gold, 6, "M-34,56 L22,39 M34,56 L-22,39")
		p.line(ink, 5, "M0,-43 L0,44")
		for i, s := range suits {
			sign := p.at(0, -32+17*float64(i), 1, float64(i%3*5-5)).stretched(float64(1-i%2*2), 1)
			sign.fill(cream, "M-10,-7 L27,-7 35,0 27,7 -10,7")
			s.pip(sign.at(19, 0, 0.52, 0), s.colour)
			sign.disc(ink, 0, 0, 1.2)
		}
	}},
}
