package sound

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

const (
	mp3Delay      = 529 // samples by which every decoder lags
	mp3WarmUp     = 2   // frames that the sound of the next one depends on
	mp3OutputSize = 4   // go-mp3 gives 16-bit stereo, whatever the file holds
)

// mp3Codec gives go-mp3 one frame at a time, each in a new wrapping. Left to read the file itself, go-mp3
// gets the size of 22050 Hz frames wrong, refuses MPEG-2.5, and loses the reservoir when it seeks.
type mp3Codec struct {
	frames   []mp3Frame
	channels int
	lead     int // samples a channel that come before the sound

	decoder *mp3.Decoder
	input   bytes.Buffer
	next    int // the frame to decode
	output  []byte
	unread  []byte // the end of output
}

func inspectMP3(r *recording, file []byte) error {
	frames := splitMP3(file)
	if len(frames) == 0 {
		return errors.New("it has no whole Layer III frame")
	}
	h := frames[0].header()
	if r.Format = h.format(); r.Rate == 8000 { // its frequency bands are like no other rate's
		return errors.New("8000 Hz cannot be decoded; save it at 11025 Hz or more, or as Ogg Vorbis")
	}
	lead, tail := 0, 0
	if count, before, after, ok := frames[0].encoderNote(); ok {
		frames, lead = frames[1:], before+mp3Delay
		if count > len(frames)+1 { // some encoders count the note too
			return fmt.Errorf("it has only %d of its %d frames", len(frames), count)
		} else if count == len(frames) {
			tail = max(after-mp3Delay, 0)
		}
	}
	if r.frames = len(frames)*h.span() - lead - tail; r.frames <= 0 {
		return errCutShort
	}
	r.open = func() (codec, error) {
		c := &mp3Codec{frames: frames, channels: r.Channels, lead: lead, output: make([]byte, h.span()*mp3OutputSize)}
		return c, c.seek(0)
	}
	return nil
}

func (c *mp3Codec) seek(frame int) (err error) {
	span := c.frames[0].header().span()
	frame += c.lead
	c.next = max(frame/span-mp3WarmUp, 0)

	// A silent frame goes first, to fill the reservoir.
	c.input.Reset()
	c.wrap(c.frames[c.next].header(), nil, nil, c.next)
	if c.decoder, err = mp3.NewDecoder(&c.input); err != nil {
		return err
	}
	_, err = io.ReadFull(c.decoder, c.output)
	for err == nil && c.next <= frame/span {
		err = c.decodeFrame()
	}
	c.unread = c.output[frame%span*mp3OutputSize:]
	return err
}

func (c *mp3Codec) read(samples []int16) (int, error) {
	if len(c.unread) == 0 {
		if err := c.decodeFrame(); err != nil {
			return 0, err
		}
	}
	step := mp3OutputSize / c.channels
	n := min(len(samples), len(c.unread)/step)
	for i := range n {
		samples[i] = int16(le.Uint16(c.unread[i*step:]))
	}
	c.unread = c.unread[n*step:]
	return n, nil
}

func (c *mp3Codec) decodeFrame() error {
	frame := c.frames[c.next]
	side, payload := frame.parts()
	if !c.reservoir(c.next, frame.borrowed(), nil) { // the file was cut from a longer one
		side = nil
	}
	c.next++
	if room := c.wrap(frame.header(), side, payload, c.next); len(payload) > room+1 {
		return errors.New("its bit rate is too high for its sample rate")
	}
	c.unread = c.output
	_, err := io.ReadFull(c.decoder, c.output)
	return err
}

// wrap writes a frame of the largest size, and reports the room in its payload. That starts with the given one,
// and ends with what the next frame borrows. The room is one byte short for a padded frame of 160 kbit/s at
// 22050 Hz, which loses a few bits of its highest frequency.
func (c *mp3Codec) wrap(h mp3Header, side, payload []byte, next int) (room int) {
	if h&mp3Version == mpeg25 { // 11025 and 12000 Hz have the frequency bands of 16000 Hz
		h = h&^mp3Rate | mpeg2 | mp3LowestRate
	}
	if h = h&^(mp3Bitrate|mp3Padded|mp3Emphasis) | mp3TopBitrate | mp3NoChecksum; h.isMPEG1() {
		h |= mp3Padded
	}
	c.input.Grow(h.size())
	frame := c.input.AvailableBuffer()[:h.size()]
	clear(frame)
	binary.BigEndian.PutUint32(frame, uint32(h))
	newSide, newPayload := mp3Frame(frame).parts()
	copy(newSide, side)
	copy(newPayload, payload)
	if next < len(c.frames) {
		size := c.frames[next].borrowed()
		c.reservoir(next, size, newPayload[len(newPayload)-size:])
	}
	c.input.Write(frame)
	return len(newPayload)
}

// reservoir reports whether the payloads before a frame hold so many bytes, and copies them to into, if given.
func (c *mp3Codec) reservoir(frame, size int, into []byte) bool {
	for ; frame > 0 && size > 0; frame-- {
		_, payload := c.frames[frame-1].parts()
		n := min(size, len(payload))
		if size -= n; into != nil {
			copy(into[size:], payload[len(payload)-n:])
		}
	}
	return size == 0
}
