package love

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// permutation is Ken Perlin's, which makes a game's worlds the same as under LÖVE.
var permutation = [256]uint8{
	151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99, 37, 240,
	21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32, 57, 177, 33, 88,
	237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27, 166, 77, 146, 158, 231, 83,
	111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244, 102, 143, 54, 65, 25, 63, 161, 1, 216,
	80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130, 116, 188, 159, 86, 164, 100, 109, 198, 173, 186,
	3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147, 118, 126, 255, 82, 85, 212, 207, 206, 59, 227, 47, 16, 58,
	17, 182, 189, 28, 42, 223, 183, 170, 213, 119, 248, 152, 2, 44, 154, 163, 70, 221, 153, 101, 155, 167, 43, 172, 9,
	129, 22, 39, 253, 19, 98, 108, 110, 79, 113, 224, 232, 178, 185, 112, 104, 218, 246, 97, 228, 251, 34, 242, 193,
	238, 210, 144, 12, 191, 179, 162, 241, 81, 51, 145, 235, 249, 14, 239, 107, 49, 192, 214, 31, 181, 199, 106, 157,
	184, 84, 204, 176, 115, 121, 50, 45, 127, 4, 150, 254, 138, 236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128,
	195, 78, 66, 215, 61, 156, 180,
}

// mathNoise is simplex noise in one or two dimensions, and Perlin's improved noise in three or four.
func mathNoise(L *lua.LState) int {
	var at [4]float64
	dimensions := min(max(L.GetTop(), 1), len(at))
	for i := range dimensions {
		at[i] = float64(checkFloat(L, i+1))
	}
	var signed float64
	switch dimensions {
	case 1:
		signed = 0.395 * simplex1(at[0])
	case 2:
		signed = 45.23 * simplex2(at[0], at[1])
	case 3:
		signed = 0.936 * perlin(at, 2, 0, gradient3)
	default:
		signed = 0.87 * perlin(at, 3, 0, gradient4)
	}
	return pushNumbers(L, float32(signed/2+0.5))
}

func latticeHash(cell float64, hash uint8) uint8 { return permutation[uint8(whole(cell))+hash] }

// flipped negates v if that bit of the hash is set.
func flipped(v float64, hash, bit uint8) float64 {
	if hash&bit != 0 {
		return -v
	}
	return v
}

func falloff(t float64) float64 { return max(t, 0) * t * t * t }

func simplex1(x float64) (sum float64) {
	for _, cell := range [...]float64{math.Floor(x), math.Floor(x) + 1} {
		d, hash := x-cell, latticeHash(cell, 0)
		sum += falloff(1-d*d) * flipped(d*float64(1+hash&7), hash, 8)
	}
	return sum
}

func simplex2(x, y float64) (sum float64) {
	const skew, unskew = 0.366025403, 0.211324865
	i, j := math.Floor(x+(x+y)*skew), math.Floor(y+(x+y)*skew)
	middle := [2]float64{i, j + 1}
	if x-i > y-j {
		middle = [2]float64{i + 1, j}
	}
	for _, corner := range [...][2]float64{{i, j}, middle, {i + 1, j + 1}} {
		shift := (corner[0] + corner[1]) * unskew
		u, v := x-corner[0]+shift, y-corner[1]+shift
		hash := latticeHash(corner[0], latticeHash(corner[1], 0))
		if hash&4 != 0 {
			u, v = v, u
		}
		sum += falloff(0.5-u*u-v*v) * (flipped(u, hash, 1) + flipped(2*v, hash, 2))
	}
	return sum
}

// perlin blends the two sides of a cell along one axis. The axes above it are already offsets from a corner.
func perlin(at [4]float64, axis int, hash uint8, gradient func(uint8, [4]float64) float64) float64 {
	if axis < 0 {
		return gradient(hash, at)
	}
	cell := math.Floor(at[axis])
	t := at[axis] - cell
	at[axis] = t
	near := perlin(at, axis-1, latticeHash(cell, hash), gradient)
	at[axis] = t - 1
	far := perlin(at, axis-1, latticeHash(cell+1, hash), gradient)
	return near + (far-near)*t*t*t*(t*(t*6-15)+10)
}

// Each gradient points along these axes, chosen by some bits of the hash. Its low bits give the signs.
var (
	gradientAxes3 = [8][2]int{{0, 1}, {0, 1}, {0, 2}, {0, 2}, {1, 2}, {1, 2}, {1, 0}, {1, 2}}
	gradientAxes4 = [4][3]int{{0, 1, 2}, {0, 1, 3}, {0, 2, 3}, {1, 2, 3}}
)

func gradient3(hash uint8, d [4]float64) float64 {
	axes := gradientAxes3[hash>>1&6|hash&1]
	return flipped(d[axes[0]], hash, 1) + flipped(d[axes[1]], hash, 2)
}

func gradient4(hash uint8, d [4]float64) float64 {
	axes := gradientAxes4[hash>>3&3]
	return flipped(d[axes[0]], hash, 1) + flipped(d[axes[1]], hash, 2) + flipped(d[axes[2]], hash, 4)
}
