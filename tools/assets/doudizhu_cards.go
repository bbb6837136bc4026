package main

import (
	"strings"

	"golang.org/x/image/font/sfnt"
)

// A card's size in design pixels, and the room around it for its shadow.
// Its index keeps to the 30 pixels that show in a hand.
const ddzCardW, ddzCardH, ddzMargin, ddzIndexX = 116, 160, 4, -43

var ddzSuits = []suit{
	{"spades", soot, navy, spade},
	{"hearts", hex(0xd0212f), lacquer, heart},
	{"clubs", soot, jade, club},
	{"diamonds", hex(0xd0212f), hex(0xd0701c), diamond},
}

func (g gallery) addDoudizhuCards(font *sfnt.Font) {
	add := func(name string, paint func(pen)) {
		g.add("cards/"+name, ddzCardW+2*ddzMargin, ddzCardH+2*ddzMargin, func(p pen) {
			for spread := 6.0; spread > 0; spread -= 2 {
				p.box(soot.alpha(0.1), 0, 0.8, ddzCardW+spread, ddzCardH+spread, 8+spread/2)
			}
			p.box(hex(0xa89c88), 0, 0, ddzCardW, ddzCardH, 8)
			p.box(ivory, 0, 0, ddzCardW-2, ddzCardH-2, 7)
			paint(p)
		})
	}
	for _, s := range ddzSuits {
		for rank := range strings.FieldsSeq("3 4 5 6 7 8 9 10 J Q K A 2") {
			add(s.name+"_"+strings.ToLower(rank), func(p pen) { ddzFace(p, font, s, rank) })
		}
	}
	add("joker_small", func(p pen) { ddzJoker(p, font, soot, slate, silver) })
	add("joker_big", func(p pen) { ddzJoker(p, font, ddzSuits[1].colour, lacquer, gold) })
	add("back", ddzBack)
}

func ddzFace(p pen, font *sfnt.Font, s suit, rank string) {
	narrow := map[string]float64{"10": 0.72, "Q": 0.8, "A": 0.88, "K": 0.92}[rank]
	if narrow == 0 {
		narrow = 1
	}
	p.at(ddzIndexX, -47, 1, 0).stretched(narrow, 1).paint(s.colour, lettering(font, rank, 35, -1))
	s.pip(p.at(ddzIndexX, -28, 0.98, 0), s.colour)

	if figure := map[string]func(pen, colour){"J": general, "Q": empress, "K": emperor}[rank]; figure != nil {
		figure(ddzPanel(p, s.trim).at(12, 0, 1.02, 0), s.trim)
		p.stroke(brass, 1.2, ddzWindow)
		return
	}
	if rank == "A" || rank == "2" { // the high cards stand out
		p.at(13, 30, 1, 0).around(16, func(p pen) { p.disc(gold, 0, -34, 5) })
		p.disc(ivory, 13, 30, 35.5)
		p.ring(brass, 0.8, 13, 30, 33)
		s.pip(p.at(13, 30, 2.3, 0), s.colour)
		return
	}
	s.pip(p.at(15, 36, 3, 0), s.colour)
}

var ddzWindow = rounded(12, 0, 78, 146, 5)

// ddzPanel paints the ground of a court card, and returns a pen that stays within it.
func ddzPanel(p pen, tint colour) pen {
	p = p.within(ddzWindow)
	p.paint(ivory.mix(tint, 0.13), ddzWindow)
	p.disc(gold.alpha(0.55), 12, -14, 36)
	p.each("-12,-60 40,-52", func(p pen) { luckyCloud(p.at(0, 0, 0.5, 0), tint.alpha(0.35)) })
	return p
}

func ddzJoker(p pen, font *sfnt.Font, letters, coat, trim colour) {
	for i, letter := range "JOKER" {
		p.at(ddzIndexX, -54+20*float64(i), 1, 0).paint(letters, lettering(font, string(letter), 24, 0))
	}
	p = p.within(ddzWindow)
	p.paint(coat.dark(), ddzWindow)
	p.at(12, -6, 1, 0).around(12, func(p pen) { p.fill(trim.alpha(0.28), "M0,0 L-13,-100 13,-100") })
	monkeyKing(p.at(12, 2, 1, 0), coat, trim)
	p.stroke(trim, 1.6, ddzWindow)
}

func ddzBack(p pen) {
	field := rounded(0, 0, ddzCardW-10, ddzCardH-10, 5)
	p.paint(lacquer, field)
	for y := -6.0; y <= 6; y++ { // linked coins
		p.within(field).at(0, 14*y, 1, 0).row(9, 14, func(p pen) { p.ring(gold.alpha(0.3), 0.8, 0, 0, 9.9) })
	}
	p.stroke(gold, 1.6, rounded(0, 0, ddzCardW-19, ddzCardH-19, 3))
	p.around(8, func(p pen) { p.disc(gold, 0, -22, 12) })
	p.around(8, func(p pen) { p.disc(lacquer.dark(), 0, -22, 10) })
	p.disc(lacquer.dark(), 0, 0, 24)
	cashCoin(p.at(0, 0, 2.1, 0), lacquer.dark())
}

// cashCoin is round with a square hole, and 20 across.
func cashCoin(p pen, hole colour) {
	p.disc(gold, 0, 0, 10)
	p.ring(brass, 0.7, 0, 0, 8.4)
	p.around(4, func(p pen) { p.line(brass, 1, "M-1.4,-6 L1.4,-6") })
	p.box(brass, 0, 0, 8, 8, 0.6)
	p.box(hole, 0, 0, 5.6, 5.6, 0.2)
}

// luckyCloud is a line drawing about 60 across.
func luckyCloud(p pen, c colour) {
	p.line(c, 2.4, "M32,10 L-18,10 C-32,10 -30,-8 -17,-6 C-18,-22 8,-24 8,-8 C8,2 -6,2 -5,-7 M8,-9 C20,-14 26,2 15,3 L36,3")
}
