package dialect

import (
	"bytes"
	"math"
	"math/bits"
	"slices"
	"strconv"
)

// These functions write a finite number that is not negative into an empty buffer. They follow C's printf,
// except that like LuaJIT they round a half up, and not to the even digit.

// appendDecimal writes %e or %f.
func appendDecimal(buffer []byte, n float64, style byte, decimals int) []byte {
	text := strconv.AppendFloat(buffer, n, style, decimals, 64)
	mantissa, exponent := splitExponent(text)
	if !isHalfway(n, exponent-decimals) {
		return text
	}
	if exact := strconv.AppendFloat(nil, n, style, decimals+1, 64); bytes.HasPrefix(exact, mantissa) {
		mantissa[len(mantissa)-1]++ // Go went down to an even digit, so nothing carries
	}
	return text
}

// isHalfway reports whether n is an odd multiple of half of 10^place.
func isHalfway(n float64, place int) bool {
	fraction, exponent := math.Frexp(n)
	whole := uint64(fraction * (1 << 53))
	if whole == 0 || exponent-53+bits.TrailingZeros64(whole) != place-1 {
		return false
	}
	for ; place > 0 && whole%5 == 0; place-- {
		whole /= 5
	}
	return place <= 0
}

func splitExponent(text []byte) (mantissa []byte, exponent int) {
	mantissa, digits, found := bytes.Cut(text, []byte("e"))
	if found {
		exponent, _ = strconv.Atoi(string(digits)) // strconv wrote them
	}
	return mantissa, exponent
}

// appendGeneral writes %g.
func appendGeneral(buffer []byte, n float64, digits int, keepZeros bool) []byte {
	text := appendDecimal(buffer, n, 'e', digits-1)
	mantissa, exponent := splitExponent(text)
	if -4 <= exponent && exponent < digits {
		text = withoutExponent(mantissa, exponent)
		mantissa = text
	}
	if keepZeros || bytes.IndexByte(mantissa, '.') < 0 {
		return text
	}
	return append(bytes.TrimSuffix(bytes.TrimRight(mantissa, "0"), []byte(".")), text[len(mantissa):]...)
}

// withoutExponent moves the point of a mantissa that has more digits than the exponent.
func withoutExponent(mantissa []byte, exponent int) []byte {
	digits := mantissa
	if len(mantissa) > 1 {
		digits = slices.Delete(mantissa, 1, 2)
	}
	switch {
	case exponent < 0:
		return slices.Insert(digits, 0, []byte("0.000")[:1-exponent]...)
	case exponent+1 < len(digits):
		return slices.Insert(digits, exponent+1, '.')
	}
	return digits
}

// appendHexadecimal writes %a, less the 0x. With negative decimals it writes as many as it takes.
func appendHexadecimal(buffer []byte, n float64, decimals int) []byte {
	const exactDecimals = 13
	fraction, exponent := math.Frexp(n)
	if n != 0 {
		fraction, exponent = 2*fraction, exponent-1
		if 0 <= decimals && decimals < exactDecimals {
			fraction = math.Float64frombits(math.Float64bits(fraction) | 1) // just past any half
		}
	}
	text, carry, _ := bytes.Cut(strconv.AppendFloat(buffer, fraction, 'x', decimals, 64)[len("0x"):], []byte("p"))
	if string(carry) == "+01" {
		text[0] = '2'
	}
	if text = append(text, 'p'); exponent >= 0 {
		text = append(text, '+')
	}
	return strconv.AppendInt(text, int64(exponent), 10)
}

// withPoint gives a number a point if it has none.
func withPoint(text []byte) []byte {
	if bytes.IndexByte(text, '.') >= 0 {
		return text
	}
	return slices.Insert(text, len(text)-len(bytes.TrimLeft(text, "0123456789")), '.')
}
