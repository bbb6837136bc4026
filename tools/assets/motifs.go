package main

// The motifs below are about 20 across, unless they say otherwise.

func flame(p pen, outer, inner colour) {
	p.fill(outer, "M1,-13 C2,-6 8,-3 8,4 C8,13 -8,13 -8,4 C-8,0 -6,-2 -5,-5 L-3,-2 C-3,-7 -2,-10 1,-13")
	p.fill(inner, "M0,-1 C2,2 4,3 4,6 C4,11 -4,11 -4,6 C-4,3 -1,2 0,-1")
}

func dollar(p pen, c colour) {
	p.line(c, 1.7, "M3.4,-3.4 C1,-6 -4,-5 -3.4,-2 C-3,0.4 3,-0.4 3.4,2 C4,5 -1,6 -3.6,3.4 M0,-7 L0,7")
}

func coin(p pen) {
	p.disc(brass, 0, 0, 10)
	p.disc(gold, 0, 0, 8.4)
	dollar(p.at(0, 0, 0.8, 0), brown)
}

func shamrock(p pen, c colour) { p.around(4, func(p pen) { heart(p.at(0, -6, 0.6, 0), c) }) }

func drop(p pen, c colour) { p.fill(c, "M0,-10 C2,-4 6,-1 6,4 C6,11 -6,11 -6,4 C-6,-1 -2,-4 0,-10") }

func crown(p pen) {
	p.fill(gold, "M-9,7 L-11,-6 -5,0 0,-9 5,0 11,-6 9,7")
	p.box(brass, 0, 7, 19, 3, 1)
}

func gem(p pen, c colour) {
	p.fill(c, "M-10,-3 L-5,-9 5,-9 10,-3 0,10")
	p.fill(white.alpha(0.55), "M-10,-3 L-5,-9 -3.5,-3 M0,-9 L3.5,-3 -3.5,-3 M5,-9 L10,-3 3.5,-3")
	p.fill(ink.alpha(0.2), "M3.5,-3 L10,-3 0,10")
}

// cloud is about 60 across.
func cloud(p pen, c colour) {
	p.box(c, 0, 6, 62, 20, 10)
	p.disc(c, -12, -4, 13)
	p.disc(c, 8, -7, 17)
}

// ringedPlanet is about 80 across.
func ringedPlanet(p pen, body, ring colour) {
	p.disc(body, 0, 0, 24)
	p.at(0, 0, 1, -25).stroke(ring, 5, arc(0, 0, 42, 11, 0, 360))
}

// stageMask is about 40 across. A positive mood smiles.
func stageMask(p pen, c colour, mood float64) {
	p.fill(c, "M-19,-22 Q0,-15 19,-22 C23,6 12,25 0,26 C-12,25 -23,6 -19,-22")
	p.mirror(func(p pen) { p.at(9, -5, 1, 0).stretched(1, mood).fill(ink, "M-6,2 Q0,-8 6,2 Q0,0 -6,2") })
	p.at(0, 12, 1, 0).stretched(1, mood).fill(ink, "M-10,-4 Q0,0 10,-4 Q0,15 -10,-4")
}

// waves fills the poster from y down.
func waves(p pen, c colour, y float64) {
	p.at(0, y, 1, 0).fill(c, "M-54,0 Q-45,8 -36,0 Q-27,8 -18,0 Q-9,8 0,0 Q9,8 18,0 Q27,8 36,0 Q45,8 54,0 L54,60 -54,60")
}

func crescent(p pen, c colour) {
	p.fill(c, "M2,-10 C-6,-10 -11,-4 -10,2 C-8,11 4,13 10,4 C0,8 -7,-3 2,-10")
}

func sun(p pen, rays, body colour) {
	p.paint(rays, star(0, 0, 11, 7, 12))
	p.disc(body, 0, 0, 6.6)
}

// leaf grows up from the origin.
func leaf(p pen, c colour) { p.fill(c, "M0,0 C-8,-6 -6,-14 0,-20 C6,-14 8,-6 0,0") }

func blossom(p pen, petals, middle colour) {
	p.around(5, func(p pen) { p.disc(petals, 0, -5.6, 4.4) })
	p.disc(middle, 0, 0, 3.4)
}

func quaver(p pen, c colour) {
	p.oval(c, -3, 7, 4.4, 3.4)
	p.line(c, 1.8, "M0.6,7 L0.6,-10 Q2,-5 7,-3")
}

func chip(p pen, c colour) {
	p.disc(c, 0, 0, 10)
	p.around(6, func(p pen) { p.box(white, 0, -8.2, 3.6, 3.2, 0) })
	p.ring(white, 0.9, 0, 0, 5)
}

func die(p pen, body, spots colour, number int) {
	p.box(body, 0, 0, 20, 20, 4)
	faces := []string{"0,0", "-5,5 5,-5", "-5,5 0,0 5,-5", "-5,-5 5,-5 -5,5 5,5", "-5,-5 5,-5 0,0 -5,5 5,5", "-5,-5 -5,0 -5,5 5,-5 5,0 5,5"}
	p.dots(spots, 1.9, faces[number-1])
}

// slip is a blank card, 20 by 28.
func slip(p pen, c colour) {
	p.box(c.dark(), 0, 0, 21.2, 29.2, 2.8)
	p.box(c, 0, 0, 20, 28, 2.2)
}

func pipCard(p pen, pip func(pen, colour), c colour) {
	slip(p, cream)
	pip(p.at(0, 0, 0.6, 0), c)
}

