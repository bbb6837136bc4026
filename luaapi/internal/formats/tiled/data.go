package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"io"
	"math"
	"strings"

	"hotdeck/luaapi/internal/formats/document"
)

const (
	bytesPerCell = 4
	otherFormat  = "in Tiled, set Map > Map Properties > Tile Layer Format to CSV or zlib, and save again"
)

// storage says how a rectangle of cells is written.
type storage struct {
	layer, encoding, compression string
	width, height                int
}

type cell struct {
	gid  uint32
	line int32
}

func isBlank(data document.Node) bool {
	text, isText := data.Value.(string)
	return data.Value == nil || isText && strings.TrimSpace(text) == ""
}

// decode returns a rectangle's cells, row by row.
func (r *reader) decode(data document.Node, stored storage) (cells []cell) {
	want := stored.width * stored.height
	switch value := data.Value.(type) {
	case document.List:
		for _, item := range value {
			cells = append(cells, cell{r.gid(item), int32(item.Line)})
		}
	case string:
		switch stored.encoding {
		case "csv", "":
			cells = r.splitCSV(value, data.Line, want)
		case "base64":
			cells = r.unpack(value, data.Line, stored)
		default:
			r.fail(data.Line, "layer %q has the unknown encoding %q: %s", stored.layer, stored.encoding, otherFormat)
		}
	}
	if len(cells) > want {
		r.fail(data.Line, "layer %q has more than the %d cells of its %d by %d", stored.layer, want, stored.width, stored.height)
	} else if len(cells) < want {
		r.fail(data.Line, "layer %q has %d cells, but %d by %d needs %d", stored.layer, len(cells), stored.width, stored.height, want)
	}
	return cells
}

func (r *reader) gid(node document.Node) uint32 {
	n, ok := numberOf(node)
	if !ok || n != math.Trunc(n) || n < 0 || n > math.MaxUint32 {
		r.fail(node.Line, "a tile must be a whole number from 0 to %d, not %s", uint32(math.MaxUint32), describe(node))
		return 0
	}
	return uint32(n)
}

// splitCSV stops one cell past the most that are wanted.
func (r *reader) splitCSV(text string, line, most int) (cells []cell) {
	for row := range strings.Lines(text) {
		if row = strings.TrimSuffix(strings.TrimSpace(row), ","); row != "" {
			for field := range strings.SplitSeq(row, ",") {
				if len(cells) > most || r.err != nil {
					return cells
				}
				cells = append(cells, cell{r.gid(document.Node{Line: line, Value: field}), int32(line)})
			}
		}
		line++
	}
	return cells
}

func (r *reader) unpack(text string, line int, stored storage) []cell {
	line += strings.Count(text[:len(text)-len(strings.TrimLeft(text, " \t\n"))], "\n")
	packed, err := base64.StdEncoding.DecodeString(strings.NewReplacer(" ", "", "\t", "").Replace(text))
	if err != nil {
		r.fail(line, "layer %q is damaged: %v", stored.layer, err)
		return nil
	}
	var source io.Reader = bytes.NewReader(packed)
	switch stored.compression {
	case "":
	case "zlib":
		source, err = zlib.NewReader(source)
	case "gzip":
		source, err = gzip.NewReader(source)
	default:
		r.fail(line, "layer %q is compressed with %s, which cannot be read: %s", stored.layer, stored.compression, otherFormat)
		return nil
	}
	var raw []byte
	if err == nil { // one cell too many is enough to refuse it, however much more there is
		raw, err = io.ReadAll(io.LimitReader(source, int64(stored.width*stored.height+1)*bytesPerCell))
	}
	if err != nil {
		r.fail(line, "layer %q is damaged: %v", stored.layer, err)
	} else if len(raw)%bytesPerCell != 0 {
		r.fail(line, "layer %q is damaged: it ends in the middle of a cell", stored.layer)
	}
	cells := make([]cell, len(raw)/bytesPerCell)
	for i := range cells {
		cells[i] = cell{binary.LittleEndian.Uint32(raw[i*bytesPerCell:]), int32(line)}
	}
	return cells
}
