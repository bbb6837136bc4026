package gfx

// Sprite is a part of a texture with its own place and colour.
type Sprite struct {
	Part      Quad
	Placement Matrix
	Color     Color // multiplies the current one
}

// DrawSprites draws parts of one texture in order, all placed by m. Their own colours count
// only if tinted.
func (g *Graphics) DrawSprites(t *Texture, sprites []Sprite, tinted bool, m Matrix) error {
	if err := g.checkDrawable(t); err != nil {
		return err
	}
	m = g.Transform.Times(m)
	for i := range sprites {
		s, color := &sprites[i], g.Color
		if tinted {
			color = color.times(s.Color)
		}
		g.sprite(t, s.Part, m.Times(s.Placement), color)
	}
	return nil
}

// SpriteCorners counts the vertices of a sprite: top left, bottom left, top right and bottom right.
const SpriteCorners = 4

// DrawSpritesWith is DrawSprites with some properties of the corners replaced. The attributes must
// hold those of all the sprites, which start at the vertex first.
func (g *Graphics) DrawSpritesWith(a *Attributes, first int, t *Texture, sprites []Sprite, tinted bool, m Matrix) error {
	if err := g.checkDrawable(t); err != nil {
		return err
	}
	if err := a.checkFlat(first, first+SpriteCorners*len(sprites)); err != nil {
		return err
	}
	m = g.Transform.Times(m)
	for i := range sprites {
		s := &sprites[i]
		x, y := m.Times(s.Placement).stretch()
		pass, size := g.texturedPass(t, max(float32(t.width)/(s.Part.Reference.X*x), float32(t.height)/(s.Part.Reference.Y*y)))
		start := g.begin(pass)
		for corner := range SpriteCorners {
			v := s.corner(corner, tinted)
			a.override(&v, first+SpriteCorners*i+corner)
			g.batch.Vertices = append(g.batch.Vertices, g.placed(v, m, size))
		}
		g.triangle(start, start+1, start+2)
		g.triangle(start+2, start+1, start+3)
	}
	return nil
}

// corner is a vertex as a mesh would hold it.
func (s *Sprite) corner(i int, tinted bool) Vertex {
	offset, color := Point{float32(i/2) * s.Part.W, float32(i%2) * s.Part.H}, White
	if tinted {
		color = s.Color
	}
	at := s.Placement.Apply(offset)
	return Vertex{at.X, at.Y, (s.Part.X + offset.X) / s.Part.Reference.X, (s.Part.Y + offset.Y) / s.Part.Reference.Y, color}
}
