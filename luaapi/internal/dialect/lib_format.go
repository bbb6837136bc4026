package dialect

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A directive is one % item of a format.
type directive struct {
	left, plus, space, alternate, zeros bool // the flags -, +, space, # and 0

	width     int
	precision int // or -1
	verb      byte
}

// stringFormat implements string.format, which follows C's printf.
func stringFormat(L *lua.LState) int {
	out := make([]byte, 0, 128)
	for format, arg := checkString(L, 1), 2; ; {
		plain, rest, found := strings.Cut(format, "%")
		if out = appendText(L, out, plain); !found {
			return push(L, finishText(L, out))
		}
		if strings.HasPrefix(rest, "%") {
			out, format = append(out, '%'), rest[1:]
			continue
		}
		d, size := readDirective(rest)
		if strings.IndexByte("diuoxXeEfFgGaAcpqs", d.verb) < 0 {
			failHint(L, fmt.Sprintf("invalid option '%%%s' to 'format'", rest[:size]), "write %% for a percent sign")
		}
		L.CheckAny(arg)
		out, format = d.append(L, out, arg), rest[size:]
		arg++
	}
}

// readDirective reads what follows a %. The verb is 0 if the format ends first.
func readDirective(format string) (d directive, size int) {
flags:
	for ; size < len(format); size++ {
		switch format[size] {
		case '-':
			d.left = true
		case '+':
			d.plus = true
		case ' ':
			d.space = true
		case '#':
			d.alternate = true
		case '0':
			d.zeros = true
		default:
			break flags
		}
	}
	twoDigits := func() (n int) {
		for end := min(size+2, len(format)); size < end && format[size]-'0' < 10; size++ {
			n = 10*n + int(format[size]-'0')
		}
		return n
	}
	if d.width, d.precision = twoDigits(), -1; strings.HasPrefix(format[size:], ".") {
		size++
		d.precision = twoDigits()
	}
	if size == len(format) {
		return d, size
	}
	d.verb = format[size]
	return d, size + 1
}

func (d directive) append(L *lua.LState, out []byte, arg int) []byte {
	switch d.verb {
	case 'd', 'i', 'u', 'o', 'x', 'X':
		return d.appendInteger(out, checkNumber(L, arg))
	case 'c':
		return d.appendPadded(L, out, string([]byte{byte(checkInt(L, arg))}))
	case 'p':
		if _, address, ok := strings.Cut(L.Get(arg).String(), ": "); ok && L.Get(arg).Type() != lua.LTString {
			return appendText(L, out, address)
		}
		return appendText(L, out, "NULL")
	case 'q':
		return appendQuoted(L, out, ToString(L, L.Get(arg)))
	case 's':
		text := ToString(L, L.Get(arg))
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.appendPadded(L, out, text)
	}
	return d.appendFloat(out, checkNumber(L, arg))
}

func (d directive) appendPadded(L *lua.LState, out []byte, text string) []byte {
	if d.left {
		return appendRepeated(appendText(L, out, text), ' ', d.width-len(text))
	}
	return appendText(L, appendRepeated(out, ' ', d.width-len(text)), text)
}

func appendRepeated(out []byte, c byte, count int) []byte {
	for range count {
		out = append(out, c)
	}
	return out
}

// appendNumber lays out a sign or other prefix, leading zeros and digits in the directive's width.
func (d directive) appendNumber(out []byte, prefix string, zeros int, digits []byte) []byte {
	start, padding := len(out), max(0, d.width-len(prefix)-zeros-len(digits))
	switch {
	case d.left:
	case d.zeros:
		zeros, padding = zeros+padding, 0
	default:
		out, padding = appendRepeated(out, ' ', padding), 0
	}
	out = append(appendRepeated(append(out, prefix...), '0', zeros), digits...)
	if d.verb < 'a' {
		copy(out[start:], bytes.ToUpper(out[start:]))
	}
	return appendRepeated(out, ' ', padding)
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.plus:
		return "+"
	case d.space:
		return " "
	}
	return ""
}

func (d directive) appendInteger(out []byte, n float64) []byte {
	whole, base, prefix := uint64(toInt64(n)), 10, ""
	switch {
	case d.verb == 'd' || d.verb == 'i':
		if prefix = d.sign(int64(whole) < 0); prefix == "-" {
			whole = -whole
		}
	case 1<<63 <= n && n < 1<<64:
		whole = uint64(n)
	case n >= 1<<64 && !math.IsInf(n, 0):
		whole = 0
	}
	switch d.verb {
	case 'o':
		base = 8
	case 'x', 'X':
		if base = 16; d.alternate && whole != 0 {
			prefix = "0x"
		}
	}
	digits := make([]byte, 0, 24)
	if d.verb == 'o' && d.alternate || whole == 0 && d.precision != 0 {
		digits = append(digits, '0')
	}
	if whole != 0 {
		digits = strconv.AppendUint(digits, whole, base)
	}
	d.zeros = d.zeros && d.precision < 0
	return d.appendNumber(out, prefix, max(0, d.precision-len(digits)), digits)
}

// toInt64 gives the same result on every platform for a number that does not fit.
func toInt64(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func (d directive) appendFloat(out []byte, n float64) []byte {
	prefix, digits, style := d.sign(math.Signbit(n)), make([]byte, 0, 48), d.verb|0x20
	if d.precision < 0 && style != 'a' {
		d.precision = 6
	}
	switch n = math.Abs(n); {
	case math.IsNaN(n):
		d.zeros, d.plus = false, false
		return d.appendNumber(out, d.sign(false), 0, []byte("nan"))
	case math.IsInf(n, 0):
		d.zeros = false
		return d.appendNumber(out, prefix, 0, []byte("inf"))
	case style == 'a':
		prefix, digits = prefix+"0x", appendHexadecimal(digits, n, d.precision)
	case style == 'g':
		digits = appendGeneral(digits, n, max(1, d.precision), d.alternate)
	default:
		digits = appendDecimal(digits, n, style, d.precision)
	}
	if d.alternate {
		digits = withPoint(digits)
	}
	return d.appendNumber(out, prefix, 0, digits)
}

// appendQuoted writes text so that Lua reads it back.
func appendQuoted(L *lua.LState, out []byte, text string) []byte {
	out = append(out, '"')
	plain := 0
	for i := range len(text) {
		c := text[i]
		if c >= ' ' && c != 127 && c != '"' && c != '\\' {
			continue
		}
		escape := strconv.Itoa(int(c))
		if c == '"' || c == '\\' || c == '\n' {
			escape = text[i : i+1]
		} else if i+1 < len(text) && text[i+1]-'0' < 10 {
			escape = "00"[len(escape)-1:] + escape
		}
		out, plain = appendText(L, appendText(L, appendText(L, out, text[plain:i]), `\`), escape), i+1
	}
	return append(appendText(L, out, text[plain:]), '"')
}
