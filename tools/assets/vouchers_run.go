package main

func sleeve(p pen, cloth, cuff colour) {
	glove(p.at(0, -20, 0.9, 0), skin)
	p.fill(cloth, "M-10,-2 L10,-2 15,70 -15,70")
	p.box(cuff, 0, -1, 23, 8, 1)
}

func basket(p pen, c colour) {
	p.each("-10,-16 9,-18 0,-24", func(p pen) { p.paint(cream, star(0, 0, 10, 7.5, 6)) })
	p.fill(c, "M-22,-14 L22,-14 16,26 -16,26")
	p.line(c.dark(), 1.6, "M-12,-14 L-9,26 M0,-14 L0,26 M12,-14 L9,26 M-20,0 L20,0 M-18,13 L18,13")
	p.line(c.light(), 4, "M-22,-14 L22,-14")
}

func balloon(p pen, c colour) {
	p.box(c, 0, 0, 46, 32, 10)
	p.fill(c, "M-14,14 L-18,26 -2,14")
}

func sandglass(p pen) {
	p.fill(sky.light(), "M-17,-30 L17,-30 C17,-8 3,-6 3,0 C3,6 17,8 17,30 L-17,30 C-17,8 -3,6 -3,0 C-3,-6 -17,-8 -17,-30")
	p.fill(orange, "M-12,-16 L12,-16 1,-2 1,16 16,30 -16,30 -1,16 -1,-2")
	p.around(2, func(p pen) {
		p.line(wine, 3, "M21,-30 L21,30")
		p.box(gold, 0, 32, 52, 7, 2)
	})
}

