package main

import "math"

func (g gallery) addDoudizhuScene() {
	room := newPen(1280, 720, 1.25)
	teaHouseWall(room)
	teaHouseTable(room)
	g["room"] = paletted(room.image)

	g.add("lantern", 90, 170, lantern)
	g.add("effects/bomb", 110, 110, fusedBomb)
	g.add("effects/rocket", 90, 200, skyRocket)
	g.add("effects/blossom", 32, 32, func(p pen) { blossom(p.at(0, 0, 1.4, 0), pink.light(), rose) })
	g.add("effects/coin", 32, 32, func(p pen) { cashCoin(p.at(0, 0, 1.5, 0), rosewood) })
	g.add("effects/spark", 32, 32, func(p pen) { p.twinkle(white, 0, 0, 15) })
	g.add("effects/glow", 64, 64, func(p pen) {
		p.shade(circle(0, 0, 32), func(x, y float64) colour {
			near := clamp(1 - math.Hypot(x, y)/32)
			return white.alpha(near * near * (3 - 2*near))
		})
	})
	g.add("icon", 64, 64, func(p pen) {
		p.box(jade, 0, 0, 62, 62, 14)
		p = p.at(0, 9, 0.8, 0)
		roundFace(p)
		silkCap(p)
	})
}

func teaHouseWall(p pen) {
	p.shade(rounded(0, 0, 1280, 720, 0), func(x, y float64) colour {
		return ramp(math.Hypot(x/760, (y+260)/420), hex(0x5c1f1c), hex(0x1c0d12))
	})
	p.at(0, -290, 1, 0).row(6, 216, func(p pen) { // lattice windows
		pane := rounded(0, 40, 184, 190, 6)
		p.paint(hex(0xf0a04a).alpha(0.1), pane)
		for y := -46.0; y < 150; y += 46 {
			p.within(pane).at(0, y, 1, 0).row(5, 46, func(p pen) {
				p.line(hex(0x2a1012), 3, "M-11,-11 L11,-11 11,11 -11,11 Z M-23,0 L-11,0 M11,0 L23,0 M0,-23 L0,-11 M0,11 L0,23")
			})
		}
		p.stroke(hex(0x2a1012), 6, pane)
	})
}

func teaHouseTable(p pen) {
	p = p.at(0, 150, 1, 0)
	top := func(inset float64) shape { return rounded(0, 0, 1500-2*inset, 800-2*inset, 330-inset) }
	for spread := 18.0; spread > 0; spread -= 6 {
		p.paint(soot.alpha(0.2), top(-spread))
	}
	p.paint(timber.mix(rosewood, 0.35), top(0))
	p.paint(rosewood.mix(timber, 0.25), top(4))
	p.paint(brass, top(20))
	p.shade(top(22.5), func(x, y float64) colour {
		return ramp(math.Hypot(x/800, (y+130)/480), hex(0x238a70), hex(0x166655), hex(0x0a3634))
	})
	faint := gold.alpha(0.09)
	p.stroke(faint, 2, top(38))
	p = p.at(0, -165, 1, 0).stretched(1, 0.62)
	p.ring(faint, 3, 0, 0, 226)
	p.ring(faint, 2, 0, 0, 166)
	p.around(14, func(p pen) { luckyCloud(p.at(0, -192, 1, 0), faint) })
}

func lantern(p pen) {
	p.line(brass, 2, "M0,-85 L0,50")
	p.shade(arc(0, -4, 42, 35, 0, 360), func(x, y float64) colour {
		return ramp(math.Hypot(x, y+4)/44, hex(0xffb04a), hex(0xe8402c), lacquer.dark())
	})
	for _, width := range []float64{10, 24, 35} {
		p.stroke(gold.alpha(0.45), 0.9, arc(0, -4, width, 34.5, 0, 360))
	}
	p.box(gold, 0, -39, 32, 8, 2)
	p.box(gold, 0, 31, 32, 8, 2)
	p.at(0, 46, 1, 180).fan(5, 4, func(p pen, _ int) { p.line(red, 1.8, "M0,0 L0,-34") })
	p.disc(gold, 0, 47, 4)
}

func fusedBomb(p pen) {
	p.line(sand, 3.4, "M16,-22 Q24,-42 38,-38")
	p.at(16, -20, 1, 30).box(slate, 0, 0, 22, 16, 3)
	p.shade(circle(-2, 12, 37), func(x, y float64) colour { return ramp(math.Hypot(x+15, y+3)/48, slate, soot, soot) })
	p.at(-17, -5, 1, -40).oval(white.alpha(0.6), 0, 0, 9, 4.5)
	p.paint(orange, star(39, -39, 14, 6, 8))
	p.paint(cream, star(39, -39, 8, 4, 8))
}

func skyRocket(p pen) {
	flame(p.at(0, 62, 2.7, 180), orange, cream)
	p.mirror(func(p pen) { p.fill(gold, "M18,0 Q40,18 38,48 L16,32") })
	body := path("M0,-95 C30,-60 28,0 17,38 L-17,38 C-28,0 -30,-60 0,-95")
	p.shade(body, func(x, _ float64) colour { return ramp((x+26)/52, red, hex(0xf0564a), lacquer, wine) })
	p.within(body).box(gold, 0, -80, 60, 40, 0)
	p.within(body).box(gold, 0, 28, 60, 6, 0)
	cashCoin(p.at(0, -22, 1.5, 0), wine)
}
