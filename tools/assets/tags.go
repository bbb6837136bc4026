package main

func admission(p pen, mark colour, stripes ...colour) {
	p = p.at(0, 0, 1.4, -20)
	for i, c := range stripes {
		width := 24 / float64(len(stripes))
		ticket(p.within(rounded(float64(i)*width, 0, 24, 20, 0)), c)
	}
	p.star(mark, 0, 0.4, 4.6)
}

// Each tag's figure is about 30 across.
var tags = map[string]poster{
	"reading": {hex(0x7a3fc0), func(p pen) {
		p.disc(sky, 0, -3, 12)
		p.twinkle(white, -3, -5, 6)
		p.fill(gold, "M-7,7 L7,7 11,14 -11,14")
	}},
	"comet": {navy, func(p pen) {
		p.fill(orange, "M-12,1 L6,-14 3,-6 15,-14 7,-2 14,-5 -1,12")
		p.disc(cream, -6, 6, 7.4)
	}},
	"fresh_stock": {red, func(p pen) {
		suitCard(p.at(-5, 0, 0.8, -16), 3)
		suitCard(p.at(5, 1, 0.8, 14), 0)
	}},
	"audition": {orange, func(p pen) {
		p.line(ink, 2.2, "M0,4 L0,14 M-7,14 L7,14 M-9,-4 C-9,9 9,9 9,-4")
		p.box(white, 0, -6, 11, 18, 5.5)
		p.line(slate, 1.2, "M-3,-10 L3,-10 M-3,-6 L3,-6 M-3,-2 L3,-2")
	}},
	"visitation": {teal, func(p pen) { ghost(p.at(0, 0, 1.3, 8), pale) }},
	"bounty": {brown, func(p pen) {
		p.box(sand, 0, 0, 23, 29, 1)
		skull(p.at(0, -4, 0.8, 0), white)
		p.row(3, 6.4, func(p pen) { dollar(p.at(0, 9.4, 0.55, 0), ink) })
	}},
	"piecework": {blue, func(p pen) {
		glove(p.at(0, 0, 0.75, 0), white)
		coin(p.at(3, 6, 0.75, 0))
	}},
	"thrift": {wine, func(p pen) {
		p.dots(gold, 2.8, "-2.6,-10 2.6,-10")
		p.fill(pink, "M-10,-5 L10,-5 C22,18 -22,18 -10,-5")
		p.line(gold, 3, "M-10,-5 L10,-5")
		dollar(p.at(0, 4.4, 0.7, 0), wine)
	}},
	"fast_lane": {green, func(p pen) { p.row(2, 13, func(p pen) { p.fill(cream, "M-6,-12 L9,0 -6,12") }) }},
	"windfall": {forest, func(p pen) {
		leaf(p.at(0, -7, 0.6, 55), lime)
		p.dots(gold, 9.4, "-4,3 4,3")
		p.line(sand, 2, "M0,-5 L-2,-12")
		dollar(p.at(0, 3, 0.85, 0), brown)
	}},
	"talent_scout": {hex(0x2c9478), func(p pen) {
		p.mirror(func(p pen) {
			p.fill(ink, "M0,-6 L3,-6 3,-11 10,-11 14,5 0,3")
			p.disc(cream, 7.6, 5, 7)
			p.disc(blue, 7.6, 5, 4.6)
		})
	}},
	"headhunter": {rose, func(p pen) {
		p.ring(cream, 2, 0, 0, 13)
		p.around(4, func(p pen) { p.line(cream, 2, "M0,-11 L0,-16") })
		jesterCap(p.at(0, 0, 0.75, 0), ink, mint)
	}},
	"silver_ticket":  {steel, func(p pen) { admission(p, slate, silver, white, silver) }},
	"opal_ticket":    {plum, func(p pen) { admission(p, white, pink, violet.light(), mint) }},
	"rainbow_ticket": {lagoon, func(p pen) { admission(p, white, red, orange, gold, green, blue, plum) }},
	"ghost_ticket":   {mint.dark(), func(p pen) { admission(p, mint, ink) }},
	"referral": {hex(0x17723a), func(p pen) {
		p.box(cream, 0, 0, 29, 21, 2)
		p.line(brass, 1.4, "M-13,-9 L0,2 13,-9")
		p.disc(red, 0, 2, 4)
	}},
	"open_house": {coral, func(p pen) {
		p.box(cream, 0, 5, 22, 18, 0)
		p.fill(wine, "M-16,-2 L0,-15 16,-2")
		p.box(gold, 0, 8, 9, 12, 0)
		p.fill(brown, "M4,2 L10,4 10,16 4,14")
	}},
	"lucky_dip": {lagoon.dark(), func(p pen) {
		shamrock(p.at(0, -7, 0.7, 45), lime)
		p.fill(cream, "M-13,0 L13,0 10,15 -10,15")
		p.row(3, 7.5, func(p pen) { p.box(red, 0, 7.5, 3.6, 15, 0) })
	}},
	"recast": {hex(0x8e2a3a), func(p pen) {
		turning(p.at(0, 0, 1.35, 0), gold)
		eye(p.at(0, 0, 0.7, 0), red)
	}},
	"carbon_copy": {slate, func(p pen) {
		p.box(ink, 4, 3, 18, 23, 1)
		p.box(cream, -4, -3, 18, 23, 1)
		p.line(blue, 1.6, "M-9,-9 L1,-9 M-9,-4 L1,-4 M-9,1 L-3,1")
	}},
	"armful": {hex(0x3450a0), func(p pen) {
		p.at(0, 12, 1, 0).fan(5, 22, func(p pen, i int) { suitCard(p.at(0, -15, 0.55, 0), i) })
		p.line(skin, 5, "M-13,4 Q0,18 13,4")
	}},
	"walk_ons": {ochre, func(p pen) {
		bust(p.at(6, -2, 1, 0), cream, teal)
		bust(p.at(-6, 2, 1.05, 0), white, wine)
	}},
	"masterclass": {violet, func(p pen) {
		p.box(navy, 0, 4, 17, 12, 3)
		p.fill(ink, "M-16,-3 L0,-11 16,-3 0,5")
		p.line(gold, 2, "M0,-3 L12,0 12,10")
	}},
}

// addTags makes luggage labels, each with its eyelet at the top left.
func (g gallery) addTags() {
	label := path("M-22,-10 L-10,-22 18,-22 Q22,-22 22,-18 L22,18 Q22,22 18,22 L-18,22 Q-22,22 -22,18 Z")
	for key, tag := range tags {
		g.add("tags/"+key, 48, 48, func(p pen) {
			p.paint(tag.ground, label)
			p.stroke(cream, 2.4, label)
			tag.figure(p.at(1, 1, 1.05, 0))
			p.disc(gold, -16, -16, 5.4)
			p.replacing().disc(none, -16, -16, 2.6)
		})
	}
}
