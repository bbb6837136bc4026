package main

import "math"

// Each tarot shows the tool of its trade.
var tarots = map[string]poster{
	"porter": {blue, func(p pen) {
		p.stroke(gold, 3, rounded(0, -28, 16, 14, 4))
		p.box(cream, 0, -14, 44, 26, 4)
		p.box(brown, 0, 18, 66, 38, 4)
		p.mirror(func(p pen) {
			p.box(red, 13, -14, 4, 26, 0)
			p.box(gold, 21, 18, 5, 38, 0)
		})
		p.disc(sky, -2, 18, 9)
		p.line(navy, 2.4, "M-7,18 L3,18 M-2,13 L-2,23")
	}},
	"kindler": {wine, func(p pen) {
		p.mirror(func(p pen) { p.line(hex(0xa5602f), 8, "M-26,40 L26,27") })
		flame(p.at(0, -5, 3, 0), orange, gold)
		flame(p.at(0, 15, 0.9, 0), cream, white)
	}},
	"mimic": {violet, func(p pen) {
		p.line(brown, 3.5, "M-46,18 L46,12")
		p.line(mint, 5, "M-20,0 C-38,10 -34,38 -18,36 C-6,34 -10,20 -19,25")
		p.line(green, 4, "M-10,2 L-6,15 M12,0 L16,13")
		p.fill(mint, "M-24,4 C-22,-28 6,-28 14,-18 L18,-28 Q36,-18 38,-4 Q10,10 -24,4")
		for i, c := range []colour{red, orange, blue} {
			p.at(float64(i)*9-13, -7, 1, 8).box(c, 0, 0, 4.5, 17, 2)
		}
		p.disc(cream, 24, -12, 5)
		p.disc(ink, 25, -12, 2)
	}},
	"glazier": {teal, func(p pen) {
		gem(p.at(0, 2, 3.5, 0), sky)
		p.twinkle(white, 24, -30, 11)
		p.twinkle(white, -26, 24, 7)
	}},
	"smith": {hex(0x3d4666), func(p pen) {
		p.fill(silver, "M-38,4 L32,4 32,14 Q12,16 14,28 L24,38 -20,38 -10,28 Q-8,18 -18,17 Q-32,14 -38,4")
		p.paint(gold, star(-6, -2, 15, 5, 7))
		hammer := p.at(-2, -24, 1, -25)
		hammer.line(hex(0xa5602f), 5, "M0,0 L38,0")
		hammer.box(cream, 0, 0, 15, 26, 2)
	}},
	"mason": {hex(0x9a6a4a), func(p pen) {
		for i := range 9 {
			p.box(silver.mix(slate, float64(i*7%5)/6), float64(i%3*30+i/3%2*14-37), float64(14+i/3*15), 28, 13, 2)
		}
		trowel := p.at(0, -20, 1, -25)
		trowel.fill(white, "M-32,4 L4,-10 10,4 4,16")
		trowel.line(ink, 2.5, "M0,3 L12,3 16,-4 22,-4")
		trowel.line(wine, 7, "M22,-4 L38,-4")
	}},
	"gilder": {hex(0x8a4a1c), func(p pen) {
		for _, at := range []point{{-19, 28}, {19, 28}, {0, 9}} {
			ingot := p.at(at.x, at.y, 1, 0)
			ingot.fill(gold, "M-14,-9 L14,-9 19,9 -19,9")
			ingot.fill(cream, "M-14,-9 L14,-9 15,-5 -15,-5")
		}
		coin(p.at(0, -24, 1.6, 0))
		p.twinkle(white, 27, -8, 8)
	}},
	"charmer": {hex(0x1f6b45), func(p pen) {
		p.line(mint, 9, "M0,24 C-30,8 22,-2 6,-16 C-4,-24 -12,-34 4,-36")
		p.oval(mint, 8, -35, 11, 7)
		p.disc(ink, 10, -37, 1.6)
		p.line(red, 1.4, "M19,-34 L26,-33 30,-36 M26,-33 L29,-29")
		p.fill(gold, "M-22,20 L22,20 Q32,34 18,46 L-18,46 Q-32,34 -22,20")
		p.line(brass, 2, "M-23,21 L23,21 M-24,30 L24,30 M-22,38 L22,38")
		shamrock(p.at(-26, -18, 0.8, 20), gold)
	}},
}

