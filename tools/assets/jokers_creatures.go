package main

// creatures are the jokers that show an animal or a plant, or what catches one.
var creatures = map[string]poster{
	"alley_cat": {plum, func(p pen) {
		p.disc(gold, 4, -16, 32)
		p.at(0, 46, 1, 0).row(6, 16, func(p pen) { p.fill(timber, "M-7,10 L-7,-12 0,-17 7,-12 7,10") })
		p.line(ink, 5, "M12,26 C38,30 22,4 34,-2")
		p.fill(ink, "M-18,31 C-24,10 -14,0 -12,-8 L4,-8 C10,4 22,12 16,31")
		head := p.at(-4, -16, 1, -8)
		head.oval(ink, 0, 0, 16, 13)
		head.mirror(func(p pen) {
			p.fill(ink, "M3,-10 L15,-23 15,-2")
			p.oval(lime, 6.5, -1, 4, 3.2)
			p.oval(ink, 6.5, -1, 1, 3)
			p.line(cream, 0.7, "M6,6 L20,4 M6,7.5 L19,10")
		})
		head.fill(pink, "M-2,4 L2,4 0,7")
	}},
	"chrysalis": {navy, func(p pen) {
		p.line(timber, 5, "M-48,-34 Q0,-44 48,-36 M0,-39 L0,-28")
		leaf(p.at(22, -38, 1.1, 140), green)
		p.glow(lime, 0, 6, 38)
		p.fill(orange, "M6,-6 Q30,-18 36,-2 Q34,10 20,12 Q32,26 18,30 L4,22")
		p.dots(cream, 2.2, "29,-3 23,4 21,23")
		shell := path("M0,-31 C16,-24 20,10 12,26 Q6,38 0,44 Q-6,38 -12,26 C-20,10 -16,-24 0,-31")
		p.paint(lime, shell)
		p.within(shell).line(green, 2, "M-20,-22 Q0,-12 20,-22 M-20,-13 Q0,-3 20,-13 M-20,-4 Q0,6 20,-4 M-14,12 Q-4,20 0,42 M14,12 Q4,20 0,42")
		p.at(0, 7, 1, 0).row(5, 6, func(p pen) { p.disc(cream, 0, 0, 1.5) })
	}},
	"duckling": {lagoon, func(p pen) {
		p.fill(gold, "M-36,0 Q-22,10 -6,2 L18,2 C36,20 20,38 -4,38 C-26,38 -36,22 -36,0")
		p.fill(orange, "M22,-20 Q32,-16 41,-18 Q38,-6 22,-8")
		p.disc(gold, 9, -16, 18)
		p.line(gold, 2.4, "M6,-32 L2,-40 M9,-32 L10,-41")
		p.fill(ochre, "M-20,14 Q-4,8 8,16 C6,32 -16,30 -20,14")
		p.disc(ink, 15, -20, 2.8)
		p.disc(coral, 12, -10, 3.4)
		waves(p, blue, 32)
	}},
	"flytrap": {hex(0x6a2858), func(p pen) {
		p.line(green, 5, "M-6,32 C4,14 -30,10 -20,-10")
		p.mirror(func(p pen) { leaf(p.at(0, 30, 1.3, 60), green) })
		p.fill(coral, "M-18,30 L14,30 10,52 -14,52")
		jaws := p.at(-20, -12, 1, -14)
		for _, side := range []float64{1, -1} {
			jaw := jaws.stretched(1, side).at(0, 0, 1, -22)
			jaw.at(29, 0, 1, 0).row(5, 8, func(p pen) { p.fill(white, "M-3,-1 L0,8 3,-1") })
			jaw.fill(lime, "M-3,1 C0,-22 44,-22 50,0")
			jaw.line(red, 3.4, "M0,0 L49,0")
		}
		p.dots(sky, 2.6, "31,-29 36,-28")
		p.disc(ink, 33, -24, 3)
	}},
	"leech": {hex(0x7fb069), func(p pen) {
		const body = "M-30,38 C10,48 36,26 10,14 C-18,2 -26,-20 0,-24"
		p.line(plum, 19, body)
		p.line(violet, 2, "M-18,33 L-19,46 M-4,33 L-2,46 M8,30 L15,41 M13,24 L27,24 M5,19 L11,8 M-10,10 L-1,1 M-20,-5 L-7,-8")
		p.disc(plum, 10, -22, 18)
		p.disc(pink, 12, -22, 13.5)
		p.disc(wine, 12, -22, 10.5)
		p.at(12, -22, 1, 0).around(8, func(p pen) { p.fill(white, "M-2.6,-10.4 L0,-4 2.6,-10.4") })
		drop(p.at(33, 2, 0.8, 0), red)
	}},
	"lovebirds": {pink, func(p pen) {
		p.line(brown, 4, "M-48,30 Q0,24 48,30")
		for i, c := range []colour{green, blue} {
			bird := p.stretched(float64(1-2*i), 1)
			bird.fill(c.dark(), "M20,18 L36,48 26,48 14,22")
			bird.at(19, 8, 1, -14).oval(c, 0, 0, 14, 20)
			bird.disc([]colour{orange, cream}[i], 16, -11, 11.5)
			bird.fill(red, "M6,-14 Q-1,-12 1,-4 L7,-7")
			bird.disc(ink, 13, -13, 1.8)
			leaf(bird.at(23, 0, 1.3, 164), c.dark())
		}
		heart(p.at(0, -35, 1.2, 0), red)
	}},
	"octopus": {hex(0x1a5f8f), func(p pen) {
		p.mirror(func(p pen) {
			p.line(coral.dark(), 6, "M12,-2 C34,4 42,-14 33,-20 M6,6 C8,26 26,26 22,42")
			p.line(coral, 6.5, "M12,2 C24,22 44,6 37,26 M4,6 C0,26 14,34 7,46")
			p.dots(cream, 1.2, "23,12 30,14 37,17 4,22 7,31 9,39")
		})
		p.fill(coral, "M-15,8 C-38,-54 38,-54 15,8")
		p.dots(white, 5.4, "-8,-8 8,-8")
		p.dots(ink, 2.6, "-7,-7 7,-7")
		p.dots(pink, 2.4, "-8,-28 1,-32 -2,-24")
		p.each("-33,-40 31,-38", func(p pen) { p.ring(sky, 1.2, 0, 0, 3.6) })
	}},
	"piranha": {teal, func(p pen) {
		p.fill(red, "M20,2 L43,-18 38,2 43,22 M-6,-24 L18,-38 18,-12 M0,24 L16,38 18,14")
		body := path("M-38,-6 C-28,-36 18,-34 28,2 C20,34 -24,38 -40,14 L-12,6 Z")
		p.fill(wine, "M-34,-5 L-10,6 -36,14")
		p.fill(white, "M-37,-6 L-35,3 -30,-3 -28,5 -23,0 -21,7 -16,3 M-39,14 L-38,6 -33,13 -30,6 -26,11 -22,6 -19,9")
		p.paint(silver, body)
		p.within(body).oval(orange, -6, 32, 40, 21)
		p.disc(gold, -19, -12, 5)
		p.disc(ink, -20, -12, 2.4)
		p.line(steel, 2.2, "M-27,-16 L-12,-20 M-3,-12 Q4,0 -2,10")
		p.dots(sky, 2.6, "-32,-34 -25,-43")
	}},
	"raven": {hex(0xb8b0d8), func(p pen) {
		skull(p.at(0, 38, 1.5, 0), cream)
		p.line(ink, 2, "M-4,12 L-5,23 M5,12 L5,23")
		p.fill(slate, "M-20,-36 Q-36,-36 -42,-26 L-20,-25")
		p.fill(ink, "M-22,-36 C-12,-48 2,-40 4,-26 C22,-18 28,4 42,28 L30,26 32,32 12,14 C-8,16 -22,2 -20,-12 L-25,-14 -21,-19 -25,-22 -21,-25")
		p.line(blue.dark(), 2, "M-6,-16 Q-4,4 22,10 M2,-14 Q6,-2 20,2")
		p.disc(gold, -14, -33, 2.4)
	}},
	"woodpecker": {hex(0x9ccf8f), func(p pen) {
		p.box(brown, -32, 0, 30, 112, 0)
		p.line(timber, 2, "M-38,-50 L-38,-10 M-26,10 L-26,46 M-37,14 L-37,30")
		p.oval(ink, -22, -22, 4.6, 7)
		p.fill(gold, "M0,-28 L-21,-22 0,-19")
		p.fill(red, "M0,-30 Q12,-46 32,-38 L20,-32 28,-28 16,-22")
		p.line(ink, 2, "M-4,14 L-17,10 M-2,20 L-17,20")
		p.at(6, 4, 1, 14).oval(white, 0, 0, 13, 23)
		p.disc(white, 8, -23, 10.5)
		p.fill(ink, "M18,-20 C28,6 14,26 -14,48 L-4,22 Q10,4 8,-14 L-1,-18")
		p.dots(white, 1.4, "15,-4 13,4 9,12 16,9")
		p.disc(ink, 6, -25, 1.9)
		p.line(cream, 2, "M-12,-32 L-8,-39 M-12,-13 L-9,-8")
	}},
	"birdcage": {teal.dark(), func(p pen) {
		p.ring(gold, 2.4, 0, -43, 5)
		p.mirror(func(p pen) {
			p.line(gold, 1.8, "M0,-38 C20,-38 26,-24 26,-10 L26,34 M0,-38 Q15,-34 15,-10 L15,34 M0,-38 Q5,-30 5,-10 L5,34")
		})
		p.line(gold, 2.6, "M-26,-10 L26,-10")
		p.box(teal.dark().dark(), 0, 14, 28, 32, 3)
		p.stroke(gold, 2, rounded(0, 14, 28, 32, 3))
		p.line(cream, 1.8, "M14,-2 L38,4 38,34 14,30 M22,0 L22,31 M30,2 L30,32")
		p.box(brass, 0, 39, 60, 9, 3)
		quill(p.at(-9, 26, 0.48, 35), pink)
	}},
	"butterfly_net": {hex(0x55b0e0), func(p pen) {
		bag := path("M-24,-18 C-50,6 -36,44 -18,34 Q-2,22 8,4")
		p.paint(white.alpha(0.55), bag)
		for _, turn := range []float64{35, -55} {
			p.within(bag).at(-14, 8, 1, turn).row(11, 6, func(p pen) { p.line(white, 0.8, "M0,-40 L0,40") })
		}
		p.line(timber, 4.5, "M10,6 L40,46")
		p.at(-8, -8, 1, 38).stroke(cream, 3.5, arc(0, 0, 22, 11, 0, 360))
		butterfly := p.at(20, -30, 1.3, 25)
		butterfly.mirror(func(p pen) {
			p.fill(orange, "M0,0 C2,-14 18,-14 13,0")
			p.fill(red, "M0,0 C16,-2 10,16 0,3")
			p.disc(cream, 9, -5, 2)
		})
		butterfly.line(ink, 2, "M0,-5 L0,6")
	}},
	"beanstalk": {hex(0x4a90d9), func(p pen) {
		p.line(forest, 7, "M6,56 C-22,26 24,4 -4,-40")
		p.line(lime, 7, "M-6,56 C24,26 -22,2 4,-40")
		for i, y := range []float64{36, 18, 2, -14} {
			leaf(p.at(0, y, 1.8-0.2*float64(i), float64(i%2*140-70)), green.mix(lime, 0.3))
		}
		p.line(lime, 1.6, "M4,34 C30,44 36,24 26,26 Q21,29 26,32")
		cloud(p.at(-6, -42, 0.95, 0), white)
		coin(p.at(-29, -14, 0.8, 0))
	}},
	"blackberry": {hex(0xe6b8cf), func(p pen) {
		p.line(forest, 3, "M0,-22 Q2,-40 22,-46")
		p.oval(ink, 0, 10, 24, 30)
		p.each("-12,-12 0,-14 12,-12 -19,0 -6,-1 6,-1 19,0 -20,13 20,13 -10,11 10,11 0,12 -14,25 14,25 0,24 -6,35 6,35", func(p pen) {
			p.disc(ink, 0, 0, 8)
			p.disc(plum, -0.6, -0.6, 6.6)
			p.disc(violet.light(), -2.4, -2.6, 1.7)
		})
		p.at(0, -24, 1, 180).fan(4, 58, func(p pen, _ int) { leaf(p.at(0, 0, 1.1, 0), green) })
		blossom(p.at(28, -38, 0.95, 0), white, gold)
	}},
	"bouquet": {hex(0x2a8f8a), func(p pen) {
		p.at(0, 20, 1, 0).fan(4, 30, func(p pen, _ int) { leaf(p.at(0, -22, 2, 0), lime) })
		p.fill(sand, "M-30,-4 L30,-4 5,34 12,48 -12,48 -5,34")
		p.fill(cream, "M-30,-4 L14,18 5,34 -5,34")
		blossom(p.at(0, -30, 1.4, 0), white, gold)
		blossom(p.at(-21, -12, 1.4, 20), red, gold)
		blossom(p.at(21, -12, 1.4, 50), violet, cream)
		blossom(p.at(0, -3, 1.4, 30), gold, orange)
		p.mirror(func(p pen) { p.fill(rose, "M0,33 L15,25 15,40") })
	}},
}
