package main

// Every figure has its head at the origin, about 46 across, so that any hat fits any of them.

const portraitSize = 132

func (g gallery) addDoudizhuPeople() {
	for name, sitter := range map[string]struct {
		ground colour
		paint  func(pen)
	}{"1": {sky, youth}, "2": {pink, girl}, "3": {mint, elder}} {
		g.add("seats/"+name, portraitSize, portraitSize, func(p pen) {
			p.disc(soot.alpha(0.3), 0, 10, 52)
			p.disc(gold, 0, 8, 51)
			p.disc(sitter.ground, 0, 8, 47)
			sitter.paint(p.within(circle(0, 8, 47)).at(0, 4, 1.12, 0))
		})
	}
	for name, hat := range map[string]func(pen){"landlord": silkCap, "peasant": strawHat} {
		g.add("seats/"+name, portraitSize, portraitSize, func(p pen) { hat(p.at(0, 4, 1.12, 0)) })
	}
}

// wrapRobe is a neck and shoulders, with a collar that crosses to the wearer's right.
func wrapRobe(p pen, cloth, collar colour) {
	p.fill(cloth, "M-46,80 C-46,40 -34,28 -10,22 L10,22 C34,28 46,40 46,80")
	p.fill(skin.mix(brown, 0.2), "M-9,14 L9,14 9,25 0,36 -9,25")
	p.line(collar, 5, "M-11,24 L0,37 M11,24 L-20,60 -22,80")
}

func roundFace(p pen) {
	p.mirror(func(p pen) { p.disc(skin.mix(brown, 0.12), 22, 3, 5) })
	p.oval(skin, 0, 0, 22, 23)
	p.mirror(func(p pen) {
		p.oval(coral.alpha(0.45), 13.5, 8, 4.6, 3.2)
		p.oval(soot, 8.5, 1, 2.4, 3.1)
		p.disc(white, 9.2, -0.2, 0.9)
		p.line(soot, 1.3, "M5,-5.5 Q9,-8 13,-5.5")
	})
	p.line(brown.alpha(0.6), 1, "M-1.6,7 Q0,8.4 1.6,7")
	p.line(lacquer, 1.6, "M-5,12.5 Q0,17 5,12.5")
}

func partedHair(p pen) {
	p.fill(soot, "M-23,2 C-29,-34 29,-34 23,2 Q20,-12 0,-17 Q-20,-12 -23,2")
}

func beard(p pen, c colour) {
	p.fill(c, "M-7,18 Q0,21 7,18 Q8,32 0,42 Q-8,32 -7,18")
	p.mirror(func(p pen) { p.fill(c, "M0,9 Q10,7 15,21 Q8,12 0,12") })
}

func youth(p pen) {
	wrapRobe(p, blue, cream)
	roundFace(p)
	p.fill(soot, "M-23,0 C-30,-34 30,-36 23,0 L19,-11 12,-14 9,-10 2,-15 -3,-10 -10,-15 -19,-10")
}

func girl(p pen) {
	wrapRobe(p, lacquer, gold)
	p.mirror(func(p pen) {
		p.each("23,12 25,20 26,28", func(p pen) { p.disc(soot, 0, 0, 5.4) })
		p.line(gold, 3, "M23,34 L30,33")
	})
	roundFace(p)
	partedHair(p)
	blossom(p.at(19, -13, 0.7, 0), white, gold)
}

func elder(p pen) {
	wrapRobe(p, timber, cream)
	roundFace(p)
	p.mirror(func(p pen) {
		p.fill(white, "M16,-16 Q27,-12 23,1 Q20,-8 16,-16")
		p.line(white, 3.2, "M5,-6 Q11,-9 16,-3")
	})
	p.line(brown.alpha(0.35), 0.9, "M-8,-13 Q0,-15 8,-13 M-6,-17 Q0,-19 6,-17")
	beard(p, white)
}

func silkCap(p pen) {
	p.disc(gold, 0, -43, 5)
	p.fill(lacquer, "M-26,-14 C-27,-49 27,-49 26,-14")
	p.mirror(func(p pen) { p.line(gold, 1, "M0,-40 Q8,-32 9,-18 M0,-40 Q19,-35 20,-16") })
	p.fill(soot, "M-27,-19 Q0,-28 27,-19 L26,-9 Q0,-17 -26,-9")
	cashCoin(p.at(0, -19, 0.75, 0), jade)
}

