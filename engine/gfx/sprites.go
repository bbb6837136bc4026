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
	if t == g.Canvas {
		return errSelfDraw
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
