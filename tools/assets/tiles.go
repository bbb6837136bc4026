package main

import "fmt"

// addTiles makes the tile game's assets. One pixel of its art is two of its screen.
func addTiles(files map[string][]byte) error {
	addSounds(files, tilesSounds)
	files["sounds/music.wav"] = meadowMusic()

	sheep, description, err := sheepSheet()
	if err != nil {
		return err
	}
	files["sheep.json"] = description

	art := map[string]pixmap{
		"tiles": tileSheet(), "sheep": sheep, "logo": tilesLogo(), "icons": iconSheet(), "button": buttonSlices(),
		"grass": meadowGrass(), "hills": meadowHills(), "cloud": meadowCloud(),
		"tray": tileTray(), "shelf": tileShelf(), "banner": levelBanner(),
		"font": pixelFont(func(glyph pixmap) pixmap { return glyph }), "font_outlined": pixelFont(ringed),
		"font_bold": pixelFont(func(glyph pixmap) pixmap { return ringed(fattened(glyph, 2)) }),
	}
	for folder, frames := range map[string][]pixmap{"win": winFrames(), "lose": loseFrames()} {
		for i, frame := range frames {
			art[fmt.Sprintf("%s/%02d", folder, i+1)] = frame
		}
	}
	all := gallery{}
	for name, picture := range art {
		all[name] = picture.Paletted
	}
	return addPictures(files, all)
}
