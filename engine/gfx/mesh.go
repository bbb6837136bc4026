package gfx

import (
	"errors"
	"slices"
)

// MeshMode is how a mesh's vertices are joined.
type MeshMode uint8

// The mesh modes.
const (
	MeshFan MeshMode = iota
	MeshStrip
	MeshTriangles
	MeshPoints
)

// Mesh is one drawing of some vertices. The attributes must hold all of those that it uses.
type Mesh struct {
	Attributes
	Map          []uint32 // the order in which to use the vertices; empty for their own
	First, Count int      // the part of that order to draw
	Mode         MeshMode
	Texture      *Texture // may be nil
}

// Span gives the least vertex that the mesh uses, and the one after the greatest.
func (mesh *Mesh) Span() (from, to int) {
	if len(mesh.Map) == 0 || mesh.Count == 0 {
		return mesh.First, mesh.First + mesh.Count
	}
	used := mesh.Map[mesh.First:][:mesh.Count]
	return int(slices.Min(used)), int(slices.Max(used)) + 1
}

// index gives the vertex that is drawn i-th.
func (mesh *Mesh) index(i int) int {
	if len(mesh.Map) > 0 {
		return int(mesh.Map[mesh.First+i])
	}
	return mesh.First + i
}

func (mesh *Mesh) vertex(index int) Vertex {
	v := Vertex{Color: White}
	mesh.override(&v, index)
	return v
}

var errPerspective = errors.New("a VertexPosition whose fourth component is not 1 is not supported: Hotdeck draws without perspective")

// checkFlat refuses positions that a GPU would divide by their w.
func (a *Attributes) checkFlat(from, to int) error {
	for i := from; i < to && a.Position.Components == 4; i++ {
		if a.Position.at(i)[3] != 1 {
			return errPerspective
		}
	}
	return nil
}

// DrawMesh draws a mesh, placed by m.
func (g *Graphics) DrawMesh(mesh *Mesh, m Matrix) error {
	from, to := mesh.Span()
	if err := mesh.checkFlat(from, to); err != nil {
		return err
	}
	m = g.Transform.Times(m)
	pass, size := g.pass(), Point{1, 1}
	if t := mesh.Texture; t != nil {
		if err := g.checkDrawable(t); err != nil {
			return err
		}
		pass, size = g.texturedPass(t, mesh.density(m))
	}
	switch vertices := to - from; {
	case mesh.Mode == MeshPoints:
		g.meshPoints(mesh, pass, m, size)
	case vertices <= maxBatchVertices && mesh.triangles() <= maxSharing*vertices:
		g.sharedTriangles(mesh, g.culled(pass), m, size, from, to)
	default:
		g.separateTriangles(mesh, g.culled(pass), m, size)
	}
	return nil
}

// maxSharing is the most triangles for each vertex in a batch, whose size is limited only by its vertices.
const maxSharing = 4

func (g *Graphics) meshPoints(mesh *Mesh, pass Pass, m Matrix, size Point) {
	for i := range mesh.Count {
		v, side := g.placed(mesh.vertex(mesh.index(i)), m, size), g.PointSize
		g.quad(pass, Identity, Rect{v.X - side/2, v.Y - side/2, side, side}, Rect{X: v.U, Y: v.V}, v.Color)
	}
}

// separateTriangles gives each its own vertices, so that a mesh of any size can be split among batches.
func (g *Graphics) separateTriangles(mesh *Mesh, pass Pass, m Matrix, size Point) {
	g.begin(pass)
	for i := range mesh.triangles() {
		if len(g.batch.Vertices) >= maxBatchVertices {
			g.Flush()
		}
		first := uint32(len(g.batch.Vertices))
		a, b, c := mesh.corners(i)
		for _, corner := range [...]int{a, b, c} {
			g.batch.Vertices = append(g.batch.Vertices, g.placed(mesh.vertex(corner), m, size))
		}
		g.triangle(first, first+1, first+2)
	}
}

func (g *Graphics) sharedTriangles(mesh *Mesh, pass Pass, m Matrix, size Point, from, to int) {
	shift := int(g.begin(pass)) - from
	for i := from; i < to; i++ {
		g.batch.Vertices = append(g.batch.Vertices, g.placed(mesh.vertex(i), m, size))
	}
	for i := range mesh.triangles() {
		a, b, c := mesh.corners(i)
		g.triangle(uint32(shift+a), uint32(shift+b), uint32(shift+c))
	}
}

// placed turns a mesh's vertex into a batch's, for a source of that size.
func (g *Graphics) placed(v Vertex, m Matrix, size Point) Vertex {
	at := m.Apply(Point{v.X, v.Y})
	return Vertex{at.X, at.Y, v.U * size.X, v.V * size.Y, v.times(g.Color)}
}

func (mesh *Mesh) triangles() int {
	switch mesh.Mode {
	case MeshPoints:
		return 0
	case MeshTriangles:
		return mesh.Count / 3
	}
	return max(mesh.Count-2, 0)
}

// corners gives the vertices of a triangle. All those of a strip wind the same way.
func (mesh *Mesh) corners(i int) (a, b, c int) {
	switch mesh.Mode {
	case MeshFan:
		return mesh.index(0), mesh.index(i + 1), mesh.index(i + 2)
	case MeshStrip:
		return mesh.index(i + i%2), mesh.index(i + 1 - i%2), mesh.index(i + 2)
	}
	return mesh.index(3 * i), mesh.index(3*i + 1), mesh.index(3*i + 2)
}

// density estimates the texels to a pixel from the first triangle that covers anything.
func (mesh *Mesh) density(m Matrix) float32 {
	w, h := float32(mesh.Texture.width), float32(mesh.Texture.height)
	for i := range mesh.triangles() {
		first, second, third := mesh.corners(i)
		a, b, c := mesh.vertex(first), mesh.vertex(second), mesh.vertex(third)
		onTarget := m.Times(Matrix{A: b.X - a.X, B: b.Y - a.Y, C: c.X - a.X, D: c.Y - a.Y})
		if onTarget.A*onTarget.D != onTarget.B*onTarget.C {
			onSource := Matrix{A: (b.U - a.U) * w, B: (b.V - a.V) * h, C: (c.U - a.U) * w, D: (c.V - a.V) * h}
			return max(onSource.Times(onTarget.Inverse()).stretch())
		}
	}
	return 1
}
