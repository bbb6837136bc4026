package main

// larder is the jokers that show something to do with eating and drinking.
var larder = map[string]poster{
	"bar_tab": {hex(0x24505c), func(p pen) {
		bill := p.at(-14, 0, 1, -6)
		bill.fill(cream, "M-19,-44 L19,-44 19,42 14,37 9,42 4,37 0,42 -5,37 -10,42 -14,37 -19,42")
		for y := -34.0; y < 10; y += 8 {
			bill.at(0, y, 1, 0).line(slate, 1.8, "M-13,0 L3,0 M9,0 L13,0")
		}
		bill.line(red, 2, "M-13,13 L13,13 M-11,26 L-4,26")
		dollar(bill.at(4, 26, 1.15, 0), red)
		p.line(white, 2.4, "M22,20 L22,42 M12,43 L32,43")
		p.fill(white, "M1,-4 L43,-4 22,22")
		p.fill(pink, "M7,0 L37,0 22,18")
		p.line(gold, 1.4, "M20,9 L33,-16")
		p.disc(green, 24, 2, 4)
	}},
	"begging_bowl": {hex(0x6c6488), func(p pen) {
		coin(p.at(4, -32, 1.1, 20))
		p.line(cream, 1.8, "M-10,-46 L-9,-38 M18,-46 L17,-39")
		p.mirror(func(p pen) {
			p.line(skin, 11, "M14,50 L16,34 Q30,28 34,12")
			p.box(forest, 14, 50, 19, 14, 2)
		})
		p.fill(timber, "M-34,-4 L34,-4 C32,38 -32,38 -34,-4")
		p.oval(sand, 0, -4, 35, 10)
		p.oval(brown, 0, -4, 31, 7)
		p.line(brown, 1.6, "M12,6 L8,13 13,17 10,24")
	}},
	"club_soda": {hex(0xe89850), func(p pen) {
		p = p.at(-8, 0, 1, 0)
		p.line(silver, 5, "M0,-30 L18,-30 23,-24 M-2,-38 L-20,-44")
		p.box(silver, 0, -28, 14, 22, 3)
		p.fill(lagoon, "M-7,-18 L7,-18 C10,-10 20,-10 20,4 L20,42 Q0,50 -20,42 L-20,4 C-20,-10 -10,-10 -7,-18")
		p.line(sky, 2.4, "M-15,2 L-15,36")
		p.disc(cream, 2, 20, 13)
		club(p.at(2, 20, 0.85, 0), teal)
		p.dots(white, 2, "0,-6 7,0 -4,1")
		p.dots(white, 3.4, "29,-14 38,-8 31,-2 41,6 33,14")
	}},
	"custard_pie": {hex(0x4098d8), func(p pen) {
		p.line(white, 2.4, "M-42,22 L-30,16 M-38,40 L-20,30 M-16,46 L-4,39")
		p = p.at(2, 2, 1, 20)
		p.dots(cream, 12, "-20,-6 20,-6 -9,-14 9,-14")
		p.fill(white, "M-14,-14 Q-10,-28 2,-32 Q2,-24 14,-14")
		p.oval(gold, 0, 0, 34, 8)
		p.fill(silver, "M-34,6 L34,6 26,22 -26,22")
		p.row(6, 9, func(p pen) { p.line(slate, 1.2, "M0,11 L0,20") })
		p.row(8, 9, func(p pen) { p.disc(ochre, 0, 5, 5.6) })
		p.disc(red, 1, -33, 5.6)
		p.dots(cream, 3, "24,-30 -28,-26 18,-42")
	}},
	"empty_bottle": {hex(0xe0b878), func(p pen) {
		p.at(-24, 40, 1, 20).box(timber, 0, 0, 15, 10, 2)
		p = p.at(4, -6, 1, 128)
		p.fill(forest, "M-6,-44 L6,-44 6,-22 Q17,-14 17,-2 L17,38 Q0,44 -17,38 L-17,-2 Q-17,-14 -6,-22")
		p.fill(green.light(), "M-3,-44 L3,-44 3,-20 Q14,-12 14,-2 L14,36 Q0,41 -14,36 L-14,-2 Q-14,-12 -3,-20")
		p.box(forest, 0, -43, 15, 6, 2)
		p.box(cream, 0, 15, 34, 22, 0)
		p.line(red, 2.6, "M-6,9 L6,21 M6,9 L-6,21")
		p.line(white, 2.4, "M-9,-1 Q-9,-9 -3,-13")
		drop(p.at(15, -53, 0.6, -128), blue)
	}},
	"fortune_cookie": {hex(0xc02838), func(p pen) {
		note := p.at(16, -20, 1, -42)
		note.box(white, 0, 0, 56, 15, 0)
		note.line(red, 1.6, "M-6,-2.5 L22,-2.5 M-2,2.5 L16,2.5")
		p.fill(ochre, "M0,-16 C32,-16 46,16 34,36 Q12,34 -2,10")
		p.fill(gold, "M8,-16 C-30,-24 -48,12 -34,34 Q-6,34 2,10 Q4,-4 8,-16")
		p.line(timber, 2.4, "M5,-4 Q2,28 -33,34 M3,12 Q14,32 33,36")
		p.line(cream, 2.4, "M-30,6 Q-24,-8 -12,-11")
		p.twinkles(gold, 6, "-26,-36 -6,-42")
	}},
	"jam_jar": {hex(0x88c0a8), func(p pen) {
		p.box(white, 0, 14, 56, 62, 12)
		p.box(wine, 0, 16, 50, 53, 10)
		p.oval(cream, 0, 19, 18, 16)
		p.fill(red, "M0,31 C-16,18 -10,10 0,12 C10,10 16,18 0,31")
		p.star(green, 0, 11, 6)
		p.dots(gold, 0.9, "-4,18 3,19 0,24")
		cloth := path("M-24,-36 L24,-36 26,-22 36,-8 22,-11 12,-5 0,-10 -12,-5 -22,-11 -36,-8 -26,-22")
		p.paint(white, cloth)
		for _, turn := range []float64{0, 90} {
			p.within(cloth).at(0, 0, 1, turn).row(8, 11, func(p pen) { p.box(red.alpha(0.55), 0, 0, 5.5, 90, 0) })
		}
		p.line(gold, 2.6, "M-26,-22 L26,-22")
	}},
	"menu_board": {hex(0xd87858), func(p pen) {
		p.mirror(func(p pen) { p.line(sand, 5, "M24,-40 L33,47") })
		board := path("M-24,-41 L24,-41 31,32 -31,32 Z")
		p.paint(hex(0x1c3230), board)
		p.stroke(sand, 5, board)
		p.ring(white, 1.8, 0, -22, 8)
		p.line(white, 1.6, "M-15,-13 L-15,-31 M-18,-31 L-18,-25 -12,-25 -12,-31 M15,-13 L15,-31 Q20,-26 15,-21")
		for i, c := range []colour{pink, gold, mint} {
			p.at(0, float64(i)*11-1, 1, 0).line(c, 2, "M-19,0 Q-15,-4 -12,0 Q-8,3 -5,0 Q-2,-3 4,0 M14,0 L19,0")
		}
	}},
	"teacup": {hex(0x9868b8), func(p pen) {
		p.row(3, 14, func(p pen) { p.line(white.alpha(0.75), 2.6, "M-3,-18 C-12,-28 6,-32 -3,-44") })
		p.oval(sky, -2, 34, 39, 9)
		p.oval(blue, -2, 33, 20, 4)
		p.line(gold, 4.4, "M24,2 C46,-6 42,22 16,22")
		p.fill(white, "M-32,-5 L26,-5 C26,20 12,28 8,33 L-14,33 C-18,28 -32,20 -32,-5")
		p.oval(gold, -3, -5, 30, 8)
		p.oval(brown, -3, -5, 26, 5.4)
		blossom(p.at(-3, 16, 0.8, 0), blue, gold)
	}},
	"tip_jar": {hex(0x285878), func(p pen) {
		coin(p.at(10, -40, 0.95, 14))
		p.fill(sky.alpha(0.55), "M-20,-24 L20,-24 20,-16 Q29,-12 29,0 L29,38 Q29,46 20,46 L-20,46 Q-29,46 -29,38 L-29,0 Q-29,-12 -20,-16")
		p.at(-8, -14, 1, -14).box(green, 0, 0, 17, 46, 1)
		dollar(p.at(-13, -31, 0.6, -14), cream)
		p.each("-16,35 0,36 16,35 -8,24 10,23", func(p pen) { coin(p.at(0, 0, 0.9, 0)) })
		p.box(silver, 0, -21, 46, 6, 3)
		p.box(cream, 0, 4, 36, 19, 2)
		heart(p.at(0, 4, 0.7, 0), red)
	}},
	"vintage_wine": {hex(0xc89868), func(p pen) {
		bottle := p.at(-15, 0, 1, 0)
		bottle.fill(hex(0x1c3828), "M-5,-46 L5,-46 5,-22 Q15,-16 15,-4 L15,46 -15,46 -15,-4 Q-15,-16 -5,-22")
		bottle.box(red, 0, -39, 12, 17, 2)
		bottle.box(cream, 0, 17, 30, 34, 0)
		bottle.dots(plum, 3.2, "-6,12 0,12 6,12 -3,18 3,18 0,24")
		leaf(bottle.at(0, 9, 0.45, 40), green)
		p.line(white, 2.4, "M22,24 L22,44 M12,45 L32,45")
		p.fill(white, "M11,-8 L33,-8 C46,36 -2,36 11,-8")
		p.fill(wine, "M11,6 L33,6 C34,28 10,28 11,6")
		p.line(cream, 0.8, "M46,-54 L16,-50 M46,-54 L24,-34 M46,-54 L42,-24 M22,-51 Q30,-47 28,-38 Q38,-38 43,-30 M33,-52 Q38,-44 44,-41")
	}},
	"wishbone": {hex(0x308878), func(p pen) {
		p = p.at(0, 0, 1, 10)
		p.mirror(func(p pen) {
			p.line(cream, 7, "M0,-22 C14,-14 30,10 22,34")
			p.dots(cream, 5, "19,37 25,37")
		})
		p.fill(cream, "M-4,-18 L-7,-40 Q0,-47 7,-40 L4,-18")
		p.twinkle(gold, 0, 14, 13)
		p.twinkles(gold, 6, "-29,-22 28,-32")
	}},
	"gold_tooth": {hex(0x503888), func(p pen) {
		mouth := path("M-39,-20 Q0,-10 39,-20 C36,46 -36,46 -39,-20 Z")
		p.paint(ink, mouth)
		inside := p.within(mouth)
		inside.oval(coral, 0, 30, 20, 14)
		inside.row(5, 15, func(p pen) { p.box(white, 0, -9, 14, 28, 4) })
		inside.box(gold, 15, -8, 15, 30, 4)
		inside.line(brass, 2, "M20,-14 L20,2")
		p.stroke(red, 6, mouth)
		p.twinkle(white, 20, -22, 13)
	}},
}
