package gfx

// MeshMode is how a mesh's vertices are joined.
type MeshMode uint8

// The mesh modes.
const (
	MeshFan MeshMode = iota
	MeshStrip
	MeshTriangles
)

// Mesh is triangles with a colour at each corner.
type Mesh struct {
	Vertices []Vertex // U and V run from 0 to 1
	Map      []uint32 // the order in which to use Vertices; nil for their own
	Mode     MeshMode
	Texture  *Texture // may be nil
}

// DrawMesh draws a mesh, placed by m.
func (g *Graphics) DrawMesh(mesh *Mesh, m Matrix) error {
	m = g.Transform.Times(m)
	pass, size := g.pass(), Point{}
	if t := mesh.Texture; t != nil {
		if t == g.Canvas {
			return errSelfDraw
		}
		pass, size = g.texturedPass(t, mesh.density(m))
	}
	first := g.begin(pass)
	for _, v := range mesh.Vertices {
		g.vertex(m.Apply(Point{v.X, v.Y}), v.U*size.X, v.V*size.Y, v.times(g.Color))
	}
	count, step := len(mesh.Vertices), 1
	if mesh.Map != nil {
		count = len(mesh.Map)
	}
	if mesh.Mode == MeshTriangles {
		step = 3
	}
	for i := 2; i < count; i += step {
		pivot := i - 2
		if mesh.Mode == MeshFan {
			pivot = 0
		}
		g.triangle(first+mesh.index(pivot), first+mesh.index(i-1), first+mesh.index(i))
	}
	return nil
}

func (mesh *Mesh) index(i int) uint32 {
	if mesh.Map != nil {
		return mesh.Map[i]
	}
	return uint32(i)
}

// density estimates the texels to a pixel from the first edge.
func (mesh *Mesh) density(m Matrix) float32 {
	if len(mesh.Vertices) < 2 {
		return 1
	}
	a, b := mesh.Vertices[0], mesh.Vertices[1]
	texels := Point{(a.U - b.U) * float32(mesh.Texture.width), (a.V - b.V) * float32(mesh.Texture.height)}
	return texels.length() / m.Apply(Point{a.X, a.Y}).minus(m.Apply(Point{b.X, b.Y})).length()
}
