package dialect

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A directive is one % item of a format.
type directive struct {
	text      string // as written, less the verb
	flags     string
	width     int
	precision int // or -1
	verb      byte
}

// stringFormat implements string.format, which follows C's printf.
func stringFormat(L *lua.LState) int {
	var out []byte
	for format, arg := checkString(L, 1), 2; ; {
		plain, _, found := strings.Cut(format, "%")
		if out = append(out, plain...); !found {
			return push(L, lua.LString(out))
		}
		d := readDirective(format[len(plain):])
		if d.verb == '%' {
			out = append(out, '%')
		} else {
			out = append(out, d.format(L, arg)...)
			checkLength(L, len(out))
			arg++
		}
		format = format[len(plain)+len(d.text)+1:]
	}
}

// readDirective reads from the % on. The verb is 0 if the format ends first.
func readDirective(format string) directive {
	rest := strings.TrimLeft(format[1:], "-+ #0")
	d := directive{flags: format[1 : len(format)-len(rest)], precision: -1}
	twoDigits := func() (n int) {
		for i := 0; i < 2 && rest != "" && '0' <= rest[0] && rest[0] <= '9'; i++ {
			n, rest = 10*n+int(rest[0]-'0'), rest[1:]
		}
		return n
	}
	if d.width = twoDigits(); strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		d.precision = twoDigits()
	}
	if d.text = format[:len(format)-len(rest)]; rest != "" {
		d.verb = rest[0]
	}
	return d
}

func (d directive) format(L *lua.LState, arg int) string {
	switch d.verb {
	case 'd', 'i':
		return fmt.Sprintf(d.text+"d", toInt64(checkNumber(L, arg)))
	case 'u':
		return fmt.Sprintf(d.text+"d", uint64(toInt64(checkNumber(L, arg))))
	case 'o', 'x', 'X':
		return fmt.Sprintf(d.text+string(d.verb), uint64(toInt64(checkNumber(L, arg))))
	case 'e', 'E', 'f', 'F', 'g', 'G', 'a', 'A':
		return d.float(checkNumber(L, arg))
	case 'c':
		return d.pad(string([]byte{byte(checkInt(L, arg))}))
	case 'q':
		return quote(ToString(L, L.CheckAny(arg)))
	case 's':
		text := ToString(L, L.CheckAny(arg))
		if d.precision >= 0 {
			text = text[:min(len(text), d.precision)]
		}
		return d.pad(text)
	}
	raisef(L, "invalid option '%s' to 'format' (write %%%% for a percent sign)", strings.TrimRight(d.text+string(d.verb), "\x00"))
	return ""
}

// toInt64 gives the same result on every platform for a number that does not fit.
func toInt64(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func (d directive) float(n float64) string {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		return d.pad(d.special(n))
	}
	if d.verb|0x20 == 'a' {
		return fmt.Sprintf(d.text+string(d.verb+('x'-'a')), n)
	}
	if d.precision < 0 {
		d.precision = 6
	}
	if d.isTie(n) {
		n = math.Nextafter(n, 2*n) // LuaJIT rounds a half away from zero, and Go to the even digit
	}
	return fmt.Sprintf("%"+d.flags+"*.*"+string(d.verb), d.width, d.precision, n)
}

// special spells infinity or NaN.
func (d directive) special(n float64) string {
	text := FormatNumber(n)
	switch {
	case n > 0 && strings.Contains(d.flags, "+"):
		text = "+" + text
	case n > 0 && strings.Contains(d.flags, " "):
		text = " " + text
	}
	if d.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

// isTie reports whether n lies exactly between two results.
func (d directive) isTie(n float64) bool {
	const tie, trustedDigits = "50000000000000000000", 16
	style, decimals := byte('e'), d.precision
	switch d.verb {
	case 'f', 'F':
		style = 'f'
	case 'g', 'G':
		decimals = max(0, decimals-1)
	}
	digits := func(more int) string {
		text, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(n), style, decimals+more, 64), "e")
		return text
	}
	short := digits(1)
	return strings.HasSuffix(short, "5") && len(short) <= trustedDigits && strings.HasSuffix(digits(len(tie)), tie)
}

// pad counts bytes, where Go would count characters.
func (d directive) pad(text string) string {
	padding := strings.Repeat(" ", max(0, d.width-len(text)))
	if strings.Contains(d.flags, "-") {
		return text + padding
	}
	return padding + text
}

// quote writes text so that Lua reads it back.
func quote(text string) string {
	out := []byte{'"'}
	for i := range len(text) {
		switch c := text[i]; {
		case c == '"' || c == '\\' || c == '\n':
			out = append(out, '\\', c)
		case c >= ' ' && c != 127:
			out = append(out, c)
		case i+1 < len(text) && '0' <= text[i+1] && text[i+1] <= '9':
			out = fmt.Appendf(out, `\%03d`, c)
		default:
			out = strconv.AppendInt(append(out, '\\'), int64(c), 10)
		}
	}
	return string(append(out, '"'))
}
