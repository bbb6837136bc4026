package main

// blinds are the emblems of the two plain blinds, of each boss, and of a boss with no art.
var blinds = map[string]poster{
	"small": {blue, func(p pen) {
		p.disc(cream, 0, 0, 18)
		p.disc(blue, 9, -5, 16)
	}},
	"big": {hex(0xd98324), func(p pen) {
		p.disc(cream, 0, 0, 19)
		craters(p.at(0, 0, 0.52, 0), gold)
	}},
	"boss": {wine, func(p pen) {
		p.fill(cream, "M-22,0 Q0,-24 22,0 Q0,24 -22,0")
		p.disc(red, 0, 0, 9)
		p.oval(ink, 0, 0, 2.5, 8)
	}},
	"black_frost": {hex(0x2c3f73), func(p pen) {
		p.around(6, func(p pen) { p.line(sky, 2.4, "M0,0 L0,-22 M-6,-19 L0,-13 6,-19") })
	}},
	"regicide": {wine, func(p pen) {
		crown(p.at(0, 0, 1.6, -20))
		p.line(wine, 7, "M-16,-18 L16,18")
		p.line(cream, 3, "M-16,-18 L16,18 M7,17 L16,9")
	}},
	"quorum": {plum, func(p pen) {
		p.around(5, func(p pen) {
			p.disc(cream, 0, -16, 5.5)
			p.disc(gold, 0, -6, 3)
		})
	}},
	"tight_squeeze": {hex(0xb5482a), func(p pen) {
		p.box(cream, 0, 0, 9, 32, 2)
		p.mirror(func(p pen) { p.fill(gold, "M7,0 L17,-11 17,-4 24,-4 24,4 17,4 17,11") })
	}},
	"tollkeeper": {hex(0x6b5420), func(p pen) {
		coin(p.at(5, 10, 1.1, 0))
		p.line(cream, 6, "M-15,16 L-15,-2 17,-15")
		p.line(red, 4, "M-7,-5.3 L-3,-6.9 M7,-11 L11,-12.6")
	}},
	"pea_souper": {hex(0x4d6b45), func(p pen) {
		cloud(p.at(0, -7, 0.6, 0), cream)
		p.line(cream, 3, "M-20,8 L6,8 M12,8 L20,8 M-12,15 L-8,15 M-2,15 L14,15")
	}},
	"bailiff": {hex(0x8a5218), func(p pen) {
		gavel := p.at(-3, -6, 1, -40)
		gavel.line(cream, 4, "M0,0 L0,26")
		gavel.box(cream, 0, -2, 24, 12, 2)
		gavel.mirror(func(p pen) { p.box(gold, 9, -2, 3, 14, 1) })
		p.box(gold, -7, 17, 20, 5, 2)
	}},
	"blackout": {hex(0x24274a), func(p pen) {
		p.disc(slate, 0, -6, 14)
		p.box(slate, 0, 6, 13, 12, 0)
		p.line(cream, 2.6, "M-6,13 L6,13 M-5,17 L5,17 M-2,21 L2,21")
		p.line(gold, 3, "M-6,-12 L6,0 M6,-12 L-6,0")
	}},
	"blight": {hex(0x5c6a1e), func(p pen) {
		club(p.at(0, 0, 2, 14), lime)
		p.dots(brown, 2.6, "1,-13 -12,2 10,5 -7,-2 13,10")
		p.dots(hex(0x5c6a1e), 4.5, "11,-15 -20,6")
	}},
	"cold_open": {hex(0x33579a), func(p pen) {
		p.box(cream, 0, 7, 34, 20, 2)
		p.at(0, 7, 1, 0).around(6, func(p pen) { p.line(blue, 1.6, "M0,0 L0,-7") })
		clapper := p.at(-17, -6, 1, -18)
		clapper.box(cream, 17, 0, 34, 7, 1)
		clapper.at(17, 0, 1, 0).row(3, 11, func(p pen) { p.fill(ink, "M-1,-3.5 L4,-3.5 1,3.5 -4,3.5") })
	}},
	"critic": {hex(0x4463b8), func(p pen) {
		p.line(cream, 6, "M-4,-12 L13,-12 M-4,-6 L15,-6 M-4,0 L14,0 M-5,0 L2,17")
		p.box(cream, -3, -5, 16, 19, 3)
		p.box(gold, -16, -5, 7, 22, 1)
	}},
	"drought": {hex(0xb07a32), func(p pen) {
		sun(p.at(13, -13, 0.85, 0), cream, cream)
		p.line(forest, 6, "M-4,16 L-4,-17 M-4,6 Q-16,6 -15,-6 M-4,10 Q8,10 7,0")
		p.line(cream, 2.4, "M-18,18 L-6,18 -2,23 3,18 18,18")
	}},
	"dry_rot": {hex(0x5a4cb0), func(p pen) {
		p.fill(cream, "M-20,16 L-20,-16 6,-16 2,-8 -6,-4 -4,4 -9,9 -4,16")
		p.dots(gold, 2.8, "11,-8 5,2 15,3")
		p.line(sky, 3, "M-1,14 Q4,9 9,14 Q14,18 19,12")
	}},
	"flicker": {hex(0x6e5a1e), func(p pen) {
		p.box(cream, 0, 13, 12, 20, 1)
		flame(p.at(2, -9, 1.1, 22), gold, white)
		p.line(cream, 2, "M-22,-8 L-11,-8 M-19,-15 L-9,-15 M-20,-1 L-12,-1")
	}},
	"high_tide": {hex(0x1c6a8c), func(p pen) {
		p.fill(cream, "M-23,14 C-16,8 -18,-20 4,-20 C16,-20 20,-10 16,-5 C10,-12 0,-8 2,2 C4,12 16,12 23,12 Q0,34 -23,14")
		p.line(sky, 2.4, "M-12,14 C-8,6 -10,-12 3,-14")
	}},
	"incognito": {hex(0x7a2f5e), func(p pen) {
		p.fill(cream, "M-12,-8 L-9,-21 0,-18 9,-21 12,-8 22,-6 22,-3 -22,-3 -22,-6")
		p.mirror(func(p pen) {
			p.disc(ink, 8, 7, 6)
			p.ring(gold, 2, 8, 7, 6)
			p.fill(cream, "M0,15 Q8,14 12,21 Q4,22 0,19")
		})
	}},
	"long_memory": {hex(0x6e5646), func(p pen) {
		p.mirror(func(p pen) {
			p.oval(silver, 14, -5, 10, 13)
			p.line(gold, 2.6, "M6,5 Q9,13 14,14")
		})
		p.disc(cream, 0, -5, 11)
		p.line(cream, 7, "M0,0 L0,15 Q0,22 6,20")
		p.dots(ink, 1.5, "-5,-6 5,-6")
	}},
	"one_track": {hex(0xa84860), func(p pen) {
		p.line(gold, 3, "M-8,-16 L8,-16 M-11,-7 L11,-7 M-15,3 L15,3 M-19,14 L19,14")
		p.line(cream, 3, "M-3,-23 L-14,21 M3,-23 L14,21")
	}},
	"pickpocket": {hex(0x8e3a28), func(p pen) {
		cardBack(p.at(0, 2, 0.85, 14), navy)
		p.fill(gold, "M-14,6 L14,6 13,18 0,24 -13,18")
		glove(p.at(5, -14, 0.6, 205), cream)
	}},
	"ration_book": {hex(0x247552), func(p pen) {
		p.box(cream, 0, 0, 30, 38, 2)
		p.box(gold, -13, 0, 5, 38, 1)
		p.each("2,-11 2,0 2,11", func(p pen) { ticket(p.at(0, 0, 0.7, 0), wine) })
	}},
	"rust": {hex(0x6e3416), func(p pen) {
		spade(p.at(0, 0, 2.1, 0), silver)
		p.dots(orange, 4.4, "-12,4 -8,9 -14,8 5,-9 8,-5")
		p.dots(orange, 1.8, "-4,2 11,8 -2,-12 6,4")
	}},
	"smog": {hex(0x5a566a), func(p pen) {
		p.fill(cream, "M-19,18 L-19,2 -9,7 -9,2 1,7 1,2 8,6 9,-8 16,-8 18,18")
		p.dots(silver.dark(), 6, "9,-15 0,-17 -9,-14 -15,-10")
		p.at(-3, 12.5, 1, 0).row(3, 9, func(p pen) { diamond(p.at(0, 0, 0.36, 0), orange) })
	}},
	"sudden_death": {hex(0x44562e), func(p pen) {
		p.mirror(func(p pen) { p.line(gold, 3.4, "M-17,-13 L17,17") })
		skull(p.at(0, -1, 1.6, 0), cream)
	}},
}

