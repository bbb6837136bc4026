package main

import "math"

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
