package hud

import "hotdeck/engine/gfx"

// Sheet is a canvas that is shown in the screen's place. So the host never draws on the screen,
// which a game need not clear between frames.
type Sheet struct{ canvas, of *gfx.Texture }

// Lay makes the sheet the target, and draws the game's screen in a part of it. It returns the canvas.
func (s *Sheet) Lay(p *Painter, stage gfx.Rect) *gfx.Texture {
	screen := p.Screen()
	if s.of != screen {
		width, height := screen.Size()
		canvas, err := p.NewCanvas(width, height, screen.Density(), gfx.NoMipmaps)
		if err != nil { // the screen itself is at the limit of size
			return screen
		}
		s.canvas, s.of, canvas.Kind = canvas, screen, gfx.Internal
	}
	p.Canvas = s.canvas
	p.Clear(WellColor)
	p.Fill(stage, gfx.Color{A: 1})
	whole, filter := screen.Whole(), screen.Filter
	p.Color, p.Blend.Premultiplied, screen.Filter = gfx.White, true, gfx.Filtering{Anisotropy: 1}
	_ = p.Draw(screen, whole, gfx.Matrix{A: stage.W / whole.W, D: stage.H / whole.H, X: stage.X, Y: stage.Y}) // it is not the target
	p.Blend.Premultiplied, screen.Filter = false, filter
	return s.canvas
}
