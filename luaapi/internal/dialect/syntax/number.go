package syntax

import (
	"errors"
	"strconv"
	"strings"
)

// Number reads a numeral as LuaJIT does, with an optional sign and surrounding space.
func Number(text string) (float64, bool) {
	text = strings.ToLower(strings.Trim(text, " \t\n\v\f\r"))
	if strings.Contains(text, "_") {
		return 0, false
	}
	if digits, ok := strings.CutPrefix(text, "0b"); ok {
		n, err := strconv.ParseUint(digits, 2, 64)
		return float64(n), err == nil
	}
	if strings.Contains(text, "x") && !strings.Contains(text, "p") {
		text += "p0" // Go insists on the exponent
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}
