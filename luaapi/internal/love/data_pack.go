package love

import (
	"iter"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// packField is one option of a format of Lua 5.3's string.pack.
type packField struct {
	kind      byte // i, I, f, c, s, z, x or X
	size      int  // for s, of the length
	align     int
	bigEndian bool
}

var packOptions = map[byte]packField{
	'b': {kind: 'i', size: 1}, 'h': {kind: 'i', size: 2}, 'i': {kind: 'i', size: 4}, 'l': {kind: 'i', size: 8},
	'B': {kind: 'I', size: 1}, 'H': {kind: 'I', size: 2}, 'I': {kind: 'I', size: 4}, 'L': {kind: 'I', size: 8},
	'j': {kind: 'i', size: 8}, 'J': {kind: 'I', size: 8}, 'T': {kind: 'I', size: 8},
	'f': {kind: 'f', size: 4}, 'd': {kind: 'f', size: 8}, 'n': {kind: 'f', size: 8},
	's': {kind: 's', size: 8}, 'c': {kind: 'c', size: -1}, 'z': {kind: 'z'}, 'x': {kind: 'x', size: 1}, 'X': {kind: 'X'},
}

// packFormat is what is left to read of a format.
type packFormat struct {
	L    *lua.LState
	rest string
}

func (f *packFormat) next() (option byte) {
	if f.rest != "" {
		option, f.rest = f.rest[0], f.rest[1:]
	}
	return option
}

func (f *packFormat) number(otherwise int) int {
	number := -1
	for f.rest != "" && f.rest[0] >= '0' && f.rest[0] <= '9' {
		number = whole(float64(max(number, 0))*10 + float64(f.next()-'0'))
	}
	if number < 0 {
		return otherwise
	}
	return number
}

func (f *packFormat) width(otherwise int) int {
	width := f.number(otherwise)
	if width < 1 || width > 16 {
		f.L.RaiseError("integral size (%d) out of limits [1,16]", width)
	}
	return width
}

func (f *packFormat) field(option byte) packField {
	field, known := packOptions[option]
	switch {
	case !known:
		f.L.RaiseError("invalid format option %q", option)
	case option == 'i', option == 'I', option == 's':
		field.size = f.width(field.size)
	case option == 'c':
		if field.size = f.number(-1); field.size < 0 {
			f.L.RaiseError("missing size for format option 'c'")
		}
		return field
	}
	field.align = field.size
	return field
}

func packFields(L *lua.LState, n int) iter.Seq[packField] {
	f := packFormat{L, checkString(L, n)}
	return func(yield func(packField) bool) {
		for bigEndian, maxAlign := false, 1; f.rest != ""; {
			switch option := f.next(); option {
			case ' ':
			case '<', '=', '>':
				bigEndian = option == '>'
			case '!':
				maxAlign = f.width(8)
			default:
				field := f.field(option)
				if option == 'X' {
					if field.align = f.field(f.next()).align; field.align == 0 {
						L.ArgError(n, "invalid next option for option 'X'")
					}
				}
				field.bigEndian, field.align = bigEndian, min(max(field.align, 1), maxAlign)
				if field.align&(field.align-1) != 0 {
					L.ArgError(n, "format asks for alignment not power of 2")
				}
				if !yield(field) {
					return
				}
			}
		}
	}
}

func (f packField) padding(offset int) int { return -offset & (f.align - 1) }

func (f packField) appendBits(packed []byte, bits uint64) []byte {
	for range f.size {
		packed, bits = append(packed, byte(bits)), f.shift(bits)
	}
	if f.bigEndian {
		slices.Reverse(packed[len(packed)-f.size:])
	}
	return packed
}

func (f packField) shift(bits uint64) uint64 {
	if f.kind == 'i' {
		return uint64(int64(bits) >> 8)
	}
	return bits >> 8
}

func (f packField) readBits(L *lua.LState, packed string) (bits uint64) {
	digits := []byte(packed)
	if !f.bigEndian {
		slices.Reverse(digits)
	}
	if f.kind == 'i' && digits[0] >= 0x80 {
		bits = math.MaxUint64
	}
	for _, digit := range digits {
		bits = bits<<8 | uint64(digit)
	}
	if f.size > 8 && string(f.appendBits(nil, bits)) != packed {
		L.RaiseError("%d-byte integer does not fit into Lua Integer", f.size)
	}
	return bits
}

// checkBits reads argument n as a field of numbers.
func (f packField) checkBits(L *lua.LState, n int) uint64 {
	number := checkNumber(L, n)
	if f.kind == 'f' && f.size == 4 {
		return uint64(math.Float32bits(float32(number)))
	} else if f.kind == 'f' {
		return math.Float64bits(number)
	}
	low, high := -math.Ldexp(1, 63), math.Ldexp(1, 63)
	if f.size < 8 && f.kind == 'i' {
		low, high = -math.Ldexp(1, 8*f.size-1), math.Ldexp(1, 8*f.size-1)
	} else if f.size < 8 {
		low, high = 0, math.Ldexp(1, 8*f.size)
	}
	if number = math.Trunc(number); number < low || number >= high || math.IsNaN(number) {
		L.ArgError(n, "integer overflow")
	}
	return uint64(int64(number))
}

func (f packField) appendText(L *lua.LState, n int, packed []byte, text string) []byte {
	switch {
	case f.kind == 'c' && len(text) <= f.size:
		return append(append(packed, text...), make([]byte, f.size-len(text))...)
	case f.kind == 's' && len(text)>>(8*f.size) == 0:
		return append(f.appendBits(packed, uint64(len(text))), text...)
	case f.kind != 'z':
		L.ArgError(n, "string longer than given size")
	case strings.Contains(text, "\x00"):
		L.ArgError(n, "string contains zeros")
	}
	return append(append(packed, text...), 0)
}

func (h *Host) dataPack(L *lua.LState) int {
	var packed []byte
	grow := func(size int) {
		if len(packed)+size > cap(packed) {
			h.state.Reserve(len(packed) + size)
			packed = slices.Grow(packed, size)
		}
	}
	n := 3
	for field := range packFields(L, 2) {
		grow(field.padding(len(packed)) + field.size)
		packed = append(packed, make([]byte, field.padding(len(packed)))...)
		switch field.kind {
		case 'x', 'X':
			packed = field.appendBits(packed, 0)
		case 'c', 's', 'z':
			text := checkString(L, n)
			grow(field.size + len(text))
			packed, n = field.appendText(L, n, packed, text), n+1
		default:
			packed, n = field.appendBits(packed, field.checkBits(L, n)), n+1
		}
	}
	return h.contain(L, string(packed))
}

func (h *Host) dataUnpack(L *lua.LState) int {
	packed, at, top := h.checkBytes(L, 2), optInt(L, 3, 1)-1, L.GetTop()
	if at < -1 {
		at += len(packed) + 1
	}
	if at < 0 || at > len(packed) {
		L.ArgError(3, "initial position out of string")
	}
	take := func(size int) string {
		if size < 0 || size > len(packed)-at {
			L.ArgError(2, "data string too short")
		}
		at += size
		return packed[at-size : at]
	}
	for field := range packFields(L, 1) {
		take(field.padding(at))
		switch part := take(field.size); {
		case field.kind == 'c':
			pushString(L, part)
		case field.kind == 's':
			pushString(L, take(int(field.readBits(L, part))))
		case field.kind == 'z':
			pushString(L, take(strings.IndexByte(packed[at:], 0)))
			at++
		case field.kind == 'f' && field.size == 4:
			pushNumbers(L, math.Float32frombits(uint32(field.readBits(L, part))))
		case field.kind == 'f':
			pushNumbers(L, math.Float64frombits(field.readBits(L, part)))
		case field.kind == 'i', field.kind == 'I':
			pushNumbers(L, float64(int64(field.readBits(L, part))))
		}
	}
	pushNumbers(L, at+1)
	return L.GetTop() - top
}

func dataGetPackedSize(L *lua.LState) int {
	size := 0
	for field := range packFields(L, 1) {
		if field.kind == 's' || field.kind == 'z' {
			L.ArgError(1, "variable-length format")
		}
		size += field.padding(size) + field.size
	}
	return pushNumbers(L, size)
}
