package main

import (
	"image"
	"math"
	"math/rand/v2"
)

const meadowW, meadowHillsH = 240, 40

// meadowGrass repeats in both directions.
func meadowGrass() pixmap {
	const cell = 24
	plants := sideBySidePixmaps(`
		.....  ..M..  .....  ..w..  .....  .....  .....  ..y..  M...M  .....  ..p..
		M.M.M  M.M..  .....  .wyw.  .l.l.  ...M.  .....  .yoy.  .M.M.  .....  .pwp.
		.MMM.  M.M.M  .M.M.  ..w..  ..l..  .M.M.  ll...  ..y..  .M.M.  .M...  ..p..
		.....  .MMM.  ..M..  ..M..  .....  .MM..  ...l.  ..M..  .....  ...M.  ..M..`)
	p := newPixmap(meadowW, meadowW/2)
	p.box('m', 0, 0, p.w, p.h, 0)
	across, random := p.w/cell, rand.New(rand.NewPCG(8, 8))
	for i := range across * (p.h / cell) {
		plant := plants[random.IntN(len(plants))]
		p.stamp(plant, i%across*cell+random.IntN(cell-plant.w), i/across*cell+random.IntN(cell-plant.h))
	}
	return p
}

// meadowHills repeats sideways, and ends in the colour of the grass.
func meadowHills() pixmap {
	swell := func(x int, top, height, count, shift float64) int {
		return int(top + height*(1+math.Sin(2*math.Pi*count*float64(x)/meadowW+shift))/2)
	}
	p := newPixmap(meadowW, meadowHillsH)
	ridge := func(letter inkLetter, top, height, count, shift float64) {
		for x := range p.w {
			p.box(letter, x, swell(x, top, height, count, shift), 1, p.h, 0)
		}
	}
	ridge('h', 2, 14, 2, 1)
	for _, x := range []int{22, 31, 118, 190, 201, 209} {
		y := swell(x, 17, 8, 3, 3)
		p.box('u', x, y-3, 1, 5, 0)
		p.disc('G', x, y-5, 3)
		p.disc('g', x-1, y-6, 2)
	}
	ridge('H', 17, 8, 3, 3)
	ridge('m', 33, 0, 0, 0)
	p.box('C', 0, 30, p.w, 1, 0)
	p.box('C', 0, 33, p.w, 1, 0)
	for x := 0; x < p.w; x += 8 {
		p.stamp(pixmapOf("cc cC cC cC cC cC cC cC MM"), x, 28)
	}
	return p
}

func meadowCloud() pixmap {
	p := newPixmap(36, 15)
	for drop, letter := range []inkLetter{'S', 'w'} {
		for _, puff := range [][3]int{{5, 10, 4}, {13, 7, 6}, {22, 8, 5}, {30, 10, 4}} {
			p.disc(letter, puff[0], puff[1]-drop+1, puff[2])
		}
	}
	p.box('S', 4, 13, 28, 2, 0)
	return p
}

// woodenTrough holds a row of tiles, the first of which lies at inset.
func woodenTrough(w, h, slots int, inset image.Point) pixmap {
	p := newPixmap(w, h)
	p.box('U', 2, 2, w-4, h-4, 2)
	for slot := range slots {
		p.box('u', inset.X+slot*tilePixelsW+1, inset.Y+1, tilePixelsW-2, tilePixelsH-2, 2)
	}
	return p
}

// tileTray is a trough behind a low fence.
func tileTray() pixmap {
	p := woodenTrough(196, 53, 7, image.Pt(14, 8))
	p.stamp(woodenFrame(p.w, p.h, 6), 0, 0)
	rail := newPixmap(p.w-4, 4)
	rail.box('T', 0, 0, rail.w, 4, 0)
	rail.box('t', 0, 0, rail.w, 2, 0)
	p.stamp(rail.outlined(), 1, 43)
	post := pixmapOf(".ff. fttT fttT fuuT fttT tttT tttT tttT tttT TTTT").outlined()
	for x := 11; x < p.w; x += tilePixelsW {
		p.stamp(post, x, 40)
	}
	return p
}