var runVouchers = []pair{
	{hex(0x28608c), "spyglass", "planetarium", func(p pen, grand bool) {
		tube := p.at(0, 6, 1, -40)
		if grand {
			tube = p.at(8, -10, 0.7, -50)
		}
		tube.box(brass, -28, 0, 24, 9, 1)
		tube.box(gold, -6, 0, 28, 14, 1)
		tube.box(wine, 20, 0, 30, 20, 1)
		tube.box(gold, 35, 0, 6, 23, 2)
		ringedPlanet(p.at(-19, -28, 0.35, 0), mint, cream)
		if grand {
			p.paint(silver, arc(0, 20, 30, 30, -90, 90))
			p.fill(navy, "M4,-10 L14,-7 Q20,4 19,20 L9,20 Q10,4 4,-10")
			p.box(cream, 0, 31, 64, 22, 1)
			p.row(5, 12, func(p pen) { p.box(navy, 0, 32, 6, 12, 3) })
		}
	}},
	{hex(0x2a80c8), "spare_hand", "sleight", func(p pen, grand bool) {
		cuff := red
		if grand {
			cuff = gold
			p.at(0, 16, 1, 0).fan(4, 24, func(p pen, i int) { suitCard(p.at(0, -38, 0.95, 0), i) })
			p = p.at(0, 12, 0.8, 0)
		}
		glove(p.at(2, -2, 1.7, 0), white)
		p.line(silver, 1.6, "M-5,6 L-4,16 M2,5 L2,16 M9,6 L8,16")
		p.box(cuff, 2, 32, 32, 10, 3)
	}},
	{hex(0xb83a44), "wicker_bin", "dust_cart", func(p pen, grand bool) {
		if !grand {
			suitCard(p.at(16, -32, 0.9, 35), 3)
			basket(p.at(0, 12, 1.15, 0), ochre)
			return
		}
		suitCard(p.at(2, -30, 0.9, 25), 3)
		p.each("-17,-4 13,-4", func(p pen) { basket(p.at(0, 0, 0.65, 0), ochre) })
		p.line(sand, 3, "M24,12 L36,-4")
		p.box(teal, -2, 15, 60, 20, 2)
		p.each("-18,30 14,30", func(p pen) { wheel(p.at(0, 0, 1.25, 0), gold, cream) })
	}},
	{hex(0x2c9478), "long_sleeves", "wide_cuffs", func(p pen, grand bool) {
		if !grand {
			sleeve(p.at(4, -6, 1.1, 14), navy, cream)
			p.dots(gold, 2, "6,6 4,14 2,22")
			return
		}
		p = p.within(chamfered(0, 78, 96, 7))
		sleeve(p.at(0, -4, 1.1, 0), plum, gold)
		p.mirror(func(p pen) { pipCard(p.at(18, -6, 0.9, 24), spade, ink) })
		p.fill(gold, "M-32,2 Q0,12 32,2 L16,34 -16,34")
		p.row(7, 9, func(p pen) { p.disc(white, 0, 5, 5.4) })
		gem(p.at(0, 22, 0.7, 0), red)
	}},
	{hex(0x4c9440), "nest_egg", "endowment", func(p pen, grand bool) {
		egg := func(p pen) {
			shell := path("M0,-24 C14,-24 30,20 0,20 C-30,20 -14,-24 0,-24")
			p.paint(gold, shell)
			p.stroke(brass, 1.6, shell)
			dollar(p.at(0, -1, 1.5, 0), brass)
		}
		if grand {
			p.fill(cream, "M-18,22 L18,22 12,30 12,44 -12,44 -12,30")
			p.mirror(func(p pen) { egg(p.at(19, -2, 0.7, 18)) })
			crown(p.at(0, -38, 0.75, 0))
			p = p.at(0, -1, 0.85, 0)
		}
		egg(p.at(0, -6, 1.2, 0))
		p.fill(brown, "M-34,10 Q0,18 34,10 Q28,34 0,34 Q-28,34 -34,10")
		p.line(sand, 1.5, "M-37,9 L-6,22 M-28,22 L10,15 M0,27 L37,10 M-18,28 L14,30 M12,18 L32,22")
	}},
	{hex(0x6a6490), "empty_seat", "guest_of_honour", func(p pen, grand bool) {
		frame, cushion := timber, sand
		if grand {
			frame, cushion = gold, red
		}
		p.line(frame, 5, "M-19,-32 L-19,40 M19,-32 L19,40 M-19,30 L19,30")
		p.box(frame, 0, -18, 38, 34, 6)
		p.box(cushion, 0, -18, 29, 25, 4)
		p.box(cushion, 0, 14, 50, 11, 4)
		if grand {
			p.mirror(func(p pen) {
				p.line(violet, 6, "M5,12 L8,20 6,37 12,38 M8,-4 L16,6 22,8")
				p.disc(skin, 23, 8, 3.4)
			})
			p.box(teal, 0, 4, 20, 24, 5)
			p.paint(cream, star(0, -8, 13, 8, 8))
			face(p.at(0, -19, 0.95, 0))
			jesterCap(p.at(0, -34, 1.15, 0), teal, violet)
		}
	}},
	{hex(0xa86a30), "hourglass", "sundial", func(p pen, grand bool) {
		if !grand {
			sandglass(p.at(0, 0, 1.1, 8))
			return
		}
		sun(p.at(-19, -27, 1.4, 0), gold, cream)
		p.fill(silver, "M-12,18 L12,18 8,34 20,44 -20,44 -8,34")
		p.oval(slate, 0, 12, 34, 16)
		p.oval(cream, 0, 8, 34, 16)
		p.at(0, 8, 1, 0).stretched(1, 0.46).around(12, func(p pen) { p.line(brown, 2.4, "M0,-25 L0,-30") })
		p.fill(slate, "M-12,9 L10,7 24,16")
		p.fill(teal, "M-12,9 L12,-22 10,8")
	}},
	{hex(0x1c8094), "second_opinion", "last_word", func(p pen, grand bool) {
		balloon(p.at(-8, -22, 1, 0), sky)
		p.dots(navy, 2.6, "-18,-24 -8,-24 2,-24")
		if !grand {
			balloon(p.at(8, 14, 1, 0).stretched(-1, 1), cream)
			turning(p.at(8, 14, 0.95, 0), red)
			return
		}
		balloon(p.at(2, 10, 1.35, 0).stretched(-1, 1), gold)
		p.fill(wine, "M-3,-6 L7,-6 4,16 0,16")
		p.disc(wine, 2, 23, 3.6)
	}},
}
