package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"path/filepath"
	"reflect"
	"testing"

	"hotdeck/engine/sound"
	"hotdeck/mods"
)

func TestTheTileGameHasWhatIsDrawnHere(t *testing.T) {
	decoded := func(file []byte) image.Image {
		picture, err := png.Decode(bytes.NewReader(file))
		must(t, err)
		return picture
	}
	files := map[string][]byte{}
	must(t, addTiles(files))
	for name, made := range files {
		bundled, err := fs.ReadFile(mods.Bundled, "tiles/assets/"+name)
		must(t, err)
		switch filepath.Ext(name) {
		case ".wav": // the last bit of a sine differs between processors
			_, err := sound.Decode(made)
			must(t, err)
		case ".png":
			if !reflect.DeepEqual(decoded(made), decoded(bundled)) {
				t.Errorf("%s is out of date: run go run ./tools/assets mods/tiles/assets", name)
			}
		}
	}
}

func TestTheTileGameHasAllItsPictures(t *testing.T) {
	different := map[string]bool{}
	for _, picture := range sideBySidePixmaps(tileFaces...) {
		different[string(picture.Pix)] = true
	}
	got := []int{len(different), len(winFrames()), len(loseFrames()), len(pixelGlyphs)}
	if want := []int{16, 33, 4, '~' - ' ' + 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("faces, WIN frames, LOSE frames and glyphs number %v, want %v", got, want)
	}
}
