package main

// theatre holds the jokers that show the stage and its people.
var theatre = map[string]poster{
	"spotlight": {plum, func(p pen) {
		p.fill(gold.alpha(0.45), "M-26,-28 L-16,-35 42,34 -18,34")
		p.oval(cream, 12, 35, 30, 9)
		lamp := p.at(-26, -38, 1, -32)
		lamp.box(ink, 0, 0, 19, 22, 5)
		lamp.box(gold, 0, 11, 23, 5, 2)
		p.paint(white, star(9, 12, 20, 8.5, 5))
		p.paint(gold, star(9, 12, 13, 5.5, 5))
	}},
	"throne": {navy, func(p pen) {
		p.fill(gold, "M-22,16 L-22,-26 Q-12,-28 0,-44 Q12,-28 22,-26 L22,16")
		p.fill(red, "M-16,16 L-16,-21 Q-8,-24 0,-34 Q8,-24 16,-21 L16,16")
		crown(p.at(0, -10, 0.9, 0))
		p.box(wine, 0, 17, 48, 12, 4)
		p.mirror(func(p pen) {
			p.line(brass, 6, "M27,6 L26,40")
			p.disc(gold, 27, 4, 5.5)
			p.disc(gold, 22, -30, 4)
		})
		p.box(gold, 0, 26, 58, 7, 2)
		p.box(cream, 0, 45, 74, 6, 1)
	}},
	"curtain_call": {ink, func(p pen) {
		p.box(brown, 0, 46, 90, 18, 0)
		p.oval(gold, 0, 42, 24, 5)
		p.line(green, 2, "M5,40 Q-2,20 0,4")
		p.fill(green, "M1,26 Q6,14 14,16 Q10,26 1,26")
		p.disc(red, 0, -1, 9)
		p.line(pink, 1.4, "M0,-1 C4,-1 3,-6 -1,-5 C-7,-3 -4,5 3,4")
		p.mirror(func(p pen) {
			p.fill(red, "M2,-54 Q8,-8 34,10 Q26,30 28,46 L46,46 46,-54")
			p.line(wine, 2, "M14,-50 Q18,-14 37,9 M28,-50 Q30,-20 40,8 M38,14 L35,45")
			p.line(gold, 4, "M33,11 L46,9")
		})
		for x := -36.0; x < 40; x += 24 {
			p.disc(gold, x, -52, 15)
			p.disc(wine, x, -53, 14)
		}
	}},
	"echo": {teal, func(p pen) {
		for i, c := range []colour{white, mint, mint.alpha(0.5)} {
			radius := 24 + 9*float64(i)
			p.stroke(c, 3, arc(-4, -14, radius, radius, 35, 105))
		}
		p.line(brass, 5, "M-14,24 C-34,20 -32,2 -20,-6")
		p.fill(gold, "M-27,-3 Q-12,-14 -12,-38 L12,2 Q-8,-6 -23,2")
		horn := p.at(1, -18, 1, -30)
		horn.oval(cream, 0, 0, 9, 24)
		horn.oval(brown, 0.5, 0, 6, 20)
		p.oval(ink, -4, 23, 22, 3.5)
		p.box(wine, -6, 34, 48, 17, 2)
		p.box(gold, -6, 42, 54, 3.5, 1)
		p.disc(gold, -6, 33, 3)
	}},
	"understudy": {orange, func(p pen) {
		stageMask(p.at(13, -14, 1.05, 15), sky, -1)
		stageMask(p.at(-11, 14, 1.12, -13), cream, 1)
	}},
	"masquerade": {plum, func(p pen) {
		for i, c := range []colour{mint, pink, sky} {
			p.at(12, 0, 1, float64(i)*24-22).fill(c, "M0,0 C-12,-16 -6,-38 2,-46 C10,-32 9,-14 0,0")
		}
		p.line(cream, 2.5, "M-32,10 L-25,48")
		p.mirror(func(p pen) {
			p.fill(gold, "M-0.3,0 Q18,-12 40,-10 C38,18 18,28 6,17 Q3,13 -0.3,13")
			p.fill(ink, "M8,8 Q16,-2 29,1 Q22,15 8,8")
			p.disc(red, 34, -5, 1.8)
		})
		diamond(p.at(0, 2, 0.6, 0), red)
	}},
	"last_train": {hex(0x39418f), func(p pen) {
		cloud(p.at(16, -42, 0.7, 0), silver)
		p.mirror(func(p pen) { p.line(silver, 2.5, "M16,36 L32,56") })
		p.box(wine, 0, 0, 58, 40, 5)
		p.mirror(func(p pen) { p.box(gold, 21, -11, 9, 10, 1) })
		p.fill(ink, "M-6,-16 L-10,-36 10,-36 6,-16")
		p.box(gold, 0, -35, 22, 3.5, 1)
		p.disc(brass, 0, 3, 23)
		p.disc(ink, 0, 3, 20.5)
		p.fill(red, "M-26,24 L26,24 32,38 0,45 -32,38")
		p.line(wine, 1.8, "M0,27 L0,42 M-9,27 L-11,40 M9,27 L11,40 M-18,27 L-22,37 M18,27 L22,37")
		p.disc(gold, 0, 3, 9)
		p.twinkle(white, 0, 3, 17)
	}},
	"parrot": {gold, func(p pen) {
		p.fill(blue, "M-10,14 L-24,52 -12,46 2,18")
		p.line(brown, 4, "M-34,27 L34,27")
		p.fill(red, "M0,-40 C14,-42 18,-28 15,-16 C20,6 8,24 -12,26 C-22,0 -16,-38 0,-40")
		p.fill(green, "M-8,-12 C8,-8 2,18 -21,32 C-22,12 -20,-8 -8,-12")
		p.fill(blue, "M-19,10 Q-10,14 -1,10 Q-6,24 -21,32")
		p.oval(white, 7, -27, 7, 8)
		p.disc(ink, 6, -29, 2.2)
		p.fill(ink, "M13,-33 C27,-34 29,-20 22,-12 Q20,-19 12,-19")
		p.line(ink, 2, "M3,21 L4,29 M8,18 L9,29")
	}},
}
