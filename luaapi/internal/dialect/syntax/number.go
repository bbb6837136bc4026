package syntax

import (
	"errors"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// Number reads a numeral as LuaJIT does, with an optional sign and surrounding space.
func Number(text string) (float64, bool) {
	text, sign := cutSign(text)
	if text == "" || text[0] == '-' || text[0] == '+' || strings.Contains(text, "_") {
		return 0, false
	}
	if digits, ok := strings.CutPrefix(text, "0b"); ok {
		n, err := strconv.ParseUint(digits, 2, 64)
		return sign * float64(n), err == nil
	}
	if strings.HasPrefix(text, "0x") && !strings.Contains(text, "p") {
		text += "p0" // Go insists on the exponent
	}
	n, err := strconv.ParseFloat(text, 64)
	return sign * n, err == nil || errors.Is(err, strconv.ErrRange)
}

// Integer reads a whole number in a base from 2 to 36, as tonumber does.
func Integer(text string, base int) (float64, bool) {
	text, sign := cutSign(text)
	if base == 16 {
		text = strings.TrimPrefix(text, "0x")
	}
	n, err := strconv.ParseUint(text, base, 64)
	return sign * float64(n), err == nil || errors.Is(err, strconv.ErrRange)
}

// cutSign also trims text and puts it in lower case.
func cutSign(text string) (rest string, sign float64) {
	text = strings.ToLower(strings.Trim(text, spaces))
	if rest, ok := strings.CutPrefix(text, "-"); ok {
		return rest, -1
	}
	return strings.TrimPrefix(text, "+"), 1
}
