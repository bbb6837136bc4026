package main

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
)

const (
	meadowQuaver = 0.24 // seconds
	meadowBar    = 8    // quavers
)

var (
	meadowPipe  = []partial{{1, 1}, {2, 0.15}, {3, 0.33}, {5, 0.18}, {7, 0.1}}
	meadowPluck = []partial{{1, 1}, {2, 0.5}, {3, 0.2}}
)

var tilesSounds = map[string][]voice{
	"take":    {{0, 0.07, 3, 0.4, wood}, {0.03, 0.07, 10, 0.3, wood}},
	"refuse":  arpeggio(wood, 0.06, 0.09, -17, -20),
	"clear":   arpeggio(meadowPipe, 0.05, 0.22, 10, 15, 19, 22),
	"button":  {{0, 0.07, -2, 0.4, meadowPluck}},
	"deal":    riffle(10, 0.045, 20),
	"tool":    arpeggio(meadowPluck, 0.035, 0.16, -2, 3, 5, 10, 15),
	"hint":    arpeggio(bell, 0.09, 0.3, 15, 22),
	"warning": arpeggio(meadowPipe, 0.14, 0.14, -3, -3),
	"win":     arpeggio(meadowPipe, 0.11, 0.5, 3, 7, 10, 15, 10, 15, 19),
	"lose":    arpeggio(meadowPipe, 0.22, 0.45, 1, -2, -3, -9),
}

// meadowTune has a bar a line: its chord's root and third, then a quaver a word.
// A number is semitones above middle C, "-" holds the note, and "." is a rest.
const meadowTune = `
	0 4    16  . 19 16  12  - 14 16
	5 4    17  - 21  -  19 17 16 14
	0 4    16  . 19 16  12  -  7 12
	7 4    14  - 16 14  11  -  7  .
	0 4    16  . 19 16  12  - 14 16
	5 4    17  - 21 24  21  - 17 21
	7 4    19 16 19  .  17 14 11 14
	0 4    12  -  7  .  12  -  .  .
	9 3    21  -  - 19  16  - 12 16
	4 3    19  -  - 16  11  -  .  .
	5 4    17 16 17 21  24  - 21 17
	0 4    19  - 16  -  12  -  .  .
	2 3    14 17 21  .  21 19 17 14
	9 3    12 16 21  .  21 19 16 12
	5 4     9 12 17 21  19  - 17 16
	7 4    14  - 19  -  11 12 14  .`

// meadowVoices plays the tune over a bass that strides, chords off the beat and a shaker.
func meadowVoices() (voices []voice, seconds float64) {
	const middleC = -9
	for bar, line := range strings.Split(strings.TrimSpace(meadowTune), "\n") {
		words := strings.Fields(line)
		root, _ := strconv.ParseFloat(words[0], 64) // both are numbers in every line above
		third, _ := strconv.ParseFloat(words[1], 64)
		root += middleC - 12
		lead := 0
		for quaver, word := range words[2:] {
			start := (float64(bar*meadowBar+quaver) + 0.16*float64(quaver%2)) * meadowQuaver // with a swing
			if pitch, err := strconv.ParseFloat(word, 64); err == nil {
				lead, voices = len(voices), append(voices, voice{start, 1.7 * meadowQuaver, middleC + pitch, 0.36, meadowPipe})
			} else if word == "-" {
				voices[lead].length += 1.3 * meadowQuaver
			}
			voices = append(voices, voice{start, 0.05, 48, 0.05 + 0.05*float64(quaver%2), nil})
			switch quaver % 4 {
			case 0:
				voices = append(voices, voice{start, 2 * meadowQuaver, root - 5*float64(quaver/4), 0.36, meadowPluck})
			case 2:
				for _, step := range []float64{third, 7, 12} {
					voices = append(voices, voice{start, meadowQuaver, root + step, 0.11, meadowPluck})
				}
			}
		}
		seconds += meadowBar * meadowQuaver
	}
	return voices, seconds
}

// meadowMusic loops with no seam: what rings on past the end is heard at the start.
func meadowMusic() []byte {
	voices, seconds := meadowVoices()
	loop := make([]float64, int(seconds*sampleRate))
	for i, sample := range mix(voices) {
		loop[i%len(loop)] += sample
	}
	return eightBitWav(loop)
}

// eightBitWav is half the size of wav, and its grain suits pixel art.
func eightBitWav(samples []float64) []byte {
	const riffSize, byteRate, blockSize, bits, dataSize = 4, 28, 32, 34, 40 // places in the header
	le, file := binary.LittleEndian, wav(nil)
	samples = samples[:len(samples)&^1] // a chunk has an even size
	le.PutUint32(file[riffSize:], uint32(len(file)-8+len(samples)))
	le.PutUint32(file[byteRate:], sampleRate)
	le.PutUint16(file[blockSize:], 1)
	le.PutUint16(file[bits:], 8)
	le.PutUint32(file[dataSize:], uint32(len(samples)))
	for _, sample := range samples {
		file = append(file, uint8(128+math.Round(127*math.Tanh(sample))))
	}
	return file
}
