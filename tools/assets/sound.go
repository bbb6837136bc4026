package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const sampleRate = 22050

// A voice is one struck note, or a puff of noise.
type voice struct {
	start, length float64 // seconds
	pitch         float64 // semitones above the A of 440 Hz; for noise, the filter's cut-off
	volume        float64
	partials      []partial // none for noise
}

type partial struct{ ratio, volume float64 }

var (
	vibes = []partial{{1, 1}, {4, 0.25}, {10, 0.04}}
	bell  = []partial{{1, 1}, {2.76, 0.5}, {5.4, 0.2}}
	wood  = []partial{{1, 1}, {2.3, 0.4}}
	reed  = []partial{{1, 1}, {2, 0.6}, {3, 0.4}, {4, 0.2}, {5, 0.1}}
)

func arpeggio(partials []partial, step, length float64, pitches ...float64) []voice {
	voices := make([]voice, len(pitches))
	for i, pitch := range pitches {
		voices[i] = voice{float64(i) * step, length, pitch, 0.24, partials}
	}
	return voices
}

// riffle is a quick run of puffs that grow brighter.
func riffle(count int, step, pitch float64) []voice {
	voices := make([]voice, count)
	for i := range voices {
		voices[i] = voice{float64(i) * step, 0.04, pitch + float64(i), 0.3, nil}
	}
	return voices
}

var sounds = map[string][]voice{
	"select":  {{0, 0.05, 30, 0.4, nil}, {0, 0.06, 5, 0.2, wood}},
	"deal":    {{0, 0.1, 26, 0.5, nil}},
	"button":  {{0, 0.08, -5, 0.4, wood}, {0, 0.02, 36, 0.2, nil}},
	"refuse":  arpeggio(reed, 0.09, 0.16, -19, -22),
	"chips":   {{0, 0.25, 3, 0.4, vibes}, {0, 0.02, 44, 0.3, nil}},
	"mult":    {{0, 0.28, -9, 0.3, reed}, {0, 0.28, -2, 0.2, vibes}},
	"times":   append(arpeggio(reed, 0.035, 0.4, -9, -2, 3, 7), voice{0, 0.25, -29, 0.4, wood}),
	"note":    arpeggio(vibes, 0.05, 0.2, 10, 15),
	"coin":    arpeggio(bell, 0.06, 0.3, 19, 24),
	"total":   append(arpeggio(vibes, 0.02, 0.55, -9, -2, 7, 12), voice{0, 0.2, 20, 0.3, nil}),
	"level":   arpeggio(vibes, 0.07, 0.4, 3, 7, 10, 14, 19),
	"shatter": append(arpeggio(bell, 0.025, 0.18, 27, 22, 29, 24), voice{0, 0.25, 50, 0.35, nil}),
	"win":     arpeggio(vibes, 0.1, 0.9, -2, 3, 7, 10, 12, 17),
	"lose":    arpeggio(bell, 0.3, 0.9, -9, -11, -14, -21),
	"tick":    {{0, 0.03, 14, 0.12, wood}},
	"flip":    {{0, 0.07, 34, 0.4, nil}, {0.05, 0.18, 12, 0.2, vibes}},
	"stamp":   {{0, 0.14, -24, 0.6, wood}, {0, 0.05, 12, 0.4, nil}, {0.08, 0.3, 15, 0.15, bell}},
	"magic":   arpeggio(vibes, 0.04, 0.3, 7, 9, 13, 15, 19, 21),
	"shuffle": riffle(12, 0.028, 28),
	"tear":    append(riffle(9, 0.016, 42), voice{0.14, 0.35, 19, 0.2, bell}, voice{0.2, 0.35, 26, 0.15, bell}),
	"gong":    {{0, 1.3, -26, 0.4, bell}, {0, 1.3, -25.7, 0.25, bell}, {0, 0.1, 0, 0.4, nil}},
	"fanfare": append(arpeggio(reed, 0.12, 0.5, -9, -5, -2, 3, -2, 3), arpeggio(bell, 0.18, 1, 3, 7, 10, 15, 19)...),

	// The instruments of the music, which the game plays at other pitches. Each sounds an A.
	"vibes": {{0, 1.5, 0, 0.4, vibes}},
	"bass":  {{0, 0.8, -24, 0.6, []partial{{1, 1}, {2, 0.45}, {3, 0.15}}}},
	"brush": {{0, 0.16, 46, 0.3, nil}},
}

func mix(voices []voice) []float64 {
	var samples []float64
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range voices {
		first, count := int(v.start*sampleRate), int(v.length*sampleRate)
		samples = append(samples, make([]float64, max(0, first+count-len(samples)))...)
		step, noise := 2*math.Pi*440*math.Exp2(v.pitch/12)/sampleRate, 0.0
		for i := range count {
			age, value := float64(i)/float64(count), 0.0
			if v.partials == nil {
				noise += (2*random.Float64() - 1 - noise) * (1 - math.Exp(-step))
				value = noise
			}
			for _, p := range v.partials {
				if step*p.ratio < math.Pi { // any higher would alias
					value += p.volume * math.Sin(step*p.ratio*float64(i)) * math.Exp(-age*p.ratio)
				}
			}
			attack := min(1, float64(i)/40)
			samples[first+i] += v.volume * value * attack * (1 - age) * (1 - age)
		}
	}
	return samples
}

// wav encodes mono 16-bit PCM, rounding off any peak that would clip.
func wav(samples []float64) []byte {
	le, size := binary.LittleEndian, uint32(2*len(samples))
	file := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	file = le.AppendUint32(file, 16)                                        // the size of this chunk
	file = le.AppendUint16(le.AppendUint16(file, 1), 1)                     // PCM, one channel
	file = le.AppendUint32(le.AppendUint32(file, sampleRate), 2*sampleRate) // samples and bytes a second
	file = le.AppendUint16(le.AppendUint16(file, 2), 16)                    // bytes and bits a sample
	file = le.AppendUint32(append(file, "data"...), size)
	for _, sample := range samples {
		file = le.AppendUint16(file, uint16(int16(math.Tanh(sample)*math.MaxInt16)))
	}
	return file
}
