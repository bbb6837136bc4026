// Command assets draws the pictures and synthesises the sounds of the bundled games.
//
//	go run ./tools/assets mods/balatro-like/assets
//
// The path says which game it is: balatro-like, doudizhu, duel, harbour, tetris or tiles. The roguelike's folder must already hold the fonts.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"golang.org/x/image/font/sfnt"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: assets FOLDER")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "assets:", err)
		os.Exit(1)
	}
}

func generate(folder string) error {
	files := map[string][]byte{}
	var err error
	switch filepath.Base(filepath.Dir(filepath.Clean(folder))) {
	case "duel":
		addSounds(files, duelSounds)
	case "harbour":
		err = addPictures(files, harbourPictures())
	case "doudizhu":
		err = addDoudizhu(files)
	case "tetris":
		err = addTetris(files)
	case "tiles":
		err = addTiles(files)
	default:
		err = addPoker(files, folder)
	}
	if err != nil {
		return err
	}
	return save(files, folder)
}

func addSounds(files map[string][]byte, sounds map[string][]voice) {
	for name, voices := range sounds {
		files["sounds/"+name+".wav"] = wav(mix(voices))
	}
}

func addPoker(files map[string][]byte, folder string) error {
	data, err := os.ReadFile(filepath.Join(folder, "fonts", "LeagueSpartan-Bold.otf"))
	if err != nil {
		return err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return err
	}
	addSounds(files, sounds)
	return addPictures(files, pictures(font))
}

func addPictures(files map[string][]byte, pictures gallery) error {
	for name, picture := range pictures {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		if err := encoder.Encode(&file, picture); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		files[name+".png"] = file.Bytes()
	}
	return nil
}

func save(files map[string][]byte, folder string) error {
	for name, content := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// A gallery holds pictures by path, without the extension.
type gallery map[string]image.Image

// add paints a picture of w by h design pixels, at twice that resolution and with the origin in the middle.
func (g gallery) add(name string, w, h float64, paint func(pen)) {
	p := newPen(w, h, 2)
	paint(p)
	g[name] = paletted(p.image)
}

func pictures(font *sfnt.Font) gallery {
	g := gallery{}
	g.addPlayingCards(font)
	g.addPapers()
	g.addModifiers()
	g.addFrames()
	g.addJokers()
	g.addPosters("tarots", sunburst, tarots)
	g.addPosters("spectrals", mist, spectrals)
	g.addVouchers()
	g.addTags()
	g.addPacks()
	g.addDecks()
	g.addStakes()
	g.addStickers()
	g.addPlanets()
	g.addBlinds()
	g.addScene(font)
	g.addSkin()
	return g
}
