package sound

import "fmt"

// stereo is a left and a right sample, from -1 to 1, or a factor for each.
type stereo [2]float32

// Track is what a Voice plays: a *Clip, or the result of Stream or Queue.
type Track interface {
	// Frames is the length. That of a stream falls if damage is found.
	Frames() int

	format() Format
	// frame gives a frame below Frames.
	frame(i int) stereo
	// fork gives the track that another voice can play at the same time.
	fork() Track
}

// blockFrames is how much is decoded at a time.
const blockFrames = 2048

// stream decodes the frames that it is asked for. Until then a seek costs nothing.
type stream struct {
	Format
	decoder *Decoder
	frames  int
	damage  error // until the mixer takes it
	// The newest block, then the one before: interpolation needs both sides of a seam.
	blocks [2]block
}

type block struct {
	Clip
	from, to int
}

// Stream returns a track that is decoded as it plays, and ends early where it is damaged (see Mixer.Damage).
// It does not move the decoder.
func Stream(d *Decoder) Track { return &stream{Format: d.Format, decoder: d.Clone(), frames: d.frames} }

func (s *stream) Frames() int { return s.frames }
func (s *stream) fork() Track { return Stream(s.decoder) }

func (s *stream) frame(i int) stereo {
	for n := range s.blocks {
		if b := &s.blocks[n]; b.from <= i && i < b.to {
			return b.frame(i - b.from)
		}
	}
	if s.load(i - i%blockFrames); i >= s.frames {
		return stereo{}
	}
	return s.blocks[0].frame(i % blockFrames)
}

func (s *stream) load(from int) {
	samples := s.blocks[1].Samples
	if samples == nil {
		samples = make([]int16, blockFrames*s.Channels)
	}
	s.decoder.Seek(from)
	n, err := s.decoder.Read(samples)
	if err != nil {
		s.damage = fmt.Errorf("%s: %w", s.decoder.Name, err)
	}
	to := from + n/s.Channels
	if n < len(samples) {
		s.frames = min(s.frames, to)
	}
	s.blocks = [2]block{{Clip{s.Format, samples}, from, to}, s.blocks[0]}
}

// queue plays clips one after another, and forgets each once it is played.
type queue struct {
	Format
	clips  []*Clip
	frames int
	room   int
}

// Queue returns an empty track with room for so many clips, which Voice.Enqueue adds.
func Queue(format Format, room int) Track { return &queue{Format: format, room: room} }

func (q *queue) Frames() int { return q.frames }
func (q *queue) fork() Track { return Queue(q.Format, q.room) }

func (q *queue) frame(i int) stereo {
	for _, clip := range q.clips {
		if i < clip.Frames() {
			return clip.frame(i)
		}
		i -= clip.Frames()
	}
	return stereo{}
}

// drop forgets the clips that lie wholly before a position, and gives that position in what is left.
func (q *queue) drop(position float64) float64 {
	for len(q.clips) > 0 && position >= float64(q.clips[0].Frames()) {
		position -= float64(q.clips[0].Frames())
		q.frames -= q.clips[0].Frames()
		q.clips[0], q.clips = nil, q.clips[1:]
	}
	return position
}
