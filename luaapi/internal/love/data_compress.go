package love

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"strings"

	"github.com/pierrec/lz4/v4"
	lua "github.com/yuin/gopher-lua"
)

type compression uint8

const (
	formatLZ4 compression = iota
	formatZlib
	formatGzip
	formatDeflate
)

const (
	compressChunk = 1 << 20 // how much is done between two looks at the limits
	lz4Header     = 4       // LÖVE puts the size, little-endian, before a raw block
	lz4BestRatio  = 255
)

var compressions = enum[compression]{"compressed data format", []string{"lz4", "zlib", "gzip", "deflate"}}

func (h *Host) dataCompress(L *lua.LState) int {
	return h.compress(L, containers.check(L, 1), compressions.check(L, 2), h.checkBytes(L, 3), optInt(L, 4, -1))
}

// mathCompress is the deprecated compress(data, format, level).
func (h *Host) mathCompress(L *lua.LState) int {
	return h.compress(L, true, compressions.opt(L, 2, formatLZ4), h.checkBytes(L, 1), optInt(L, 3, -1))
}

func (h *Host) compress(L *lua.LState, asData bool, format compression, content string, level int) int {
	h.state.Allocate(2 * len(content))
	packed, err := h.compressed(format, []byte(content), min(max(level, flate.DefaultCompression), flate.BestCompression))
	must(L, err)
	if asData {
		return push(L, h.wrap(blob{kind: "CompressedData", content: string(packed), format: format}))
	}
	return pushString(L, string(packed))
}

func (h *Host) compressed(format compression, content []byte, level int) (_ []byte, err error) {
	var (
		packed bytes.Buffer
		writer io.WriteCloser
	)
	switch format {
	case formatLZ4:
		block := make([]byte, lz4Header+lz4.CompressBlockBound(len(content)))
		binary.LittleEndian.PutUint32(block, uint32(len(content)))
		size, err := lz4.CompressBlock(content, block[lz4Header:], nil)
		return block[:lz4Header+size], err
	case formatZlib:
		writer, err = zlib.NewWriterLevel(&packed, level)
	case formatGzip:
		writer, err = gzip.NewWriterLevel(&packed, level)
	case formatDeflate:
		writer, err = flate.NewWriter(&packed, level)
	}
	for err == nil && len(content) > 0 {
		size := min(len(content), compressChunk)
		h.state.Spend(size)
		_, err = writer.Write(content[:size])
		content = content[size:]
	}
	if err == nil {
		err = writer.Close()
	}
	return packed.Bytes(), err
}

func (h *Host) dataDecompress(L *lua.LState) int { return h.contain(L, h.decompress(L, 2, 2, 3)) }

// mathDecompress is the deprecated decompress(data, format).
func (h *Host) mathDecompress(L *lua.LState) int { return pushString(L, h.decompress(L, 1, 2, 1)) }

// decompress takes the positions of its arguments: a CompressedData, or else a format and some bytes.
func (h *Host) decompress(L *lua.LState, dataAt, formatAt, bytesAt int) string {
	data, _ := toObject[blob](L, L.Get(dataAt))
	if data.kind != "CompressedData" {
		data.format, data.content = compressions.check(L, formatAt), h.checkBytes(L, bytesAt)
	}
	expand := h.inflate
	if data.format == formatLZ4 {
		expand = h.expandLZ4
	}
	content, err := expand(data)
	if err != nil {
		L.RaiseError("Could not decompress %s-compressed data: %v", compressions.name(data.format), err)
	}
	return content
}

func (h *Host) expandLZ4(data blob) (string, error) {
	packed := []byte(data.content)
	if len(packed) < lz4Header {
		return "", io.ErrUnexpectedEOF
	}
	size := int(binary.LittleEndian.Uint32(packed))
	if size/lz4BestRatio > len(packed) {
		return "", errors.New("its header is damaged")
	}
	if size == 0 {
		return "", nil
	}
	h.state.Reserve(size)
	content := make([]byte, size)
	got, err := lz4.UncompressBlock(packed[lz4Header:], content)
	if err != nil || got != size {
		return "", errors.New("it is damaged or cut short")
	}
	return string(content), nil
}

// inflate tells zlib from gzip by the header, as LÖVE does, whichever was named.
func (h *Host) inflate(data blob) (_ string, err error) {
	var reader io.Reader = strings.NewReader(data.content)
	switch {
	case data.format == formatDeflate:
		reader = flate.NewReader(reader)
	case strings.HasPrefix(data.content, "\x1f\x8b"):
		var member *gzip.Reader
		if member, err = gzip.NewReader(reader); err == nil {
			member.Multistream(false)
			reader = member
		}
	default:
		reader, err = zlib.NewReader(reader)
	}
	if err != nil {
		return "", err
	}
	var content strings.Builder
	for room := compressChunk; ; room = content.Len() {
		h.state.Reserve(content.Len() + room)
		copied, err := io.Copy(&content, io.LimitReader(reader, int64(room)))
		if err != nil || copied < int64(room) {
			return content.String(), err
		}
	}
}
