package main

// tools are the jokers from the workshop, the mine and the yard.
var tools = map[string]poster{
	"anvil": {orange, func(p pen) {
		p.line(cream, 2.6, "M-16,-46 L-16,-28 M2,-52 L2,-26 M20,-44 L20,-28")
		p.paint(gold, star(2, 38, 40, 18, 11))
		p.fill(ink, "M-42,-14 L-16,-14 -16,-19 38,-19 38,-6 Q16,-2 16,14 Q18,24 30,26 L30,36 14,36 "+
			"Q4,28 -6,36 L-22,36 -22,26 Q-8,22 -8,12 Q-8,4 -18,2 Q-34,0 -42,-14")
		p.fill(slate, "M-16,-19 L38,-19 38,-13 -16,-13 M-42,-14 L-18,-14 -18,-9 -38,-9")
	}},
	"broom": {hex(0x5a7ab8), func(p pen) {
		p.dots(silver, 7, "-32,40 -24,44 -36,30")
		p = p.at(0, 8, 1, 26)
		p.line(timber, 5, "M0,0 L0,-58")
		p.fill(gold, "M-6,-4 L6,-4 Q20,14 22,36 L12,34 6,38 0,35 -8,38 -13,34 -22,36 Q-20,14 -6,-4")
		p.line(brass, 1.4, "M-7,12 L-12,32 M0,12 L0,32 M7,12 L12,32")
		p.line(red, 3.4, "M-7,-1 L7,-1 M-12,7 L12,7")
		p.twinkles(white, 6, "-30,-18 30,-14")
	}},
	"chisel": {hex(0x9a4a3a), func(p pen) {
		p.fill(silver, "M-38,46 L-38,10 -12,10 -4,22 8,14 30,14 30,46")
		p.fill(slate, "M30,14 L38,8 38,40 30,46 M-12,10 L-4,22 8,14 2,8")
		p.line(slate, 1.4, "M-4,22 L-10,32 -4,38")
		p.each("-24,-2 -32,-14 22,2", func(p pen) { p.fill(silver, "M-4,2 L0,-5 5,3") })
		p = p.at(-4, 18, 1, 26)
		p.fill(ink, "M-7,0 L7,0 6,-22 2,-30 -2,-30 -6,-22")
		p.box(white, 0, -3, 13, 6, 0)
		p.box(gold, 0, -31, 11, 6, 1)
		p.fill(sand, "M-5,-34 L5,-34 Q11,-62 4,-66 L-4,-66 Q-11,-62 -5,-34")
	}},
	"crucible": {hex(0x3a2448), func(p pen) {
		p.glow(orange, 20, 28, 30)
		p.line(brass, 3, "M-14,-56 L-14,-16")
		pot := p.at(-12, -16, 1, 52)
		pot.fill(slate, "M-22,-18 L22,-18 18,18 Q0,28 -18,18")
		pot.line(silver, 3.4, "M-21,-4 L21,-4")
		pot.oval(silver, 0, -18, 24, 8)
		pot.oval(orange, 0, -18, 20, 5.5)
		p.line(orange, 8, "M8,-22 Q22,-10 21,32")
		p.line(gold, 4, "M2,-29 Q22,-14 21,32")
		p.fill(slate, "M0,32 L42,32 38,46 4,46")
		p.box(gold, 21, 33, 32, 5, 2)
		p.twinkles(gold, 4.5, "6,20 35,16")
	}},
	"furnace": {hex(0xa83a28), func(p pen) {
		p.line(ink, 12, "M8,-18 L8,-38 Q8,-44 16,-44 L48,-44")
		p.mirror(func(p pen) { p.line(ink, 5, "M18,34 L25,46") })
		p.box(ink, 0, 9, 60, 58, 16)
		p.box(steel, 0, -20, 56, 7, 3)
		p.box(slate, 0, 12, 44, 38, 9)
		p.box(red, 0, 12, 37, 31, 6)
		flame(p.at(0, 11, 1.45, 0), gold, white)
		p.mirror(func(p pen) { flame(p.at(12, 19, 0.75, 0), orange, gold) })
		p.row(2, 14, func(p pen) { p.line(ink, 1.8, "M0,-4 L0,28") })
	}},
	"hard_hat": {hex(0x2f5f98), func(p pen) {
		p.box(gold, 0, 42, 92, 14, 0)
		p.at(0, 42, 1, 0).row(6, 18, func(p pen) { p.fill(ink, "M-1,-7 L8,-7 1,7 -8,7") })
		p.at(20, -38, 1, 25).box(coral, 0, 0, 22, 11, 1)
		p.twinkle(white, 10, -27, 8)
		p.paint(gold, arc(0, 14, 32, 36, -90, 90))
		p.box(gold.light(), 0, -6, 14, 38, 5)
		p.mirror(func(p pen) { p.line(brass, 2.4, "M16,-10 Q21,-2 21,8") })
		p.fill(orange, "M-40,13 L40,13 40,19 Q0,30 -40,19")
	}},
	"leaky_bucket": {hex(0x3f8a58), func(p pen) {
		p.oval(sky, 0, 45, 40, 6)
		p.line(ink, 2.4, "M-25,-18 C-26,-54 26,-54 25,-18")
		p.fill(silver, "M-26,-18 L26,-18 19,24 Q0,31 -19,24")
		p.line(slate, 2, "M-24,-6 Q0,2 24,-6 M-20,17 Q0,24 20,17")
		p.oval(slate, 0, -18, 27, 8)
		p.oval(blue, 0, -18, 23, 5.5)
		p.dots(ink, 2.8, "15,5 -13,10 2,12")
		p.line(blue, 3.2, "M15,5 Q34,6 34,42 M-13,10 Q-30,12 -30,42")
		drop(p.at(2, 32, 0.6, 0), sky)
	}},
	"magnet": {hex(0x88c8d8), func(p pen) {
		p = p.at(-3, -6, 1, -24)
		p.line(red, 17, "M-19,6 L-19,-10 C-19,-38 19,-38 19,-10 L19,6")
		p.line(pink, 2.4, "M-22,-10 Q-22,-26 -8,-32")
		p.mirror(func(p pen) {
			p.box(white, 19, 11, 17, 15, 1)
			p.line(navy, 2.4, "M22,23 L16,29 23,31 18,37")
		})
		p.line(steel, 3, "M-14,44 L12,46 M12,41 L12,51")
	}},
	"miners_lamp": {hex(0x2c2638), func(p pen) {
		p.glow(gold, 0, 10, 46)
		p.line(silver, 2.4, "M0,-34 L0,-39 C10,-40 8,-51 0,-50 Q-5,-49 -5,-45")
		p.fill(brass, "M-10,-35 L10,-35 15,-8 -15,-8")
		p.row(3, 7, func(p pen) { p.line(brown, 2, "M0,-28 L0,-16") })
		p.box(cream, 0, 10, 28, 32, 0)
		flame(p.at(0, 11, 1.1, 0), orange, gold)
		p.mirror(func(p pen) { p.line(brass, 2.6, "M16,-8 L16,28") })
		p.box(gold, 0, -7, 38, 6, 2)
		p.box(gold, 0, 33, 40, 15, 3)
		gem(p.at(33, 40, 0.7, 20), sky)
		gem(p.at(-33, -36, 0.6, -20), pink)
	}},
	"padlock": {hex(0x8a2a5a), func(p pen) {
		p.stroke(silver, 8, rounded(0, -12, 36, 54, 18))
		p.line(white, 2, "M-18,-18 Q-18,-36 -4,-39")
		p.box(brass, 0, 17, 60, 50, 9)
		p.box(gold, -1.5, 15.5, 56, 46, 8)
		p.disc(ink, 0, 11, 7)
		p.fill(ink, "M0,8 L6,30 -6,30")
		p.dots(brass, 2.2, "-22,0 20,0 -22,32 20,32")
	}},
	"paint_pot": {hex(0x3aa8a0), func(p pen) {
		brush := p.at(10, -10, 1, 24)
		brush.line(sand, 6, "M0,-14 L0,-38")
		brush.box(gold, 0, -14, 18, 8, 1)
		p.oval(red, 14, 43, 28, 6)
		p.fill(silver, "M-27,-6 L27,-6 27,36 Q0,48 -27,36")
		p.fill(navy, "M-27,12 Q0,22 27,12 L27,29 Q0,40 -27,29")
		p.oval(white, 0, -6, 28, 9)
		p.oval(red, 0, -6, 24, 6.4)
		p.line(red, 6, "M-16,-2 L-16,12 M-9,0 L-9,24 M-2,0 L-2,7 M16,-2 L16,10")
		brush.box(brown, 0, -4, 17, 13, 0)
	}},
	"pickaxe": {hex(0x5a3f78), func(p pen) {
		p.fill(steel, "M-46,56 L-46,30 -28,20 -10,34 -2,56")
		gem(p.at(-27, 24, 1.15, -14), orange)
		p.twinkle(white, -14, 12, 6)
		p = p.at(-2, -18, 1, -28)
		p.line(timber, 7, "M0,-12 L0,64")
		p.fill(silver, "M-42,10 Q0,-34 42,10 Q0,-8 -42,10")
		p.box(slate, 0, -6, 12, 17, 2)
	}},
	"sieve": {hex(0xb85a48), func(p pen) {
		p.dots(cream, 1.6, "-14,18 0,22 12,17 -7,28 7,30 -17,32 17,28 0,36")
		p.fill(cream, "M-26,54 Q0,28 26,54")
		p = p.at(-6, -16, 1, -12)
		p.line(ink, 6, "M30,0 L50,0")
		bowl := arc(0, 0, 30, 28, 90, 270)
		p.paint(slate, bowl)
		p.oval(steel, 0, 0, 30, 11)
		for _, turn := range []float64{45, -45} {
			p.within(bowl).at(0, 0, 1, turn).row(14, 5, func(p pen) { p.line(white, 0.9, "M0,-40 L0,40") })
		}
		p.dots(gold, 6, "-12,-3 0,-6 11,-2")
		p.stroke(white, 3.4, arc(0, 0, 31, 10, 0, 360))
	}},
	"tripod": {hex(0xd8a860), func(p pen) {
		p.line(brown, 4, "M-4,0 L-27,47 M4,0 L27,47 M0,0 L0,42")
		p.line(ink, 1.6, "M-15,24 L0,19 15,24")
		p.box(ink, 0, -1, 26, 6, 2)
		p.box(wine, -15, -22, 16, 36, 2)
		p.fill(ink, "M-8,-38 L16,-32 16,-12 -8,-6")
		p.line(slate, 1.4, "M-3,-35 L-3,-9 M3,-34 L3,-10 M9,-32 L9,-12")
		p.box(wine, 17, -22, 5, 26, 1)
		p.box(cream, 24, -22, 10, 14, 2)
		p.twinkle(white, 33, -36, 10)
	}},
	"trowel": {hex(0x68b070), func(p pen) {
		land(p, brown, 34)
		p.line(forest, 2.4, "M26,36 L26,14")
		p.at(26, 18, 1, 0).fan(2, 100, func(p pen, _ int) { leaf(p.at(0, 0, 0.8, 0), lime) })
		p = p.at(-8, 0, 1, -16)
		p.fill(white, "M-17,-4 L17,-4 C20,18 10,34 0,44 C-10,34 -20,18 -17,-4")
		p.fill(silver.dark(), "M0,-4 L17,-4 C20,18 10,34 0,44")
		p.line(steel, 4, "M0,8 L0,-18")
		p.box(red, 0, -33, 12, 32, 6)
		p.disc(wine, 0, -43, 2)
	}},
	"wheelbarrow": {hex(0xe8c870), func(p pen) {
		land(p, green, 36)
		p.dots(orange, 12, "-14,-12 14,-12 0,-20")
		p.line(red.mix(orange, 0.5), 1.4, "M-3,-30 Q-9,-20 -4,-10 M4,-30 Q9,-20 4,-10 M-18,-21 Q-23,-14 -20,-6 M18,-21 Q23,-14 20,-6")
		p.line(forest, 3, "M0,-31 L2,-37")
		p.line(brown, 4, "M-44,0 L22,26 M-18,12 L-20,36 -6,18")
		p.fill(teal, "M-30,-8 L38,-8 18,17 -20,14")
		p.line(mint, 3.4, "M-30,-8 L38,-8")
		wheel(p.at(22, 27, 1.35, 0), ink, cream)
	}},
	"whetstone": {hex(0x28486c), func(p pen) {
		p.disc(silver.dark(), -4, 10, 27)
		p.ring(slate, 1.4, -4, 10, 20)
		p.line(brown, 5, "M-26,48 L-4,10 18,48 M-19,38 L11,38")
		p.line(ink, 3, "M-4,10 L-22,2 -29,6")
		p.disc(gold, -4, 10, 4)
		blade := p.at(0, -21, 1, -14)
		blade.fill(white, "M-38,-8 L16,-8 16,4 -14,4 Q-30,3 -38,-8")
		blade.box(red, 28, -4, 26, 8, 3)
		p.line(gold, 1.8, "M12,-12 L36,-12 M16,-8 L38,2 M22,0 L34,12")
		p.twinkle(gold, 6, -16, 8)
	}},
	"thimble": {hex(0xc04878), func(p pen) {
		p.line(gold, 1.8, "M30,-34 C10,-62 -46,-40 -36,0 C-30,30 -46,48 -10,44 Q20,40 36,48")
		p.fill(white, "M29,-40 L35,-39 28,34")
		p.line(wine, 1.2, "M32,-36 L31.6,-30")
		p = p.at(-4, 2, 1, -8)
		p.fill(silver, "M-23,26 L-18,-16 C-16,-36 16,-36 18,-16 L23,26")
		for row := range 5 {
			p.at(0, float64(row)*7-20, 1, 0).row(4+row%2, 7, func(p pen) { p.disc(slate, 0, 0, 1.8) })
		}
		p.box(gold, 0, 19, 45, 7, 0)
		p.box(white, 0, 27, 52, 7, 3.5)
	}},
}
