package main

import (
	"golang.org/x/image/font/sfnt"

	"hotdeck/mods"
)

// The colours of the tea house.
var (
	lacquer  = hex(0xb3222a)
	rosewood = hex(0x4a1a16)
	jade     = hex(0x17735f)
	soot     = hex(0x1f1a22)
	ivory    = hex(0xfffcf2)
	straw    = hex(0xe9c46f)
)

func addDoudizhu(files map[string][]byte) error {
	data, err := mods.Bundled.ReadFile("doudizhu/assets/fonts/LeagueSpartan-Bold.otf")
	if err != nil {
		return err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return err
	}
	g := gallery{}
	g.addDoudizhuCards(font)
	g.addDoudizhuPeople()
	g.addDoudizhuScene()
	addSounds(files, doudizhuSounds)
	for name, voices := range doudizhuDins {
		files["sounds/"+name+".wav"] = wav8(mix(voices))
	}
	return addPictures(files, g)
}

// zither is a plucked string. Its tunes keep to the pentatonic scale of C.
var zither = []partial{{1, 1}, {2, 0.55}, {3, 0.35}, {4, 0.18}, {6, 0.08}}

// blast is a crack, a thump and a long rumble.
func blast(at float64) []voice {
	return []voice{{at, 0.15, 34, 0.7, nil}, {at, 0.5, -38, 0.8, wood}, {at, 1, -14, 2.6, nil}}
}

// doudizhuDins are noise anyway, so 8 bits serve.
var doudizhuDins = map[string][]voice{
	"bomb":   blast(0),
	"rocket": append(riffle(26, 0.027, 16), blast(0.7)...),
}

var doudizhuSounds = map[string][]voice{
	"button":   {{0, 0.07, 3, 0.35, wood}, {0, 0.02, 36, 0.2, nil}},
	"select":   {{0, 0.04, 32, 0.3, nil}, {0, 0.05, 10, 0.14, wood}},
	"deal":     riffle(3, 0.045, 28),
	"play":     {{0, 0.08, 24, 0.6, nil}, {0, 0.1, -17, 0.4, wood}},
	"pass":     {{0, 0.07, -9, 0.4, wood}, {0.11, 0.08, -12, 0.35, wood}},
	"bid":      arpeggio(zither, 0.07, 0.35, -2, 3),
	"turn":     {{0, 0.35, 15, 0.12, bell}},
	"refuse":   arpeggio(reed, 0.08, 0.14, -17, -21),
	"warning":  arpeggio(bell, 0.09, 0.16, 19, 22, 19, 22),
	"chain":    arpeggio(zither, 0.035, 0.3, 3, 5, 7, 10, 12, 15),
	"landlord": {{0, 1.1, -21, 0.4, bell}, {0, 1.1, -20.6, 0.25, bell}, {0, 0.3, 40, 0.15, nil}},
	"spring":   arpeggio(zither, 0.06, 0.55, -2, 0, 3, 5, 7, 10, 12, 15, 17, 19),
	"win":      arpeggio(zither, 0.12, 0.7, 3, 7, 10, 12, 10, 15),
	"lose":     arpeggio(zither, 0.22, 0.7, 0, -2, -5, -12),
}
