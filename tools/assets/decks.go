package main

// A back is a deck's: an emblem about 50 across, on a ground tiled with a small motif.
type back struct {
	ground colour
	tile   func(pen, colour)
	emblem func(pen)
}

func ripple(p pen, c colour) { p.line(c, 3, "M-16,0 Q-8,-8 0,0 Q8,8 16,0") }

func scale(p pen, c colour) { p.stroke(c, 2.4, arc(0, -6, 16, 16, 90, 270)) }

func lattice(p pen, c colour) { p.line(c, 1.6, "M-16,-16 L16,16 M16,-16 L-16,16") }

func spangle(p pen, c colour) { p.twinkle(c, 0, 0, 11) }

var decks = map[string]back{
	"tavern": {hex(0xb0343c), lattice, func(p pen) {
		p.stroke(cream, 3.6, rounded(12, 3, 16, 18, 5))
		p.box(gold, -3, 4, 25, 32, 3)
		p.line(brass, 2, "M-10,-2 L-10,15 M-3,-2 L-3,15 M4,-2 L4,15")
		p.dots(white, 6, "-12,-12 -3,-15 6,-12")
	}},
	"riverboat": {hex(0x2f6fc0), ripple, func(p pen) {
		p.line(gold, 4, "M-12,-6 L-12,-19 M-3,-6 L-3,-19")
		p.box(cream, -4, 0, 32, 15, 2)
		p.dots(navy, 1.8, "-15,-1 -9,-1 -3,-1")
		p.fill(white, "M-26,8 L22,8 18,15 -20,15")
		wheel(p.at(13, 4, 1.15, 0), red, red)
		p.line(sky, 2, "M-16,20 Q-8,15 0,20 Q8,24 16,19")
	}},
	"heirloom": {hex(0xc9962a), shamrock, func(p pen) {
		p.ring(gold, 2, 0, -20, 4)
		p.disc(gold, 0, 3, 20)
		p.disc(cream, 0, 3, 16)
		p.at(0, 3, 1, 0).around(12, func(p pen) { p.disc(brown, 0, -13, 1) })
		p.line(ink, 2, "M-6,-3 L0,3 8,-5")
	}},
	"carnival": {hex(0x3d3550), func(p pen, c colour) { p.star(c, 0, 0, 11) }, func(p pen) {
		p.box(cream, 0, 9, 36, 20, 0)
		p.row(4, 10, func(p pen) { p.box(red, 0, 9, 5, 20, 0) })
		p.fill(red, "M-23,0 Q-6,-6 0,-18 Q6,-6 23,0")
		p.fill(cream, "M-7,0 L0,-18 7,0")
		p.fill(gold, "M-1,-16 L-1,-27 10,-23 1,-20")
		p.fill(ink, "M-7,19 L0,3 7,19")
	}},
	"peacock": {hex(0x14909a), scale, func(p pen) {
		p.at(0, 8, 1, 0).fan(7, 30, func(p pen, _ int) {
			leaf(p.at(0, 0, 1.35, 0), green)
			p.disc(gold, 0, -18, 3.6)
			p.disc(navy, 0, -18, 2)
		})
		p.fill(sky, "M-3,-4 C-3,-9 4,-9 3,-3 C2,4 10,10 6,18 Q0,23 -6,18 C-9,10 -1,4 -3,-4")
		p.fill(gold, "M-3,-6 L-8,-3 -3,-2")
	}},
	"caravan": {hex(0x8650bc), crescent, func(p pen) {
		p.fill(coral, "M-18,10 C-28,-26 28,-26 18,10")
		p.line(gold, 2.4, "M-19,-4 C-16,-22 16,-22 19,-4 M-21,10 L21,10")
		p.box(cream, 0, -2, 12, 12, 4)
		p.each("-11,15 11,15", func(p pen) { wheel(p.at(0, 0, 0.7, 0), cream, gold) })
	}},
	"lighthouse": {hex(0x3a4699), spangle, func(p pen) {
		p.mirror(func(p pen) { p.fill(gold.alpha(0.75), "M0,-12 L24,-18 28,-4") })
		p.fill(cream, "M-5,-8 L5,-8 10,24 -10,24")
		p.fill(red, "M-6,-2 L6,-2 7,5 -7,5 M-8,12 L8,12 9,18 -9,18 M-7,-16 L0,-24 7,-16")
		p.box(white, 0, -12, 8, 8, 0)
	}},
	"crypt": {hex(0x5f7690), func(p pen, c colour) { p.line(c, 3.5, "M0,-10 L0,10 M-7,-3 L7,-3") }, func(p pen) {
		p.fill(silver, "M-18,20 L-18,-8 0,-24 18,-8 18,20")
		p.fill(ink, "M-12,20 L-12,-2 Q0,-20 12,-2 L12,20")
		skull(p.at(0, 6, 0.95, 0), mint)
	}},
	"bazaar": {hex(0xd0702e), func(p pen, c colour) { p.paint(c, star(0, 0, 12, 8, 8)) }, func(p pen) {
		p.ring(brass, 2.6, 17, 2, 6)
		p.fill(gold, "M-27,-6 Q-16,2 -8,-2 L12,-2 C18,10 6,13 4,13 L9,18 -9,18 -4,13 Q-20,12 -27,-6 M-6,-3 Q2,-16 10,-3")
		p.line(pink, 2, "M-22,-10 C-20,-20 -6,-12 -2,-22")
	}},
	"republic": {hex(0xb57858), leaf, func(p pen) {
		p.fill(cream, "M-21,-9 L0,-22 21,-9")
		p.row(4, 10, func(p pen) { p.box(cream, 0, 3, 5, 20, 0) })
		p.box(gold, 0, 16, 40, 4, 0)
	}},
	"harlequin": {hex(0x992638), func(p pen, _ colour) { p.paint(ink.alpha(0.7), star(0, 0, 11, 11, 2)) }, func(p pen) {
		spade(p.at(-9, -7, 1.4, -12), cream)
		heart(p.at(9, 9, 1.4, 12), red)
	}},
	"jumble": {hex(0x68a03a), func(p pen, c colour) { p.line(c, 3, "M-10,6 L-4,-6 3,6 10,-6") }, func(p pen) {
		for i, turn := range []float64{-30, 25, 10, -18} {
			x, y := polar(12, float64(i)*90+40)
			suitCard(p.at(x, y, 0.8, turn), i)
		}
	}},
	"journeyman": {hex(0x38905c), func(p pen, c colour) { p.paint(c, star(0, 0, 9, 7.8, 3)) }, func(p pen) {
		p.line(sand, 3, "M-19,19 L17,-19")
		p.fill(red, "M9,-12 C-12,4 -2,20 10,20 C24,18 26,2 9,-12 L4,-20 M9,-12 L20,-14 14,-6")
		p.dots(cream, 1.8, "9,0 3,8 15,8 9,14")
	}},
	"looking_glass": {hex(0x7aa6c4), func(p pen, c colour) { p.ring(c, 2.4, 0, 0, 10) }, func(p pen) {
		p.stretched(0.75, 1).around(16, func(p pen) { p.disc(gold, 0, -22, 4.4) })
		p.oval(sky.light(), 0, 0, 15, 20)
		p.line(white, 2.6, "M-8,2 L4,-12 M-5,10 L9,-6")
	}},
	"equinox": {hex(0xb454a0), func(p pen, c colour) { sun(p, c, none) }, func(p pen) {
		sun(p.within(rounded(-15, 0, 30, 60, 0)).at(0, 0, 2.4, 0), orange, gold)
		p.paint(cream, arc(0, 0, 16, 16, 0, 180))
		p.dots(silver.dark(), 2.4, "6,-7 10,2 5,8")
		p.twinkles(white, 3.4, "20,-12 22,8")
	}},
}

func (g gallery) addDecks() {
	for key, deck := range decks {
		g.add("decks/"+key, cardW, cardH, func(p pen) {
			window := chamfered(0, 90, 130, 6)
			p.paint(cream, card)
			p.paint(deck.ground, window)
			cloth := p.within(chamfered(0, 82, 122, 6))
			for row := -8; row <= 8; row++ {
				cloth.at(float64(row&1)*10, float64(row)*10, 0.625, 0).row(7, 32, func(p pen) { deck.tile(p, deck.ground.mix(white, 0.24)) })
			}
			p.stroke(gold, 1, chamfered(0, 82, 122, 6))
			p.paint(gold, star(0, 0, 48, 22, 2))
			p.disc(gold, 0, 0, 33)
			p.disc(deck.ground.mix(ink, 0.7), 0, 0, 31)
			deck.emblem(p)
			p.within(card).stroke(ink.alpha(0.35), 1.4, card)
		})
	}
}