type planet struct {
	body, marks colour
	radius      float64
	surface     func(pen, colour) // on a disc of radius 30
	moons       int
	ringed      bool
}

func bands(p pen, c colour) {
	p.line(c, 5, "M-32,-16 Q0,-8 32,-20 M-32,14 Q0,22 32,10")
	p.line(c, 2, "M-32,-4 Q0,4 32,-8 M-32,3 Q0,11 32,-1")
}

func craters(p pen, c colour) {
	for i := 1.0; i < 9; i++ {
		x, y := polar(9*math.Sqrt(i), i*137.5)
		p.disc(c, x, y, 2.5+math.Mod(i*2.3, 4))
	}
}

func lands(p pen, c colour) {
	p.fill(c, "M-26,-18 C-10,-30 6,-18 -4,-10 C-10,-4 0,4 -10,12 C-20,8 -16,-4 -30,-4")
	p.fill(c, "M10,-4 C20,-14 34,-4 28,10 C22,26 6,26 10,14 C12,8 4,2 10,-4")
}

func cracks(p pen, c colour) {
	p.line(c, 2, "M-30,-8 L-14,-4 -6,-16 4,-30 M-14,-4 L-4,8 12,4 30,12 M-4,8 L-10,28 M12,4 L16,-12 26,-18")
}

var planets = map[string]planet{
	"cinder":   {hex(0x5a4a52), orange, 20, cracks, 0, false},
	"gemel":    {pink, hex(0xd9708a), 22, craters, 1, false},
	"tandem":   {mint, teal, 22, bands, 2, false},
	"trine":    {orange, gold, 23, craters, 3, false},
	"meridian": {gold, brass, 23, bands, 0, true},
	"marina":   {blue, mint, 29, lands, 0, false},
	"hearth":   {red, gold, 30, cracks, 0, false},
	"bastion":  {silver, slate, 25, craters, 4, false},
	"aurora":   {violet, mint, 24, bands, 0, true},
	"quintal":  {green, gold, 24, lands, 5, false},
	"halcyon":  {sky, white, 24, lands, 2, true},
	"zenith":   {cream, pink, 25, bands, 5, true},
}

func (g gallery) addPlanets() {
	for key, world := range planets {
		g.add("planets/"+key, posterW, posterH, func(p pen) {
			p.box(hex(0x0e1130), 0, 0, posterW, posterH, 0)
			scatter(uint64(key[0]), 46, func(x, y, chance float64) { p.twinkle(white.alpha(0.8), x, y, 1+2.6*chance*chance) })
			for _, halo := range []float64{5, 11, 19} {
				p.disc(world.body.alpha(0.1), 0, 0, world.radius+halo)
			}
			ring := func(from, to float64) {
				if world.ringed {
					p.at(0, 0, 1, -24).stroke(world.marks.mix(white, 0.5), 3.5, arc(0, 0, 41, 11, from, to))
				}
			}
			ring(-90, 90)
			globe := p.at(0, 0, world.radius/30, 0).within(circle(0, 0, 30))
			globe.disc(world.body, 0, 0, 31)
			world.surface(globe, world.marks)
			globe.ring(ink.alpha(0.4), 24, -9, -8, 44)
			ring(90, 270)
			for i := range world.moons {
				x, y := polar(36, 25+360*float64(i)/float64(world.moons))
				p.disc(cream, x, y*1.1, 3+7/float64(world.moons))
			}
		})
	}
}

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
}

func (g gallery) addBlinds() {
	for key, emblem := range blinds {
		g.add("blinds/"+key, 84, 84, func(p pen) {
			p.disc(emblem.ground.mix(ink, 0.3), 0, 0, 41)
			p.within(circle(0, 0, 41)).around(8, func(p pen) { p.box(cream, 0, -38, 11, 9, 0) })
			p.disc(gold, 0, 0, 32)
			p.disc(emblem.ground, 0, 0, 30)
			emblem.figure(p)
		})
	}
}
