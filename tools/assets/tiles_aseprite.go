package main

import (
	"encoding/json"
	"fmt"
	"image"
)

// These types are the JSON that Aseprite exports beside a sheet, in its array form.
type (
	asepriteSize struct {
		W int `json:"w"`
		H int `json:"h"`
	}
	asepriteRect struct {
		X int `json:"x"`
		Y int `json:"y"`
		asepriteSize
	}
	asepriteFrame struct {
		Filename         string       `json:"filename"`
		Frame            asepriteRect `json:"frame"`
		Trimmed          bool         `json:"trimmed"`
		SpriteSourceSize asepriteRect `json:"spriteSourceSize"`
		SourceSize       asepriteSize `json:"sourceSize"`
		Duration         int          `json:"duration"`
	}
	asepriteTag struct {
		Name      string `json:"name"`
		From      int    `json:"from"`
		To        int    `json:"to"`
		Direction string `json:"direction"`
	}
)

// sheepSheet is a sheet of trimmed frames, and its JSON.
func sheepSheet() (pixmap, []byte, error) {
	poses := []struct {
		sheepPose
		milliseconds int
	}{
		{sheepPose{}, 200}, {sheepPose{stride: -1}, 200}, {sheepPose{stride: 1}, 200},
		{sheepPose{}, 1800}, {sheepPose{eyes: eyesHalfShut}, 100}, {sheepPose{stoop: 1, eyes: eyesShut}, 100},
		{sheepPose{stoop: 2}, 100}, {sheepPose{stoop: 3}, 100}, {sheepPose{stoop: 4, eyes: eyesShut}, 1200},
	}
	tags := []asepriteTag{{"walk", 0, 2, "forward"}, {"graze", 3, 8, "pingpong"}}

	p, frames := newPixmap(len(poses)*(sheepW+1), sheepH), []asepriteFrame{}
	for i, pose := range poses {
		picture, at := pose.picture(), image.Pt(i*(sheepW+1), 0)
		kept := picture.inkedBounds()
		size := asepriteSize{kept.Dx(), kept.Dy()}
		p.stamp(picture, at.X-kept.Min.X, at.Y-kept.Min.Y)
		frames = append(frames, asepriteFrame{
			Filename: fmt.Sprint("sheep ", i), Frame: asepriteRect{at.X, at.Y, size}, Duration: pose.milliseconds,
			Trimmed: true, SpriteSourceSize: asepriteRect{kept.Min.X, kept.Min.Y, size}, SourceSize: asepriteSize{sheepW, sheepH},
		})
	}
	meta := map[string]any{"image": "sheep.png", "size": asepriteSize{p.w, p.h}, "frameTags": tags}
	text, err := json.MarshalIndent(map[string]any{"frames": frames, "meta": meta}, "", " ")
	return p, append(text, '\n'), err
}