func tileShelf() pixmap {
	p := woodenTrough(80, 38, 3, image.Pt(4, 3))
	rim := newPixmap(p.w, p.h)
	rim.box('k', 0, 0, p.w, p.h, 2)
	rim.box('u', 1, 1, p.w-2, p.h-2, 1)
	rim.box('t', 1, 1, p.w-2, p.h-4, 1)
	rim.box(noInk, 3, 3, p.w-6, p.h-8, 1)
	p.stamp(rim, 0, 0)
	return p
}

func levelBanner() pixmap {
	p := newPixmap(175, 47)
	p.box('c', 2, 2, p.w-4, p.h-4, 2)
	p.box('C', 6, 6, p.w-12, 2, 0)
	p.stamp(woodenFrame(p.w, p.h, 6), 0, 0)
	return p
}

// buttonSlices is cut into nine, and tinted.
func buttonSlices() pixmap {
	p := newPixmap(12, 12)
	p.box('k', 0, 0, 12, 12, 2)
	p.box('x', 1, 1, 10, 10, 1)
	p.box('W', 1, 1, 10, 8, 1)
	p.box('w', 1, 1, 10, 7, 1)
	return p
}

// buttonIcons are undo, shuffle, move out, hint, revive, home, sound, muted, cleared and the hint's arrow.
var buttonIcons = []string{`
	...w.......  ........w..  .....w.....  ...yyyyy...  .rrr...rrr.
	..ww.......  www...wwww.  ....www....  ..ywwyyyy..  rrwrr.rrrrr
	.wwwwwww...  wwww.wwwwww  ...wwwww...  ..ywyyyyy..  rwrrrrrrrrr
	wwwwwwwwww.  ...wwww.w..  ..wwwwwww..  ..yyyyyyy..  rrrrrrrrrrR
	.wwwwwwwww.  ....ww.....  ....www....  ..yyyyyyY..  rrrrrrrrrrR
	..ww....www  ...wwww.w..  ....www....  ...yyyyY...  .rrrrrrrrR.
	...w....www  wwww.wwwwww  w...www...w  ....yyY....  ..rrrrrrR..
	........www  www...wwww.  w.........w  ....www....  ...rrrrR...
	...wwwwwww.  ........w..  wwwwwwwwwww  ....eeE....  ....rrR....
	...wwwww...  ...........  wwwwwwwwwww  .....E.....  .....R.....`, `
	.....w.....  ....w...w..  ....w......  .....y.....  ...yyyyy...
	....www....  ...ww....w.  ...ww......  ....yyy....  ...ywyyY...
	...wwwww...  ..www.w...w  ..www......  ....ywy....  ...ywyyY...
	..wwwwwww..  wwwww..w..w  wwwww.r...r  yyyyywyyyyy  ...ywyyY...
	.wwwwwwwww.  wwwww..w..w  wwwww..r.r.  .yyyyyyyyY.  yyyyyyyyyyY
	wwwwwwwwwww  wwwww..w..w  wwwww...r..  ..yyyyyyY..  .yyyyyyyyY.
	.wwwwwwwww.  wwwww..w..w  wwwww..r.r.  ..yyyyyyY..  ..yyyyyyY..
	.www...www.  ..www.w...w  ..www.r...r  .yyyYYYyyY.  ...yyyyY...
	.www...www.  ...ww....w.  ...ww......  .yYY...YYY.  ....yyY....
	.www...www.  ....w...w..  ....w......  ...........  .....Y.....`,
}

func iconSheet() pixmap {
	const cell = 15
	icons := sideBySidePixmaps(buttonIcons...)
	p := newPixmap(cell*len(icons), cell-1)
	for i, icon := range icons {
		p.stamp(icon.outlined(), i*cell+1, 1)
	}
	return p
}

func tilesLogo() pixmap {
	upper, lower := headline("WOOLLY", 5, 'w', 'W'), headline("TRIPLES", 4, 'y', 'o')
	p := newPixmap(max(upper.w, lower.w), upper.h+lower.h+1)
	p.stamp(upper, (p.w-upper.w)/2, 0)
	p.stamp(lower, (p.w-lower.w)/2, upper.h+1)
	return p
}
