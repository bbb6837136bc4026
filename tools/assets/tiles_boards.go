package main

import "slices"

const (
	endBoardW, endBoardH = 133, 113
	endBoardRim          = 7
	endBoardGround       = 62 // the top of a sheep that stands in it
)

// woodenFrame has a hole in the middle.
func woodenFrame(w, h, rim int) pixmap {
	p := newPixmap(w, h)
	p.box('k', 0, 0, w, h, 3)
	p.box('u', 1, 1, w-2, h-2, 2)
	p.box('t', 1, 1, w-2, h-4, 2)
	p.box('T', 2, 3, w-4, h-6, 1)
	for x := 12; x < w-20; x += 23 { // the grain
		p.box('u', x, 4, 7, 1, 0)
		p.box('t', x+9, h-5, 6, 1, 0)
	}
	p.box('k', rim-1, rim-1, w-2*rim+2, h-2*rim+2, 1)
	p.box(noInk, rim, rim, w-2*rim, h-2*rim, 0)
	for _, x := range []int{3, w - 5} {
		p.stamp(pixmapOf("we eE"), x, 3)
		p.stamp(pixmapOf("we eE"), x, h-6)
	}
	return p
}

func framed(scene pixmap) pixmap {
	p := newPixmap(scene.w, scene.h)
	p.box('k', 1, 1, p.w-2, p.h-2, 3)
	p.paint(func(x, y int) inkLetter {
		if p.at(x, y) == noInk {
			return noInk
		}
		return scene.at(x, y)
	})
	p.stamp(woodenFrame(p.w, p.h, endBoardRim), 0, 0)
	return p
}

func boardScene(skyInk inkLetter) pixmap {
	p := newPixmap(endBoardW, endBoardH)
	p.box(skyInk, 0, 0, p.w, p.h, 0)
	p.stamp(meadowHills(), -30, 42)
	p.stamp(meadowGrass(), 0, 42+meadowHillsH)
	return p
}

// winFrames are 33: the sheep walks in, lowers its head, raises it, blinks twice and walks out.
func winFrames() (frames []pixmap) {
	const walkIn, walkOut, middle, pace = 11, 10, (endBoardW - sheepW) / 2, 8
	add := func(pose sheepPose, x int) {
		p := boardScene('s')
		p.stamp(meadowCloud(), 4, 36)
		p.stamp(meadowCloud(), 96, 10)
		for i := range 22 { // confetti, which falls a whole number of times in a loop
			p.box("ryPbwv"[i%6], 8+i*47%117, (i*29+len(frames)*(2+i%2*2))%66, 2, 1+(i+len(frames))%2, 0)
		}
		word := headline("WIN", 4, 'y', 'o')
		p.stamp(word, (p.w-word.w)/2, 13)
		p.stamp(pose.picture(), x, endBoardGround)
		frames = append(frames, framed(p))
	}
	strides := []int{0, -1, 1}
	for step := range walkIn {
		left := walkIn - 1 - step
		add(sheepPose{stride: strides[left%3]}, middle-pace*left)
	}
	stoops := []int{1, 2, 3, 4}
	for _, stoop := range stoops {
		add(sheepPose{stoop: stoop}, middle)
	}
	for _, stoop := range slices.Backward(stoops) {
		add(sheepPose{stoop: stoop}, middle)
	}
	for _, eyes := range []sheepEyes{eyesShut, eyesOpen, eyesShut, eyesOpen} {
		add(sheepPose{eyes: eyes}, middle)
	}
	for step := 1; step <= walkOut; step++ {
		add(sheepPose{stride: strides[step%3]}, middle+pace*step)
	}
	return frames
}

// loseFrames are 4: the sheep weeps in the rain.
func loseFrames() (frames []pixmap) {
	const count, fall = 4, 8
	for frame := range count {
		p := boardScene('d')
		for x := -10; x < p.w; x += 27 {
			p.stamp(meadowCloud().inked('D'), x, 2+x%2*3)
		}
		for i := range 60 {
			p.box('S', 7+i%20*6, (i%20*13+frame*fall)%(count*fall)+i/20*count*fall+8, 1, 3, 0)
		}
		word := headline("LOSE", 4, 'W', 'x')
		p.stamp(word, (p.w-word.w)/2, 13)
		p.box('s', 62, endBoardGround+sheepH-1, 34, 5, 2)
		p.box('S', 68+2*frame, endBoardGround+sheepH+1, 8, 1, 0)
		p.stamp(sheepPose{stoop: 1 + frame/2, eyes: eyesSad, tears: frame + 1}.picture(), (p.w-sheepW)/2, endBoardGround)
		frames = append(frames, framed(p))
	}
	return frames
}
