package syntax

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode undoes what editors do to a file: it returns UTF-8 with no byte order mark and "\n" for every line end.
func Decode(source []byte) string {
	text := string(source)
	if order := utf16Order(source); order != nil {
		units := make([]uint16, len(source)/2)
		for i := range units {
			units[i] = order.Uint16(source[2*i:])
		}
		text = string(utf16.Decode(units))
	}
	return newlines.Replace(strings.TrimPrefix(text, "\uFEFF"))
}

// Normalize is Decode for Lua, which also drops a #! line.
func Normalize(source []byte) string {
	text := Decode(source)
	if strings.HasPrefix(text, "#") {
		_, rest, _ := strings.Cut(text, "\n")
		text = "\n" + rest
	}
	return text
}

// utf16Order is nil unless source is UTF-16, known by its mark or by the zeros in its first two characters.
func utf16Order(source []byte) binary.ByteOrder {
	starts := func(zero int) bool {
		return len(source) >= 4 && source[zero] == 0 && source[zero+2] == 0 && source[1-zero] != 0
	}
	switch {
	case bytes.HasPrefix(source, []byte{0xFF, 0xFE}) || starts(1):
		return binary.LittleEndian
	case bytes.HasPrefix(source, []byte{0xFE, 0xFF}) || starts(0):
		return binary.BigEndian
	}
	return nil
}
