package main

// stakes go from the lowest up. A chip has as many marks on its rim as its level.
var stakes = []struct {
	key string
	poster
}{
	{"tin", poster{hex(0x9aa3ad), func(p pen) { p.ring(white, 2.4, 0, 0, 6) }}},
	{"copper", poster{hex(0xc26a3c), func(p pen) { dollar(p.at(0, 0, 1.4, 0), cream) }}},
	{"jade", poster{hex(0x35a877), func(p pen) { leaf(p.at(-6, 8, 1.05, 35), pale) }}},
	{"onyx", poster{hex(0x33333f), func(p pen) { spade(p, silver) }}},
	{"lapis", poster{hex(0x2f5cd0), func(p pen) { drop(p, gold) }}},
	{"amethyst", poster{hex(0x8f55cc), func(p pen) { gem(p.at(0, 1, 1, 0), pink) }}},
	{"amber", poster{hex(0xee9220), func(p pen) { sun(p, cream, gold) }}},
	{"platinum", poster{hex(0xe9e4d0), func(p pen) { crown(p.at(0, -1, 0.9, 0)) }}},
}

func (g gallery) addStakes() {
	for i, stake := range stakes {
		g.add("stakes/"+stake.key, 48, 48, func(p pen) {
			marks := cream
			if stake.key == "platinum" { // too pale for cream to show
				marks = brass
			}
			p.disc(stake.ground.light(), 0, 0, 23.5)
			p.disc(stake.ground, 0, 0, 22.3)
			p.within(circle(0, 0, 23.5)).around(i+1, func(p pen) { p.box(marks, 0, -21, 8, 7, 0) })
			p.disc(marks, 0, 0, 15.6)
			p.disc(stake.ground.dark(), 0, 0, 14.4)
			stake.figure(p)
		})
	}
}

// stickers are what the higher stakes put on a joker, by path.
var stickers = map[string]poster{
	"fates/tenured": {plum, func(p pen) {
		p.stroke(cream, 2, rounded(0, -2, 7.5, 11, 3.7))
		p.box(gold, 0, 2.6, 12.5, 9.5, 1.6)
		p.line(plum, 1.8, "M0,1.4 L0,4")
	}},
	"fates/fading": {blue, func(p pen) {
		p.fill(cream, "M-5,-7 L5,-7 1,0 5,7 -5,7 -1,0")
		p.fill(orange, "M0,2 L4,7 -4,7")
		p.line(gold, 1.8, "M-5.5,-7 L5.5,-7 M-5.5,7 L5.5,7")
	}},
	"leases/hired": {orange.dark(), func(p pen) { dollar(p.at(0, 0, 1.15, 0), cream) }},
}

func (g gallery) addStickers() {
	for name, sticker := range stickers {
		g.add(name, 28, 28, func(p pen) {
			p.paint(ink.alpha(0.5), star(0, 0, 14, 12.6, 14))
			p.paint(white, star(0, 0, 13.3, 12, 14))
			p.disc(sticker.ground, 0, 0, 10.8)
			sticker.figure(p)
		})
	}
}
