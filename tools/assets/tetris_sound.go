package main

import (
	"encoding/binary"
	"math"
	"strings"
)

// hollow has only odd harmonics, like a console's square wave.
var hollow = []partial{{1, 1}, {3, 0.3}, {5, 0.16}, {7, 0.08}}

var tetrisSounds = map[string][]voice{
	"move":    {{0, 0.03, 5, 0.14, hollow}},
	"turn":    {{0, 0.05, 12, 0.16, hollow}, {0.02, 0.05, 17, 0.12, hollow}},
	"hold":    {{0, 0.1, 30, 0.2, nil}, {0, 0.08, 0, 0.18, vibes}, {0.05, 0.1, 8, 0.18, vibes}},
	"lock":    {{0, 0.08, -19, 0.45, wood}, {0, 0.03, 20, 0.25, nil}},
	"drop":    {{0, 0.16, -31, 0.7, wood}, {0, 0.1, 10, 0.6, nil}},
	"clear":   append(arpeggio(vibes, 0.04, 0.26, 5, 8, 12), voice{0, 0.22, 44, 0.18, nil}),
	"big":     append(arpeggio(reed, 0.045, 0.4, -7, 0, 5, 8, 12, 17), voice{0, 0.4, 46, 0.25, nil}, voice{0, 0.3, -31, 0.5, wood}),
	"spin":    arpeggio(bell, 0.035, 0.22, 12, 19, 15, 24),
	"perfect": arpeggio(bell, 0.07, 0.45, 5, 9, 12, 17, 21, 24),
	"level":   arpeggio(hollow, 0.07, 0.2, 0, 5, 10, 12, 17),
	"count":   {{0, 0.12, 0, 0.25, hollow}},
	"win":     arpeggio(reed, 0.11, 0.5, -7, 0, 5, 3, 5, 9),
	"lose":    arpeggio(hollow, 0.17, 0.4, -4, -7, -11, -12, -19),
}

// The tune is a bar to a line, in D minor: the notes of its chord, then eight quavers of melody. A dash holds a note.
const tetrisScore = `
D3 F3 A3   D5 -  -  A4 -  D5 F5 E5
B2 D3 F3   D5 -  -  F5 -  -  .  C5
F3 A3 C4   A4 -  C5 F5 -  G5 A5 -
C3 E3 G3   G5 -  E5 -  -  C5 .  .
D3 F3 A3   D5 -  -  A4 -  D5 F5 G5
B2 D3 F3   B5 -  -  A5 -  F5 D5 -
G2 B2 D3   G5 -  D5 B4 -  D5 G5 F5
A2 D3 E3   E5 -  -  -  A4 -  .  .
B2 D3 F3   .  F5 F5 D5 F5 -  B5 -
C3 E3 G3   .  G5 G5 E5 G5 -  C6 -
A2 C3 E3   A5 -  -  E5 -  C5 E5 G5
D3 F3 A3   F5 -  E5 D5 -  -  .  A4
G2 B2 D3   B4 -  D5 G5 -  A5 B5 -
C3 E3 G3   C6 -  -  G5 -  E5 G5 -
B2 D3 F3   F5 -  -  D5 -  B4 D5 F5
A2 D3 E3   E5 -  -  A5 -  E5 C5 .`

const tetrisQuaver = 60.0 / 140 / 2 // seconds

// pitchInDMinor reads a note such as "F5". B is flat.
func pitchInDMinor(note string) float64 {
	return float64(strings.IndexByte("C.D.EF.G.AB", note[0]) - 9 + 12*(int(note[1])-'4'))
}

// tetrisTune returns one round of the loop, with the last notes ringing on into its start.
func tetrisTune() []float64 {
	var voices []voice
	bars := strings.Split(strings.TrimSpace(tetrisScore), "\n")
	for bar, line := range bars {
		notes := strings.Fields(line)
		for beat := range 8 {
			at := float64(8*bar+beat) * tetrisQuaver
			voices = append(voices, tetrisBacking(at, beat, notes[:3])...)
			voices = append(voices, tetrisLead(at, notes[3+beat:])...)
		}
	}
	loop := make([]float64, int(math.Round(float64(8*len(bars))*tetrisQuaver*sampleRate)))
	for i, sample := range mix(voices) {
		loop[i%len(loop)] += sample
	}
	return loop
}

// tetrisLead plays the first of some quavers, if it starts a note, with an echo.
func tetrisLead(at float64, quavers []string) []voice {
	if quavers[0] == "-" || quavers[0] == "." {
		return nil
	}
	held := 1
	for held < len(quavers) && quavers[held] == "-" {
		held++
	}
	pitch, length := pitchInDMinor(quavers[0]), (float64(held)+1)*tetrisQuaver
	return []voice{{at, length, pitch, 0.26, hollow}, {at + 1.5*tetrisQuaver, length, pitch, 0.07, vibes}}
}

// tetrisBacking is one quaver of bass, broken chord and drums.
func tetrisBacking(at float64, beat int, chord []string) []voice {
	voices := []voice{
		{at, 1.3 * tetrisQuaver, pitchInDMinor(chord[0]) - float64(12*(1-beat%2)), 0.24, reed},
		{at, 0.04 + 0.04*float64(beat%2), 52, 0.07, nil},
	}
	for half := range 2 {
		pitch := pitchInDMinor(chord[(2*beat+half)%3]) + 12
		voices = append(voices, voice{at + float64(half)*tetrisQuaver/2, tetrisQuaver, pitch, 0.08, vibes})
	}
	switch beat {
	case 0, 3, 4:
		voices = append(voices, voice{at, 0.13, -35, 0.4, wood})
	case 2, 6:
		voices = append(voices, voice{at, 0.14, 34, 0.3, nil})
	}
	return voices
}

// wav8 is wav at 8 bits a sample. That halves the file, and music that is never quiet hides the hiss.
func wav8(samples []float64) []byte {
	const header, byteRateAt = 44, 28
	le, file := binary.LittleEndian, wav(make([]float64, len(samples)/2))
	le.PutUint32(file[byteRateAt:], sampleRate)
	le.PutUint16(file[byteRateAt+4:], 1) // bytes a sample
	le.PutUint16(file[byteRateAt+6:], 8) // bits
	for i := range file[header:] {
		file[header+i] = uint8(math.Round(128 + 127*math.Tanh(samples[i])))
	}
	return file
}
