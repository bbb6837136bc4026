package sound

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"math/bits"
	"slices"
)

// The layout of an Ogg page's header.
const (
	oggMagic      = "OggS"
	oggFlagsAt    = 5
	oggFramesAt   = 6
	oggChecksumAt = 22
	oggHeaderSize = 27 // its last byte counts the segments, whose sizes follow
	oggLastPage   = 4  // a flag

	oggFullSegment = 255 // the packet goes on in the next one
)

// oggPage starts with a whole header.
type oggPage []byte

func (p oggPage) bodyAt() int      { return oggHeaderSize + int(p[oggHeaderSize-1]) }
func (p oggPage) segments() []byte { return p[oggHeaderSize:p.bodyAt()] }

// splitOgg finds and verifies the pages of a file's first stream, and says where they end.
func splitOgg(file []byte) (pages []oggPage, end int, err error) {
	var scratch []byte
	for last := false; end < len(file) && !last; {
		page := oggPage(file[end:])
		if len(page) < oggHeaderSize || len(page) < page.bodyAt() {
			return nil, 0, errCutShort
		}
		size := page.bodyAt()
		for _, segment := range page.segments() {
			size += int(segment)
		}
		if size > len(page) {
			return nil, 0, errCutShort
		}
		scratch = slices.Grow(scratch, size)
		if page = page[:size]; !bytes.HasPrefix(page, []byte(oggMagic)) || page.checksum(scratch) != le.Uint32(page[oggChecksumAt:]) {
			return nil, 0, fmt.Errorf("the page at byte %d fails its checksum", end)
		}
		pages, end, last = append(pages, page), end+size, page[oggFlagsAt]&oggLastPage != 0
	}
	return pages, end, nil
}

// checksum is a CRC-32 that takes the high bit first. That is the mirror image of the one that hash/crc32
// has fast code for. Scratch must have the page's capacity.
func (p oggPage) checksum(scratch []byte) uint32 {
	mirrored := scratch[:len(p)]
	for i, b := range p {
		mirrored[i] = bits.Reverse8(b)
	}
	clear(mirrored[oggChecksumAt:][:crc32.Size])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, mirrored))
}

// oggPackets joins up the first so many packets, or as many as there are.
func oggPackets(pages []oggPage, count int) (packets [][]byte) {
	var packet []byte
	for _, page := range pages {
		body := page[page.bodyAt():]
		for _, size := range page.segments() {
			if packet, body = append(packet, body[:size]...), body[size:]; size == oggFullSegment {
				continue
			}
			if packets, packet = append(packets, packet), nil; len(packets) == count {
				return packets
			}
		}
	}
	return packets
}
