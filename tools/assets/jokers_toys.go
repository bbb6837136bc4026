package main

// toys are the jokers that show a game or a plaything.
var toys = map[string]poster{
	"bingo_ball": {hex(0x2a64b8), func(p pen) {
		p.dots(gold, 12, "-29,36")
		p.dots(mint, 11, "30,-37")
		p.dots(white, 6, "-29,36 30,-37")
		p.disc(wine, 2, 0, 34)
		p.disc(red, 0, -2, 31)
		p.disc(white, 0, -2, 20)
		p.ring(white, 1.6, 0, -2, 24)
		p.line(ink, 3.4, "M-13,-10 L-3,-10 -9,7")
		p.ring(ink, 3, 7, -6.5, 3.8)
		p.ring(ink, 3, 7, 2.5, 4.8)
	}},
	"boomerang": {hex(0x1f9a9a), func(p pen) {
		p.line(white.alpha(0.8), 2, "M14,42 Q34,36 38,18 M39,10 L39,4 M8,34 Q24,30 29,18")
		wing := path("M32,-34 C42,-28 36,-18 26,-18 Q-6,-20 -10,-10 Q-14,4 -6,32 C-4,46 -20,48 -24,36 Q-38,-4 -30,-24 Q-20,-44 32,-34")
		p.paint(sand, wing)
		p.within(wing).line(red, 5, "M12,-42 L10,-14 M-36,20 L-4,14")
		p.within(wing).line(brown, 2.4, "M19,-42 L17,-14 M-36,27 L-4,21 M5,-42 L3,-14 M-36,13 L-4,7")
		p.dots(brown, 2.2, "-6,-28 -14,-26 -20,-20 -22,-11 -22,-2")
	}},
	"bowling_pin": {hex(0x6a3fa8), func(p pen) {
		p.paint(gold, star(6, 22, 30, 15, 9))
		pin := p.at(12, -4, 1, 16)
		body := path("M0,-44 C14,-44 8,-28 6,-20 C6,-8 24,8 9,42 L-9,42 C-24,8 -6,-8 -6,-20 C-8,-28 -14,-44 0,-44")
		pin.paint(white, body)
		pin.within(body).line(red, 3.4, "M-12,-22 L12,-22 M-12,-15 L12,-15")
		p.disc(ink, -22, 28, 19)
		p.dots(sky, 2.6, "-28,20 -20,18 -22,28")
	}},
	"boxing_gloves": {hex(0xe8b04a), func(p pen) {
		p.line(ink, 1.6, "M-15,-16 L0,-44 15,-20")
		p.disc(ink, 0, -44, 3)
		for i, c := range []colour{red.dark(), red} {
			mitt := p.stretched(float64(1-2*i), 1).at(19, 6+6*float64(i), 1, -10)
			mitt.oval(c.dark(), -15, 4, 7, 12)
			mitt.fill(c, "M-11,-14 L11,-14 C26,10 20,32 0,32 C-18,32 -16,10 -11,-14")
			mitt.box(cream, 0, -20, 24, 15, 3)
			mitt.line(ink, 1.2, "M-4,-25 L4,-21 -4,-18 4,-15")
			mitt.line(pink, 2.4, "M13,8 Q14,22 4,25")
		}
	}},
	"dice_cup": {hex(0x1d8a5a), func(p pen) {
		cup := p.at(-11, -20, 1, -35)
		cup.fill(brown, "M-15,-24 L15,-24 22,20 -22,20")
		cup.line(gold, 2.4, "M-15,-17 L15,-17 M-19,8 L19,8")
		cup.oval(timber, 0, 20, 23, 9)
		cup.oval(ink, 0, 20, 19, 6.4)
		die(p.at(24, 14, 1.1, 25), white, red, 6)
		die(p.at(-4, 33, 1.2, -18), white, ink, 4)
		p.line(cream, 1.8, "M-8,12 L-8,16 M0,9 L2,15 M22,36 L28,40")
	}},
	"dominoes": {hex(0xd0553a), func(p pen) {
		for i, turn := range []float64{-24, 14} {
			body, spots := []colour{ink, cream}[i], []colour{cream, ink}[i]
			tile := p.at(float64(i)*29-15, float64(i)*14-7, 1.6, turn)
			tile.box(body, 0, 0, 21, 42, 3)
			die(tile.at(0, -10, 1, 0), body, spots, 3+2*i)
			die(tile.at(0, 10, 1, 0), body, spots, 6-4*i)
			tile.line(spots, 1, "M-7.5,0 L7.5,0")
		}
	}},
	"house_of_cards": {hex(0x245c58), func(p pen) {
		for storey := range 3 {
			p.at(0, float64(storey)*29-18, 1, 0).row(storey+1, 27, func(p pen) {
				p.fill(red, "M-4,-27 L4,-27 -6,0 -14,0")
				p.fill(cream, "M-4,-27 L6,-27 15,0 3,0")
				diamond(p.at(5, -13, 0.36, -16), red)
				p.line(white, 2.2, "M-14,1 L14,1")
			})
		}
	}},
	"jack_in_the_box": {hex(0x3a9ad0), func(p pen) {
		p.line(white, 2.6, "M0,20 L-9,15 11,12 -6,6 14,4 -2,-2 8,-6")
		head := p.at(8, -18, 1, 14)
		head.paint(white, star(0, 11, 14, 8, 8))
		face(head.at(0, 0, 1.15, 0))
		jesterCap(head.at(0, -17, 1.4, 0), red, gold)
		p.line(wine, 4.5, "M-20,19 L-36,-10")
		p.line(gold, 2.6, "M20,34 L30,34 30,25 37,25")
		p.box(red, 0, 34, 42, 32, 2)
		p.star(gold, 0, 35, 12)
	}},
	"kite": {hex(0x78c8f0), func(p pen) {
		cloud(p.at(-26, -36, 0.55, 0), white)
		p.line(navy, 1.4, "M-6,22 C-12,44 -26,20 -38,46")
		p.each("-12,31 -24,33 -34,40", func(p pen) { p.at(0, 0, 1, 60).mirror(func(p pen) { p.fill(rose, "M0,0 L6,-4 6,4") }) })
		p = p.at(11, -18, 1, 23)
		p.fill(red, "M0,-28 L25,0 0,0 M0,0 L0,44 -25,0")
		p.fill(gold, "M0,-28 L-25,0 0,0 M0,0 L0,44 25,0")
		p.line(cream, 1.6, "M0,-28 L0,44 M-25,0 L25,0")
	}},
	"music_box": {hex(0x35408e), func(p pen) {
		p.box(timber, 0, -8, 56, 52, 8)
		p.box(wine, 0, -7, 47, 44, 6)
		p.line(skin, 2.4, "M0,18 L0,0 M0,4 L8,8 1,12 M0,-12 C-12,-16 -8,-26 -3,-27 M0,-12 C12,-16 8,-26 3,-27")
		p.disc(skin, 0, -18, 3.8)
		p.fill(pink, "M-3,-13 L3,-13 2,-4 15,1 Q0,7 -15,1 L-2,-4")
		p.box(timber, 0, 30, 62, 25, 3)
		p.line(gold, 2.4, "M-30,19 L30,19 M31,32 L38,32 38,25")
		heart(p.at(0, 31, 0.6, 0), gold)
		quaver(p.at(-35, -36, 0.9, -14), gold)
		quaver(p.at(35, -40, 0.9, 10), mint)
	}},
	"party_cracker": {hex(0x1b6b5a), func(p pen) {
		p.paint(gold, star(0, 0, 27, 12, 10))
		p.paint(white, star(0, 0, 14, 7, 10))
		p.at(0, 0, 1, -52).around(2, func(p pen) {
			p.fill(red, "M10,-12 L32,-12 38,-4 52,-13 49,-6 53,0 49,6 52,13 38,4 32,12 10,12 14,6 9,0 14,-6")
			p.line(cream, 2.6, "M20,-11 L20,11 M27,-11 L27,11")
			p.box(gold, 38, 0, 4, 12, 1)
		})
		p.dots(pink, 2.6, "-28,-20 22,28 -14,-38")
		p.twinkles(sky, 5, "-32,-36 34,16 30,40")
	}},
	"sandcastle": {hex(0x38b0d0), func(p pen) {
		p.line(ink, 1.4, "M0,-22 L0,-46")
		p.fill(red, "M0,-46 L17,-40 0,-34")
		tower := func(p pen, c colour) {
			p.fill(c, "M-11,-8 L-6,-8 -6,-3 -2.5,-3 -2.5,-8 2.5,-8 2.5,-3 6,-3 6,-8 11,-8 13,40 -13,40")
			p.box(brown, 0, 8, 4, 8, 2)
		}
		tower(p.at(0, -17, 1.1, 0), ochre.light())
		p.box(ochre, 0, 26, 40, 28, 0)
		p.each("-24,2 24,2", func(p pen) { tower(p, sand) })
		p.box(brown, 0, 33, 14, 24, 7)
		land(p, sand.light(), 38)
		p.star(coral, 26, 44, 7)
	}},
	"seesaw": {hex(0x8fcf8a), func(p pen) {
		sun(p.at(-24, -34, 1.3, 0), gold, cream)
		land(p, forest, 36)
		p.fill(navy, "M0,12 L14,40 -14,40")
		plank := p.at(0, 14, 1, -22)
		plank.box(red, 0, 0, 88, 7, 3)
		plank.mirror(func(p pen) { p.line(ink, 2, "M18,-4 L18,-15 14,-15") })
		bust(plank.at(-32, -18, 1.3, 0), skin, blue)
		bust(plank.at(32, -16, 1.1, 0), timber, gold)
		p.disc(gold, 0, 14, 3)
	}},
	"skipping_rope": {hex(0x5a48b0), func(p pen) {
		rope := "M-24,8 C-56,-56 30,-62 14,-16 C6,2 -18,-8 -6,-24 C16,-50 54,-30 24,8"
		p.line(mint, 4, rope)
		p.mirror(func(p pen) {
			handle := p.at(24, 8, 1, 18)
			handle.fill(gold, "M-4,0 L4,0 C4,10 12,36 0,36 C-12,36 -4,10 -4,0")
			handle.line(red, 3, "M-4,2 L4,2 M-5,22 L5,22")
		})
	}},
	"snowman": {hex(0x3468b0), func(p pen) {
		p.mirror(func(p pen) { p.line(brown.light(), 2.4, "M16,8 L38,-8 M31,-3 L31,-12") })
		land(p, sky.light(), 42)
		p.disc(white, 0, 23, 24)
		p.disc(white, 0, -12, 16)
		p.line(red, 6, "M-13,1 Q0,7 13,1 M9,4 L13,18")
		p.dots(ink, 2, "-6,-16 5,-16 -2,16 -2,25 -2,34")
		p.fill(orange, "M-1,-13 L17,-8 -1,-7")
		topHat(p.at(-3, -35, 1.4, -10), ink, green)
		p.dots(white, 2, "-34,-38 -26,-24 28,-40 36,-26 -37,20 37,22")
	}},
	"soap_bubble": {hex(0x4848a0), func(p pen) {
		bubble := func(p pen) {
			p.disc(sky.alpha(0.45), 0, 0, 28)
			p.stroke(pink, 4, arc(0, 0, 24, 24, 90, 170))
			p.stroke(gold, 3, arc(0, 0, 19, 19, 110, 155))
			p.stroke(mint, 4, arc(0, 0, 24, 24, 180, 225))
			p.ring(white, 1.6, 0, 0, 28)
			p.stroke(white, 4, arc(0, 0, 21, 21, 295, 335))
		}
		bubble(p.at(8, -14, 1.1, 0))
		bubble(p.at(26, 34, 0.4, 0))
		bubble(p.at(-32, -40, 0.25, 0))
		p.ring(gold, 3.4, -22, 26, 9)
		p.line(gold, 3.6, "M-27,35 L-36,54")
	}},
	"toy_drum": {hex(0xf0d070), func(p pen) {
		p.oval(navy, 0, 32, 33, 12)
		p.fill(red, "M-32,0 L32,0 32,27 Q0,46 -32,27")
		p.line(cream, 2, "M-31,8 L-22,31 -11,14 0,36 11,14 22,31 31,8")
		p.oval(navy, 0, 1, 34, 14)
		p.oval(white, 0, -2, 31, 11)
		p.mirror(func(p pen) {
			p.line(brown, 3.4, "M32,-42 L-8,-16")
			p.disc(red, -11, -14, 5)
		})
	}},
}