func strawHat(p pen) {
	brim := "M0,-46 Q20,-28 47,-15 Q0,-6 -47,-15 Q-20,-28 0,-46"
	p.fill(straw, brim)
	p.within(path(brim)).at(0, -48, 1, 180).fan(9, 13, func(p pen, _ int) { p.line(brass.alpha(0.6), 0.8, "M0,0 L0,-60") })
	p.line(timber, 2.2, "M-47,-15 Q0,-6 47,-15")
	p.line(jade, 2.6, "M-15,-33 Q0,-29 15,-33")
}

func general(p pen, cloth colour) {
	p.line(timber, 2.4, "M31,70 L31,-44")
	p.fill(slate, "M31,-64 L35.5,-48 31,-42 26.5,-48")
	wrapRobe(p, cloth, gold)
	for y := 40.0; y < 80; y += 8 {
		p.at(0, y, 1, 0).row(9, 9, func(p pen) { p.line(gold.alpha(0.7), 1, "M-4.5,0 Q0,8 4.5,0") })
	}
	p.disc(gold, 0, 54, 11)
	p.disc(silver, 0, 54, 8)
	p.box(steel, 0, 4, 56, 36, 10)
	roundFace(p)
	p.fill(red, "M0,-38 C-2,-60 -22,-58 -28,-42 Q-12,-50 -3,-36")
	p.fill(slate, "M-26,-6 C-28,-44 28,-44 26,-6 Q12,-15 0,-11 Q-12,-15 -26,-6")
	p.line(gold, 3, "M-26,-7 Q-12,-16 0,-12 Q12,-16 26,-7 M0,-13 L0,-40")
}

func empress(p pen, cloth colour) {
	p.oval(soot, 0, 4, 27, 27)
	wrapRobe(p, cloth, cream)
	p.line(gold, 2, "M-31,-37 L31,-27")
	p.oval(soot, 0, -31, 17, 14)
	roundFace(p)
	partedHair(p)
	p.at(0, -22, 1, 0).fan(5, 27, func(p pen, _ int) { leaf(p.at(0, 0, 0.9, 0), gold) })
	p.disc(red, 0, -24, 3.6)
	p.dots(red, 1.5, "0,-10 31,-21 31,-16 31,-11")
	p.line(timber, 2, "M14,76 L18,60")
	p.disc(gold, 19, 52, 16)
	p.disc(ivory, 19, 52, 14)
	blossom(p.at(19, 52, 1, 0), pink, red)
}

func emperor(p pen, cloth colour) {
	wrapRobe(p, cloth, gold)
	p.mirror(func(p pen) { luckyCloud(p.at(24, 56, 0.42, 0), gold) })
	roundFace(p)
	beard(p, soot)
	p.fill(soot, "M-23,-4 L-19,-36 19,-36 23,-4 Q18,-14 0,-14 Q-18,-14 -23,-4")
	p.line(gold, 3.4, "M-21,-15 Q0,-20 21,-15")
	p.box(soot, 0, -40, 68, 7, 1.5)
	p.box(gold, 0, -36.5, 68, 2.4, 1)
	for i, bead := range []colour{red, gold, jade, gold} {
		p.at(0, -32+4.2*float64(i), 1, 0).row(7, 10, func(p pen) { p.disc(bead, 0, 0, 1.7) })
	}
}

func monkeyKing(p pen, coat, trim colour) {
	fur := coat.mix(trim, 0.55)
	p.mirror(func(p pen) { p.line(trim, 2.6, "M4,-24 C4,-74 40,-76 33,-38") })
	wrapRobe(p, coat, trim)
	p.line(trim, 5, "M-42,68 L42,38")
	p.disc(fur, 14, 48, 6.5)
	p.mirror(func(p pen) {
		p.disc(fur, 26, 1, 8)
		p.disc(cream, 26, 1, 4.4)
	})
	p.oval(fur, 0, 0, 25, 25)
	heart(p.at(0, 5, 1.9, 0), cream)
	p.oval(cream, 0, 12, 14, 11)
	p.mirror(func(p pen) {
		p.at(9, -1, 1, -18).oval(coat, 0, 0, 7.5, 6)
		p.disc(trim, 8.5, -1, 3.6)
		p.disc(soot, 8.5, -1, 2)
		p.disc(soot, 1.6, 8, 0.9)
		p.line(trim.light(), 3, "M23,-12 Q14,-19 3,-18 C-1,-23 7,-28 8,-23")
	})
	p.fill(soot, "M-9,12 Q0,15 9,12 Q0,25 -9,12")
}
