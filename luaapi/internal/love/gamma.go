package love

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

func gammaToLinear(c float64) float64 {
	if c <= 0.04045 {
		return c / 12.92
	}
	return math.Pow((c+0.055)/1.055, 2.4)
}

func linearToGamma(c float64) float64 {
	if c <= 0.0031308 {
		return c * 12.92
	}
	return 1.055*math.Pow(c, 1/2.4) - 0.055
}

// convertGamma makes a function of one to four components, which leaves alpha as it is.
func convertGamma(convert func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int {
		spread(L, 1)
		count := min(max(L.GetTop(), 1), 4)
		for n := 1; n <= count; n++ {
			c := min(max(checkNumber(L, n), 0), 1)
			if n < 4 {
				c = convert(c)
			}
			pushNumbers(L, float32(c))
		}
		return count
	}
}