// suitCard is a card of each suit in turn.
func suitCard(p pen, i int) { pipCard(p, suits[i%4].pip, suits[i%4].colour) }

func cardBack(p pen, c colour) {
	slip(p, cream)
	p.box(c, 0, 0, 16.5, 24.5, 1)
	p.twinkle(gold, 0, 0, 6.5)
}

func ticket(p pen, c colour) {
	p.fill(c, "M-11,-6.5 L11,-6.5 11,-2.4 Q7,0 11,2.4 L11,6.5 -11,6.5 -11,2.4 Q-7,0 -11,-2.4")
}

func eye(p pen, iris colour) {
	p.fill(cream, "M-11,0 Q0,-12 11,0 Q0,12 -11,0")
	p.disc(iris, 0, 0, 4.8)
	p.disc(ink, 0, 0, 2.3)
}

func skull(p pen, c colour) {
	p.oval(c, 0, -2, 9.5, 8.5)
	p.box(c, 0, 6, 11, 9, 2)
	p.dots(ink, 2.6, "-4,-0.6 4,-0.6")
	p.fill(ink, "M0,2 L1.4,4.8 -1.4,4.8")
	p.line(ink, 0.7, "M-2,7.4 L-2,10 M2,7.4 L2,10")
}

func ghost(p pen, c colour) {
	p.fill(c, "M-8,10 L-8,-3 C-8,-14 8,-14 8,-3 L8,10 5.3,7 2.7,10 0,7 -2.7,10 -5.3,7")
	p.mirror(func(p pen) { p.oval(ink, 3, -3.4, 1.4, 2.1) })
	p.oval(ink, 0, 1.6, 1.3, 1.7)
}

func handbell(p pen, c colour) {
	p.disc(c.dark(), 0, 8.4, 2.6)
	p.ring(c.dark(), 1.2, 0, -10, 1.8)
	p.fill(c, "M-10,7 C-4,2 -8,-9 0,-9 C8,-9 4,2 10,7")
	p.line(c.dark(), 1.6, "M-9.6,7 L9.6,7")
	p.line(white.alpha(0.7), 1, "M-4.4,2 Q-4,-6 -1.6,-6.4")
}

func jesterCap(p pen, sides, middle colour) {
	p.fill(middle, "M-5,6 Q-5,-5 0,-10 Q5,-5 5,6")
	p.mirror(func(p pen) { p.fill(sides, "M0,6 C1,-6 10,-8 12,1 Q7,-2 7.5,6") })
	p.box(gold, 0, 7, 17, 3.4, 1.4)
	p.dots(gold, 1.9, "-12,2 0,-10 12,2")
}

func topHat(p pen, c, band colour) {
	p.fill(c, "M-7.5,-9 Q0,-11 7.5,-9 L6.4,7 -6.4,7")
	p.box(band, 0, 4, 13.2, 3.2, 0)
	p.line(c, 2.2, "M-11,6 Q0,9 11,6")
}

func wheel(p pen, rim, spokes colour) {
	p.around(8, func(p pen) { p.line(spokes, 1.1, "M0,0 L0,-9") })
	p.ring(rim, 2.2, 0, 0, 9)
	p.disc(rim, 0, 0, 2.2)
}

// turning is an arrow that chases its tail.
func turning(p pen, c colour) {
	p.around(2, func(p pen) {
		p.stroke(c, 2.4, arc(0, 0, 9, 9, -55, 65))
		p.at(0, 0, 1, 65).fill(c, "M0,-13 L6,-8.4 0,-5")
	})
}

// bust is a faceless head and shoulders.
func bust(p pen, head, coat colour) {
	p.fill(coat, "M-9,11 C-9,-2 9,-2 9,11")
	p.disc(head, 0, -4, 5.4)
}

// glove is an open hand, about 40 tall, with its wrist at 0, 18.
func glove(p pen, c colour) {
	p.line(c, 5, "M-7.5,2 L-9.5,-14 M-2.5,0 L-3,-18 M2.6,0 L3.6,-17 M7.5,3 L10,-11 M-7,11 L-16,2")
	p.fill(c, "M-10,0 L10,0 Q11,12 7,18 L-7,18 Q-11,12 -10,0")
}

// quill is about 60 long, with its nib at the origin.
func quill(p pen, c colour) {
	p.fill(c, "M0,-10 C-14,-24 -8,-48 4,-60 C12,-44 12,-22 0,-10")
	p.line(c.dark(), 1.3, "M0,0 Q0,-30 3,-52 M0,-20 L-6,-28 M0.6,-28 L7,-35 M1,-36 L-4,-43")
}

// openBook is about 70 across.
func openBook(p pen, cover, pages colour) {
	p.box(cover, 0, 3, 74, 46, 3)
	p.mirror(func(p pen) { p.fill(pages, "M0,-18 Q14,-27 33,-22 L33,20 Q14,16 0,23") })
	p.line(pages.dark(), 1, "M0,-18 L0,23")
}

// moneyBag is about 40 across.
func moneyBag(p pen, c colour) {
	p.fill(c, "M-6,-12 L-11,-22 -3,-19 2,-23 11,-21 6,-12 C26,2 24,22 0,22 C-24,22 -26,2 -6,-12")
	p.line(c.dark().dark(), 3, "M-7,-12 L7,-12")
	dollar(p.at(0, 6, 1.4, 0), c.dark().dark())
}

// land fills the poster from y down, with a gentle rise.
func land(p pen, c colour, y float64) { p.at(0, y, 1, 0).fill(c, "M-50,4 Q0,-6 50,4 L50,70 -50,70") }
