package gfx

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// LÖVE 11.4 divides by zero at a repeated point, and loses a part of the line. LÖVE 11.5 skips the point.
func TestARepeatedPointChangesNoOutline(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) Point {
		return Point{float32(rapid.IntRange(0, 3).Draw(t, "x")), float32(rapid.IntRange(0, 3).Draw(t, "y"))}
	})
	rapid.Check(t, func(t *rapid.T) {
		points := rapid.SliceOfN(point, 2, 6).Draw(t, "points")
		join, repeated := LineJoin(rapid.IntRange(0, 2).Draw(t, "join")), rapid.IntRange(0, len(points)-1).Draw(t, "repeated")
		vertices := func(points []Point) []Vertex {
			g, _ := newRecorded()
			g.LineJoin = join
			g.Line(points)
			return g.batch.Vertices
		}
		// A NaN would be unequal too.
		if want, got := vertices(points), vertices(slices.Insert(points, repeated, points[repeated])); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}
