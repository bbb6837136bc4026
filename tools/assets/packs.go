package main

// packEmblems say what a pack holds. Each is about 50 across.
var packEmblems = map[string]poster{
	"tarot": {hex(0x7a3fc0), func(p pen) {
		p.paint(gold, star(0, 0, 27, 17, 8))
		p.disc(plum, 0, 0, 16)
		eye(p.at(0, 0, 1.3, 0), violet)
	}},
	"planet": {blue, func(p pen) {
		ringedPlanet(p.at(0, 0, 0.64, 0), orange, cream)
		p.twinkles(white, 4, "-15,-18 16,17")
	}},
	"card": {red, func(p pen) {
		p.at(0, 30, 1, 0).fan(3, 22, func(p pen, i int) { suitCard(p.at(0, -31, 1.15, 0), i+2) })
	}},
	"joker":    {orange, func(p pen) { jesterCap(p.at(0, 0, 1.9, 0), red, mint) }},
	"spectral": {teal, func(p pen) { ghost(p.at(0, 1, 2, 0), pale) }},
}

// wrappers fill a card, and leave a dark band where a frame has its own, for the name.
var wrappers = map[string]func(p pen, c colour){
	"packet": func(p pen, c colour) {
		foil := path("M-46,-60 Q-42,0 -46,66 L46,66 Q42,0 46,-60")
		p.paint(c, foil)
		inside := p.within(foil)
		inside.at(0, -8, 1, 0).around(14, func(p pen) { p.fill(white.alpha(0.13), "M0,0 L-11,-100 11,-100") })
		inside.fill(white.alpha(0.22), "M-50,-20 L-10,-62 4,-62 -50,-6")
		inside.box(c.mix(ink, 0.65), 0, 55, 100, 24, 0)
		p.box(silver, 0, -61, 92, 10, 0)
		p.row(16, 5.75, func(p pen) {
			p.fill(silver, "M-2.9,-65.5 L0,-69.5 2.9,-65.5 M-2.9,65.5 L0,69.5 2.9,65.5")
			p.line(slate, 0.8, "M0,-64 L0,-58")
		})
	},
	"parcel": func(p pen, c colour) {
		p.box(c, 0, 3, 96, 132, 4)
		paper := p.within(rounded(0, 3, 96, 132, 4))
		paper.at(0, 0, 1, 40).row(9, 20, func(p pen) { p.box(white.alpha(0.16), 0, 0, 9, 200, 0) })
		paper.line(cream, 9, "M0,-70 L0,50 M-50,-8 L50,-8")
		paper.box(c.mix(ink, 0.65), 0, 56, 100, 26, 0)
		p.mirror(func(p pen) {
			p.fill(gold.dark(), "M0,-52 L20,-38 12,-38 10,-31")
			p.fill(gold, "M0,-52 C10,-72 30,-74 28,-56 C26,-44 10,-48 0,-52")
			p.fill(brass, "M0,-52 Q16,-64 20,-57 Q14,-52 0,-52")
		})
		p.box(cream, 0, -53, 9, 10, 3)
	},
	"crate": func(p pen, c colour) {
		p.box(brown, 0, 0, 99, 139, 3)
		p.row(5, 18.6, func(p pen) { p.box(c.dark(), 0, 0, 17.2, 132, 0) })
		p.mirror(func(p pen) {
			p.line(brown, 13, "M-40,-58 L40,38")
			p.line(timber, 10, "M-40,-58 L40,38")
		})
		p.stroke(timber.mix(sand, 0.3), 10, rounded(0, -11, 88, 106, 0.1))
		p.box(c.mix(ink, 0.65), 0, 56, 95, 23, 2)
		p.at(0, -11, 1, 0).mirror(func(p pen) {
			for _, flip := range []float64{1, -1} {
				p.stretched(1, flip).fill(gold, "M49.5,-58.5 L28,-58.5 28,-48 39,-48 39,-37 49.5,-37")
				p.stretched(1, flip).dots(brown, 1.5, "33,-53 44,-53 44,-42")
			}
		})
	},
}

func (g gallery) addPacks() {
	for holds, emblem := range packEmblems {
		for size, wrap := range wrappers {
			g.add("packs/"+holds+"_"+size, cardW, cardH, func(p pen) {
				wrap(p, emblem.ground)
				p = p.at(0, -8, 1, 0)
				p.disc(gold, 0, 0, 32)
				p.disc(emblem.ground.mix(ink, 0.85), 0, 0, 29.5)
				emblem.figure(p)
			})
		}
	}
}