// finales are the bosses of the last ante, whose chips are black and gold.
var finales = map[string]poster{
	"colossus": {hex(0x5f3fb0), func(p pen) {
		p.at(0, -2, 1, 0).fan(7, 24, func(p pen, _ int) { p.fill(gold, "M-3,-10 L0,-26 3,-10") })
		p.fill(cream, "M-12,-12 L12,-12 12,10 6,22 -6,22 -12,10")
		p.line(ink, 2, "M-9,-4 L-3,-2 M9,-4 L3,-2 M0,0 L0,8 M-4,14 L4,14")
	}},
	"shell_game": {hex(0xb86a12), func(p pen) {
		p.each("-16,6 0,-11 16,6", func(p pen) {
			p.fill(cream, "M-5,-9 L5,-9 8,8 -8,8")
			p.box(wine, 0, 4, 14, 2.5, 0)
		})
		p.disc(ink, 0, 12, 4.5)
	}},
	"heckler": {hex(0xa82030), func(p pen) {
		horn := p.at(-3, 0, 1, -14)
		horn.line(gold, 4, "M-9,4 L-7,15")
		horn.fill(cream, "M-18,-4 L10,-14 10,14 -18,4")
		horn.line(gold, 2.6, "M16,0 L25,0 M15,-8 L22,-12 M15,8 L22,12")
	}},
	"puppeteer": {hex(0x1670b0), func(p pen) {
		p.line(cream, 1, "M-16,-12 L-8,4 M16,-18 L8,2")
		p.line(gold, 3.6, "M-16,-12 L16,-18 M-8,-22 L8,-9")
		pipCard(p.at(0, 11, 0.85, -8), heart, red)
	}},
	"ferryman": {hex(0x1f7554), func(p pen) {
		p.fill(ink, "M-11,10 L-8,-8 Q-9,-18 -1,-21 Q6,-16 4,-7 L7,10")
		p.disc(mint, 0, -12, 2.6)
		p.line(gold, 2, "M15,-19 L8,22")
		p.fill(cream, "M-25,2 Q0,14 25,2 Q18,18 0,18 Q-18,18 -25,2")
	}},
}

// bigChip is 82 across, with a face of radius 30 to paint on.
func bigChip(p pen, rim, marks, face colour, count int) {
	p.disc(rim, 0, 0, 41)
	p.within(circle(0, 0, 41)).around(count, func(p pen) { p.box(marks, 0, -38, 11, 9, 0) })
	p.disc(gold, 0, 0, 32)
	p.disc(face, 0, 0, 30)
}

func (g gallery) addBlinds() {
	for key, emblem := range blinds {
		g.add("blinds/"+key, 84, 84, func(p pen) {
			bigChip(p, emblem.ground.mix(ink, 0.3), cream, emblem.ground, 8)
			emblem.figure(p)
		})
	}
	for key, emblem := range finales {
		g.add("blinds/"+key, 84, 84, func(p pen) {
			bigChip(p, ink, gold, emblem.ground, 12)
			emblem.figure(p)
		})
	}
}
