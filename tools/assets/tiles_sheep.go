package main

import "image"

const sheepW, sheepH = 46, 36

// A sheepPose is one picture of a sheep that faces right.
type sheepPose struct {
	stride int // -1 and 1 put a foot forward
	stoop  int // from 0, head up, to 4, nose in the grass
	eyes   sheepEyes
	tears  int // how far they have fallen, if at all
}

type sheepEyes int

const (
	eyesOpen sheepEyes = iota
	eyesHalfShut
	eyesShut
	eyesSad
)

const sheepHead = `
	.......www.ww.......
	.....wwwwwwwwww.....
	....wwwwwwwwwwwW....
	....wwwwwwwwwwwW....
	.FFFwWWwwWWwwWWWFFF.
	FppFfffWWffWWfffFppF
	FFFFffffffffffffFFFF
	....ffffffffffff....
	....ffffffffffff....
	....ffffffffffff....
	....ffffffffffff....
	....ppffffffffpp....
	....FpffffffffpF....
	....FffffffffffF....
	.....FffffffffF.....
	.......FFFFFF.......`

// sheepFaces go with sheepEyes, and lie over the head from its seventh row.
var sheepFaces = sideBySidePixmaps(`
	..........  ..........  ..........  ..k....k..
	.kw....kw.  ..........  ..........  kk......kk
	.kk....kk.  kkk....kkk  ..........  ..........
	.kk....kk.  .kk....kk.  kkk....kkk  kkk....kkk
	..........  ..........  ..........  .s......s.
	....PP....  ....PP....  ....PP....  ....PP....
	...kffk...  ...kffk...  ...kffk...  ...ffff...
	....kk....  ....kk....  ....kk....  ....kk....
	..........  ..........  ..........  ...k..k...`)

// sheepFleece is a cloud of curls, lit from above.
func sheepFleece() pixmap {
	curls := []image.Point{{8, 9}, {13, 6}, {19, 5}, {25, 7}, {28, 12}, {25, 17}, {19, 18}, {13, 18}, {8, 15}}
	p := newPixmap(34, 24)
	p.disc('W', 2, 8, 2) // the tail
	for _, curl := range curls {
		p.disc('x', curl.X, curl.Y, 5)
	}
	for _, curl := range curls {
		p.disc('W', curl.X, min(curl.Y, 17), 5)
	}
	for _, curl := range curls {
		p.disc('w', curl.X, min(curl.Y, 14), 5)
	}
	p.disc('w', 18, 11, 6)
	for _, tuft := range []image.Point{{8, 9}, {15, 6}, {13, 13}} {
		p.stamp(pixmapOf("W..W .WW."), tuft.X, tuft.Y)
	}
	return p.outlined()
}

func sheepLeg(letter inkLetter, lean int) pixmap {
	p := newPixmap(7, 8)
	for y := range p.h {
		if y >= p.h-2 {
			letter = 'u'
		}
		p.box(letter, 2+lean*y/3, y, 3, 1, 0)
	}
	return p.outlined()
}

func (pose sheepPose) picture() pixmap {
	p, bob := newPixmap(sheepW, sheepH), 1-pose.stride*pose.stride
	for _, x := range []int{9, 23} {
		p.stamp(sheepLeg('F', -pose.stride), x, 26)
		p.stamp(sheepLeg('f', pose.stride), x-4, 26)
	}
	p.stamp(sheepFleece(), 0, 4+bob)

	head := pixmapOf(sheepHead)
	head.stamp(sheepFaces[pose.eyes], 5, 6)
	x, y := 22+(pose.stoop+1)/2, 1+bob+4*pose.stoop
	p.stamp(head.outlined(), x, y)
	if pose.tears > 0 {
		tear := pixmapOf(".b bs bb")
		p.stamp(tear, x+6-pose.tears/2, y+9+2*pose.tears)
		p.stamp(tear, x+14+pose.tears/2, y+9+2*pose.tears)
	}
	return p
}
