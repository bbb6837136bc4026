package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
)

func TestTheAnimationShowsEachFrame(t *testing.T) {
	var frames []*image.RGBA
	for _, x := range []int{0, 0, 3, 5} {
		frame := image.NewRGBA(image.Rect(0, 0, 8, 4))
		fill(frame, paper, 0, 0, 8, 4)
		fill(frame, accent, x, 1, 2, 2)
		frames = append(frames, frame)
	}
	var file bytes.Buffer
	if err := encodeGIF(&file, frames, 5); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	if want := []int{10, 5, 5}; !slices.Equal(animation.Delay, want) || animation.LoopCount != 0 {
		t.Fatalf("it has the delays %v and loop count %d, want %v for ever", animation.Delay, animation.LoopCount, want)
	}
	screen := image.NewRGBA(frames[0].Rect)
	for i, change := range animation.Image {
		if draw.Draw(screen, change.Rect, change, change.Rect.Min, draw.Over); !bytes.Equal(screen.Pix, frames[i+1].Pix) {
			t.Errorf("frame %d differs from what was given", i)
		}
	}
}
