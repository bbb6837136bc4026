package main

// house is the jokers that show furniture, or a part of a building.
var house = map[string]poster{
	"candelabra": {hex(0x5a1838), func(p pen) {
		p.line(silver, 4, "M0,-8 L0,40 M-26,0 C-26,28 26,28 26,0")
		p.fill(silver, "M-19,47 Q-4,44 -3,34 L3,34 Q4,44 19,47")
		p.disc(white, 0, 21, 5)
		p.each("-26,0 0,-10 26,0", func(p pen) {
			p.glow(gold, 0, -30, 16)
			p.box(cream, 0, -11, 8, 22, 1)
			p.box(silver, 0, 1, 17, 4.4, 2)
			flame(p.at(0, -30, 0.7, 0), orange, cream)
		})
	}},
	"cuckoo_clock": {hex(0x78b098), func(p pen) {
		p.line(ink, 1.4, "M-14,22 L-14,36 M14,22 L14,30 M0,22 L3,42")
		p.disc(gold, 3, 44, 5.4)
		p.each("-14,42 14,35", func(p pen) { p.oval(brown, 0, 0, 3.6, 8) })
		p.fill(timber, "M-25,26 L-25,-22 0,-42 25,-22 25,26")
		p.line(wine, 7, "M-33,-17 L0,-45 33,-17")
		p.disc(cream, 0, 7, 15)
		p.at(0, 7, 1, 0).around(12, func(p pen) { p.disc(brown, 0, -12, 0.9) })
		p.line(ink, 2, "M0,-2 L0,7 7,10")
		p.box(ink, 0, -22, 16, 17, 6)
		p.fill(gold, "M-4,-26 L6,-23 Q8,-34 15,-31 L23,-31 17,-27 22,-23 16,-23 C12,-10 0,-14 -4,-26")
		p.disc(ink, 13, -28, 1.1)
	}},
	"feather_duster": {hex(0x3888a8), func(p pen) {
		p.dots(cream, 1.8, "-34,-38 -26,-46 -38,-26")
		p.twinkles(white, 7, "28,30 -30,8")
		p = p.at(-4, 8, 1, 22)
		p.line(sand, 5, "M0,0 L0,42")
		for layer, c := range []colour{rose, pink, pink.light()} {
			p.at(0, 0, 1-0.17*float64(layer), 0).fan(5-layer, 17, func(p pen, _ int) {
				p.fill(c, "M0,0 C-6,-14 -14,-56 0,-56 C14,-56 6,-14 0,0")
				p.each("0,-26 0,-32 0,-38 0,-44 0,-50", func(p pen) { p.line(c, 2.4, "M-10,-5 L0,4 10,-5") })
				p.line(c.dark(), 0.8, "M0,0 L0,-48")
			})
		}
		p.fill(gold, "M-8,-8 L8,-8 4,8 -4,8")
	}},
	"footstool": {hex(0xd8a878), func(p pen) {
		p.oval(teal, 0, 40, 42, 8)
		p.mirror(func(p pen) { p.line(brown, 6, "M24,16 C36,26 20,32 28,39") })
		p.box(wine, 0, 4, 70, 26, 12)
		p.dots(red, 2.2, "-18,0 0,2 18,0")
		p.box(gold, 0, 14, 68, 5, 2)
		p.row(9, 7.5, func(p pen) { p.line(gold, 2, "M0,16 L0,22") })
		p.line(sky, 13, "M-50,-22 L2,-16")
		p.line(skin, 9, "M4,-16 L12,-16")
		p.fill(navy, "M9,-9 L24,-9 C30,-22 30,-42 20,-42 C12,-40 14,-28 9,-22")
		p.disc(white, 13, -32, 4.4)
	}},
	"nightcap": {hex(0x1e2460), func(p pen) {
		p.disc(cream, -4, 18, 25)
		p.line(brown, 1.8, "M-19,18 Q-14,23 -9,18 M1,18 Q6,23 11,18")
		p.oval(wine, -4, 32, 3, 3.6)
		p.dots(pink, 4, "-19,27 11,27")
		cloth := path("M-29,4 C-26,-44 22,-56 34,-8 Q24,-24 16,-20 L21,4")
		p.paint(sky, cloth)
		p.within(cloth).line(blue, 5, "M-32,-10 Q-4,-18 22,-8 M-26,-26 Q0,-30 18,-18 M4,-44 L17,-20 M34,-32 L20,-19")
		p.line(white, 9, "M-27,5 Q-4,-2 19,5")
		p.disc(white, 34, -4, 6.5)
		p.line(gold, 2, "M-38,-44 L-28,-44 -38,-34 -28,-34 M30,26 L37,26 30,33 37,33")
	}},
	"portrait": {hex(0x28584a), func(p pen) {
		p.line(sand, 1.2, "M-16,-36 L0,-50 16,-36")
		p.box(gold, 0, 4, 68, 82, 2)
		p.dots(gold, 6, "-32,-35 32,-35 -32,43 32,43")
		p.box(brass, 0, 4, 58, 72, 0)
		p.box(wine, 0, 4, 52, 66, 0)
		p.fill(navy, "M-23,37 C-22,8 22,8 23,37")
		p.oval(white, 0, 15, 15, 6)
		p.dots(silver, 7, "-13,2 13,2 -13,-7 13,-7 -6,-14 6,-14")
		face(p.at(0, 0, 1.2, 0))
		p.disc(gold, 0, 28, 3.4)
	}},
	"revolving_door": {hex(0x983848), func(p pen) {
		p.box(ink, 0, 0, 62, 66, 0)
		p.oval(brass, 0, 33, 34, 9)
		p.mirror(func(p pen) {
			pane := path("M0,-28 L29,-30 29,30 0,32 Z")
			p.paint(blue, pane)
			p.stroke(gold, 2.4, pane)
		})
		near := path("M0,-28 L-15,-26 -15,41 0,32 Z")
		p.paint(sky, near)
		p.stroke(gold, 2.4, near)
		p.line(white, 1.8, "M8,-8 L20,-20 M10,0 L22,-12")
		p.box(gold, 0, -35, 72, 14, 4)
		p.row(6, 11, func(p pen) { p.disc(white, 0, -35, 2.2) })
		p.line(white, 4, "M-36,4 C-46,20 10,24 28,15")
		p.fill(white, "M40,7 L23,8 31,23")
	}},
	"sock_drawer": {hex(0x68a0c8), func(p pen) {
		sock := func(p pen, c, trim colour) {
			knit := path("M-7,-22 L7,-22 7,4 17,11 C24,20 14,25 9,21 L-5,12 Q-8,9 -7,4")
			p.paint(c, knit)
			p.within(knit).line(trim, 4, "M-9,-20 L9,-20 M-9,-11 L9,-11 M-9,-2 L9,-2 M20,12 L13,24")
		}
		p.fill(brown.dark(), "M-28,-4 L28,-4 38,12 -38,12")
		sock(p.at(-14, -14, 1.15, 170), gold, forest)
		sock(p.at(12, -16, 1.15, 190).stretched(-1, 1), white, navy)
		p.box(timber, 0, 26, 76, 32, 2)
		p.stroke(brown, 1.4, rounded(0, 26, 66, 22, 1))
		p.disc(gold, -8, 26, 4.6)
		sock(p.at(17, 27, 0.9, 0), red, white)
	}},
	"staircase": {hex(0x484090), func(p pen) {
		p.glow(gold, 30, -36, 24)
		p.star(gold, 30, -38, 9)
		for i := range 6 {
			step := p.at(float64(i)*14-38, 42-float64(i)*11, 1, 0)
			step.box(cream, 50, 40, 104, 80, 0)
			step.line(red, 3.6, "M-2,0 L12,0")
			if i < 4 {
				step.line(gold, 2, "M4,-2 L4,-27")
			}
		}
		p.line(timber.light(), 4, "M-38,18 L11,-21")
		p.box(navy, 24, 42, 18, 40, 9)
	}},
	"strongbox": {hex(0xc8a040), func(p pen) {
		p.mirror(func(p pen) { p.box(ink, 23, 38, 12, 10, 2) })
		p.box(forest.dark(), 0, 0, 72, 72, 6)
		p.box(forest, 0, 0, 58, 58, 3)
		p.stroke(gold, 1.2, rounded(0, 0, 52, 52, 2))
		p.each("-29,-16 -29,16", func(p pen) { p.box(silver, 0, 0, 7, 12, 2) })
		p.disc(silver, -2, 0, 17)
		p.at(-2, 0, 1, 0).around(12, func(p pen) { p.line(ink, 1.2, "M0,-12 L0,-15") })
		p.disc(ink, -2, 0, 8)
		p.line(red, 2, "M-2,0 L2,-6")
		p.line(cream, 3.6, "M21,-2 L21,13")
	}},
	"trapdoor": {hex(0x8858a0), func(p pen) {
		p.box(ochre, 0, 32, 92, 52, 0)
		p.line(timber, 1.2, "M-30,6 L-50,50 M-12,6 L-22,56 M12,6 L22,56 M30,6 L50,50 M0,6 L0,56")
		p.fill(ink, "M-22,10 L22,10 33,42 -33,42")
		p.fill(brown, "M-22,10 L22,10 28,-38 -28,-38")
		p.line(timber, 1.6, "M-9,-37 L-7,9 M9,-37 L7,9")
		p.line(ink, 4, "M-25,-28 L25,-28 M-21,1 L21,1")
		p.ring(gold, 2.2, 0, -17, 5.5)
		p.mirror(func(p pen) { eye(p.at(9, 27, 0.62, -10), gold) })
	}},
	"trophy_case": {hex(0x2858a0), func(p pen) {
		cup := func(p pen, c colour) {
			p.mirror(func(p pen) { p.line(c, 1.8, "M8,-22 C18,-24 14,-12 5,-12") })
			p.fill(c, "M-9,-25 L9,-25 Q9,-10 2,-8 L2,-4 7,0 -7,0 -2,-4 -2,-8 Q-9,-10 -9,-25")
		}
		p.box(timber, 0, 2, 70, 90, 2)
		p.box(sand, 0, -44, 78, 7, 2)
		p.box(wine.dark(), 0, 1, 60, 80, 0)
		p.box(sand, 0, 8, 60, 3.4, 0)
		cup(p.at(0, 6, 1.55, 0), gold)
		p.star(cream, 0, -22, 6)
		cup(p.at(-14, 41, 0.95, 0), silver)
		p.line(sky, 3.4, "M9,13 L15,27 21,13")
		p.disc(orange, 15, 31, 6.4)
		p.fill(white.alpha(0.16), "M-30,-10 L-2,-39 14,-39 -30,8")
	}},
	"mosaic": {ink, func(p pen) {
		p.disc(gold, 0, 0, 7)
		courses := [][2]colour{{gold, cream}, {orange, orange}, {red, cream}, {blue, navy.light()}, {sky, lagoon}, {blue, mint}, {teal, lagoon}}
		for i, glass := range courses {
			radius, count := 12.5+9*float64(i), 8+6*i
			p.fan(count, 360/float64(count), func(p pen, tile int) {
				p.at(0, -radius, 1, float64(tile*7%11)-5).box(glass[tile%2], 0, 0, 7.4, 7.6, 1)
			})
		}
	}},
}
