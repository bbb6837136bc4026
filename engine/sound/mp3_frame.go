package sound

import (
	"bytes"
	"encoding/binary"
)

// mp3Header is the first four bytes of a Layer III frame. Then come a checksum if there is one, the side
// information, and a payload. A frame's own data may begin in the payloads before it, the reservoir.
type mp3Header uint32

const (
	mp3Sync       mp3Header = 0x7FF << 21
	mp3Version    mp3Header = 3 << 19
	mp3Layer      mp3Header = 3 << 17
	mp3NoChecksum mp3Header = 1 << 16
	mp3Bitrate    mp3Header = 15 << 12
	mp3Rate       mp3Header = 3 << 10
	mp3Padded     mp3Header = 1 << 9
	mp3Mode       mp3Header = 3 << 6 // all set for mono
	mp3Emphasis   mp3Header = 3

	mpeg1  mp3Header = 3 << 19
	mpeg2  mp3Header = 2 << 19
	mpeg25 mp3Header = 0

	mp3Layer3     mp3Header = 1 << 17
	mp3TopBitrate mp3Header = 14 << 12
	mp3LowestRate mp3Header = 2 << 10

	mp3HeaderSize = 4
)

// parseMP3Header reads the header that b starts with, if it does.
func parseMP3Header(b []byte) (h mp3Header, ok bool) {
	if len(b) < mp3HeaderSize {
		return 0, false
	}
	h = mp3Header(binary.BigEndian.Uint32(b))
	version, bitrate := h&mp3Version, h&mp3Bitrate
	return h, h&(mp3Sync|mp3Layer) == mp3Sync|mp3Layer3 && h&mp3Rate != mp3Rate &&
		(version == mpeg1 || version == mpeg2 || version == mpeg25) && bitrate != 0 && bitrate != mp3Bitrate
}

func (h mp3Header) isMPEG1() bool { return h&mp3Version == mpeg1 }

func (h mp3Header) format() Format {
	f := Format{Rate: [...]int{44100, 48000, 32000}[h&mp3Rate>>10], Channels: 2, Bits: 16}
	switch h & mp3Version {
	case mpeg2:
		f.Rate /= 2
	case mpeg25:
		f.Rate /= 4
	}
	if h&mp3Mode == mp3Mode {
		f.Channels = 1
	}
	return f
}

// span counts the samples that a frame holds for each channel.
func (h mp3Header) span() int {
	if h.isMPEG1() {
		return 1152
	}
	return 576
}

func (h mp3Header) size() int {
	kilobits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
	if h.isMPEG1() {
		kilobits = [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	}
	return h.span()/8*1000*kilobits[h&mp3Bitrate>>12]/h.format().Rate + int(h&mp3Padded>>9)
}

func (h mp3Header) sideSize() int {
	if h.isMPEG1() {
		return [...]int{17, 32}[h.format().Channels-1]
	}
	return [...]int{9, 17}[h.format().Channels-1]
}

// mp3Frame is a whole frame, with a valid header.
type mp3Frame []byte

func (f mp3Frame) header() mp3Header { return mp3Header(binary.BigEndian.Uint32(f)) }

func (f mp3Frame) parts() (side, payload []byte) {
	h, body := f.header(), f[mp3HeaderSize:]
	if h&mp3NoChecksum == 0 {
		body = body[2:]
	}
	return body[:h.sideSize()], body[h.sideSize():]
}

// borrowed counts the bytes of the frame's data that are in the reservoir.
func (f mp3Frame) borrowed() int {
	side, _ := f.parts()
	if f.header().isMPEG1() {
		return int(binary.BigEndian.Uint16(side) >> 7)
	}
	return int(side[0])
}

// looksLikeMP3 allows for the zeros that some programs put first.
func looksLikeMP3(file []byte) bool {
	_, ok := parseMP3Header(bytes.TrimLeft(file, "\x00"))
	return ok || bytes.HasPrefix(file, []byte("ID3"))
}

// splitMP3 finds the whole frames that have the rate of the first. It passes over tags and rubbish.
func splitMP3(file []byte) (frames []mp3Frame) {
	const tagHeader, kind = 10, mp3Version | mp3Rate
	inStep := false
	for len(file) > 0 {
		if len(file) >= tagHeader && string(file[:3]) == "ID3" && (inStep || frames == nil) {
			size := 0
			for _, b := range file[6:tagHeader] {
				size = size<<7 | int(b&0x7F)
			}
			file = file[min(tagHeader+size, len(file)):]
			continue
		}
		h, ok := parseMP3Header(file)
		ok = ok && h.size() <= len(file) && (frames == nil || h&kind == frames[0].header()&kind)
		if ok && !inStep && h.size() < len(file) { // anything can look like one header, so ask for two
			next, found := parseMP3Header(file[h.size():])
			ok = found && next&kind == h&kind
		}
		if inStep = ok; ok {
			frames, file = append(frames, file[:h.size()]), file[h.size():]
		} else {
			file = file[1:]
		}
	}
	return frames
}

// encoderNote reads the silent first frame in which an encoder says how many frames follow, and how many
// samples it added before and after the sound.
func (f mp3Frame) encoderNote() (frames, before, after int, ok bool) {
	note := f[mp3HeaderSize+f.header().sideSize():]
	if len(note) < 12 || string(note[:4]) != "Xing" && string(note[:4]) != "Info" {
		return 0, 0, 0, false
	}
	present, at := note[7], 8
	if present&1 != 0 {
		frames = int(binary.BigEndian.Uint32(note[at:]))
	}
	for bit, size := range [...]int{4, 4, 100, 4} { // frames, bytes, seek table, quality
		at += size * int(present>>bit&1)
	}
	if len(note) >= at+24 && note[at] != 0 { // the encoder's name begins a longer note
		both := int(binary.BigEndian.Uint32(note[at+20:]))
		before, after = both>>12&0xFFF, both&0xFFF
	}
	return frames, before, after, true
}
