package main

// marvels are the jokers from a fable or a sideshow.
var marvels = map[string]poster{
	"cudgel": {hex(0x588848), func(p pen) {
		p.paint(gold, star(16, -22, 30, 17, 9))
		p = p.at(0, 2, 1, 32)
		p.fill(silver, "M-14,-38 L-24,-34 -15,-29 M14,-34 L25,-29 14,-25 M-12,-18 L-21,-13 -10,-10")
		p.fill(brown, "M-5,44 C-3,10 -22,-24 -14,-42 C-8,-54 10,-54 15,-40 C20,-22 4,10 5,44")
		p.disc(brown, 0, 45, 7.5)
		p.line(timber, 2.4, "M-7,-40 Q-10,-26 -3,-8")
		p.dots(silver, 2.6, "4,-38 0,-26 6,-17")
		p.line(sand, 3, "M-5,22 L5,20 M-5,28 L5,26 M-5,34 L5,32")
	}},
	"gold_leaf": {hex(0x184848), func(p pen) {
		p = p.at(0, 2, 1.05, 14)
		const half = "M0,-44 L8,-28 16,-32 13,-8 24,-20 27,-13 38,-15 33,0 38,4 18,18 20,26 0,22"
		p.fill(ochre, half)
		p.stretched(-1, 1).fill(gold, half)
		p.line(brown, 1.6, "M0,-30 L0,22 M-26,-6 L0,16 26,-6")
		p.line(ochre, 3, "M0,22 Q0,36 -4,42")
		p.twinkle(white, -18, -26, 10)
		p.twinkle(white, 26, 26, 6)
	}},
	"hex_doll": {hex(0x582868), func(p pen) {
		p = p.at(0, 2, 1, -8)
		p.line(sand, 13, "M-27,6 L0,-2 27,2 M-6,16 L-13,38 M6,16 L14,38")
		p.box(sand, 0, 8, 26, 32, 8)
		p.line(ink, 2, "M-4,-40 L-8,-48 M1,-40 L2,-49 M6,-39 L11,-46")
		p.disc(sand, 0, -23, 18)
		p.disc(teal, -7, -26, 5.4)
		p.dots(cream, 1, "-8.6,-26 -5.4,-26")
		p.line(ink, 1.6, "M4,-30 L11,-22 M11,-30 L4,-22 M-8,-14 L8,-14 M-5,-16 L-5,-12 M0,-16 L0,-12 M5,-16 L5,-12")
		heart(p.at(2, 8, 0.8, 0), red)
		p.line(white, 1.6, "M3,8 L32,-20 M-8,20 L-32,22")
		p.dots(lime, 3.6, "32,-20 -32,22")
	}},
	"longbow": {hex(0x90b858), func(p pen) {
		p = p.at(0, 0, 1, -24)
		p.line(cream, 1.4, "M-2,-48 L-28,0 -2,48")
		p.line(brown, 5, "M-3,-50 C0,-38 18,-30 18,0 C18,30 0,38 -3,50")
		p.line(wine, 7, "M18,-6 L18,6")
		p.line(ink, 2.4, "M-30,0 L32,0")
		p.fill(white, "M44,0 L29,-7 32,0 29,7")
		p.each("-16,0 -21,0 -26,0", func(p pen) { p.line(red, 2.6, "M-6,-6 L0,0 -6,6") })
	}},
	"planchette": {hex(0x283848), func(p pen) {
		p.at(0, 16, 1, 0).fan(5, 17, func(p pen, i int) { p.star(mint, 0, -59, 6-2*float64(i%2)) })
		p = p.at(0, 8, 1, 12)
		board := path("M0,-40 C12,-24 36,4 31,24 C28,40 8,38 0,30 C-8,38 -28,40 -31,24 C-36,4 -12,-24 0,-40 Z")
		p.paint(sand, board)
		p.stroke(timber, 3, board)
		p.disc(brass, 0, -6, 13)
		p.disc(teal, 0, -6, 10.5)
		eye(p.at(0, -6, 0.85, 0), violet)
		crescent(p.at(-17, 21, 0.65, 0), brown)
		sun(p.at(17, 21, 0.7, 0), brown, timber)
	}},
	"tightrope": {hex(0xa82848), func(p pen) {
		p.fill(cream.alpha(0.2), "M-12,-56 L12,-56 34,56 -34,56")
		p.line(cream, 2.2, "M-48,26 L0,36 48,26")
		p.line(white, 5, "M0,6 L0,33 M2,6 L13,16 24,14")
		p.line(skin, 3.6, "M-15,-3 L-5,-15 5,-15 15,-8")
		p.fill(navy, "M-7,-18 L7,-18 4,0 -4,0")
		p.fill(sky, "M-4,-2 L4,-2 15,7 Q0,13 -15,7")
		p.disc(brown, 0, -35, 4)
		p.disc(skin, 0, -26, 7)
		p.line(gold, 2.6, "M-40,4 Q0,-9 40,-10")
		p.dots(gold, 3.6, "-40,4 40,-10")
	}},
	"top_hat": {hex(0x48a898), func(p pen) {
		p.mirror(func(p pen) {
			ear := p.at(8, -30, 1, 14)
			ear.oval(white, 0, 0, 6, 18)
			ear.oval(pink, 0, 0, 2.8, 12)
		})
		p.oval(steel, 0, 4, 38, 9)
		p.oval(white, 0, -5, 16, 14)
		p.dots(ink, 1.9, "-6,-8 6,-8")
		p.fill(pink, "M-2.4,-3 L2.4,-3 0,0")
		p.fill(ink, "M-38,4 Q0,10 38,4 Q34,12 22,13 L25,44 Q0,51 -25,44 L-22,13 Q-34,12 -38,4")
		p.fill(red, "M-22,14 Q0,18 22,14 L23,23 Q0,27 -23,23")
		p.twinkles(gold, 7, "-31,-24 32,-18")
	}},
	"trident": {hex(0x14508c), func(p pen) {
		waves(p, lagoon, 28)
		p.line(gold, 5, "M0,56 L0,-34")
		p.fill(gold, "M0,-51 L8,-32 -8,-32")
		p.mirror(func(p pen) {
			p.line(gold, 5, "M0,2 C30,2 18,-14 22,-28")
			p.fill(gold, "M24,-43 L30,-24 15,-27")
		})
		gem(p.at(0, 3, 0.75, 0), mint)
		waves(p.at(9, 0, 1, 0), sky, 41)
		p.dots(white, 2.2, "-14,22 13,20 -22,16 22,24")
	}},
}
