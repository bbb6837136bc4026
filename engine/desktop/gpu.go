package desktop

import (
	"image"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
)

// An image with a longer side than this gains nothing from Ebitengine's shared atlases.
const maxSharedSide = 1024

const (
	maxQueuedVertices = 1 << 18
	batchVertices     = 16 // what a batch costs by itself
)

type gpu struct {
	turn     *sync.Mutex
	plain    *effect
	recent   map[*glsl.Program]*effect
	vertices []ebiten.Vertex
	corners  [4]gfx.Vertex
	spare    *ebiten.Image // for stencils and colour masks
	feedback *ebiten.Image // stands in for a target that its own shader reads
	queued   int           // vertices drawn since the GPU last caught up
}

// NewSurface implements gfx.Device.
func (g *gpu) NewSurface(width, height int, target bool) gfx.Surface {
	g.turn.Lock()
	defer g.turn.Unlock()
	options := &ebiten.NewImageOptions{Unmanaged: target || max(width, height) > maxSharedSide}
	return &surface{turn: g.turn, image: ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), options)}
}

// Renderer implements gfx.Device.
func (g *gpu) Renderer() string {
	var info ebiten.DebugInfo
	ebiten.ReadDebugInfo(&info)
	return info.GraphicsLibrary.String()
}

// job is one draw call.
type job struct {
	variant
	effect   *effect
	target   *ebiten.Image
	clip     image.Rectangle
	images   [imageSlots]*ebiten.Image
	blend    ebiten.Blend
	extra    [4]float32 // given to every vertex
	vertices []gfx.Vertex
	indices  []uint32
}

// Draw implements gfx.Device.
func (g *gpu) Draw(batch *gfx.Batch) {
	g.turn.Lock()
	defer g.turn.Unlock()
	if target := batch.Target.(*surface); target.shown {
		g.takeBack(target, batch.Wipes)
	}
	j := g.jobOf(batch)
	if batch.Marking.On {
		g.mark(j, batch)
	}
	if batch.Masked != gfx.AllChannels {
		g.paint(j, batch)
	}
	if g.queued += batchVertices + len(batch.Vertices); g.queued > maxQueuedVertices {
		g.catchUp(j.target)
	}
}

// takeBack moves a presented surface to its other image. The window may have to repaint at any time,
// and so keeps the finished frame while the next is drawn.
func (g *gpu) takeBack(s *surface, wiped bool) {
	if s.other == nil {
		s.other = ebiten.NewImageWithOptions(s.image.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	if !wiped {
		g.copyOf(&s.other, s.image, s.image.Bounds())
	}
	s.image, s.other, s.shown = s.other, s.image, false
}

func (g *gpu) jobOf(batch *gfx.Batch) job {
	j := job{
		effect: g.plain, target: imageOf(batch.Target), clip: batch.Clip, blend: blendOf(batch.Blend),
		vertices: batch.Vertices, indices: batch.Indices,
	}
	j.images[0], j.samplers[0] = imageOf(batch.Source), samplerOf(batch.Sampler)
	if own, shaded := batch.Effect.(*effect); shaded {
		j.effect = own
		own.load(&batch.Shading)
		for i, extra := range batch.Images {
			j.images[1+i], j.samplers[1+i] = imageOf(extra.Source), samplerOf(extra)
		}
	} else if batch.Smaller != nil {
		j.images[1], j.samplers[1], j.blurred, j.extra[3] = imageOf(batch.Smaller), j.samplers[0], true, batch.Blur
	} else if batch.Source != nil && batch.Filter == gfx.Linear && texelsMeetPixels(batch) {
		j.samplers[0].filter = gfx.Nearest // the same picture for a quarter of the reads
	}
	for slot, source := range j.images {
		switch {
		case source == j.target: // Ebitengine would panic
			j.images[slot] = g.copyOf(&g.feedback, source, source.Bounds()).SubImage(source.Bounds()).(*ebiten.Image)
		case batch.Marking.On && source == imageOf(batch.Stencil):
			j.images[slot], j.samplers[slot] = nil, sampler{}
		}
	}
	return j
}

// texelsMeetPixels reports whether every triangle only moves its texels, and by whole pixels.
func texelsMeetPixels(batch *gfx.Batch) bool {
	for rest := batch.Indices; len(rest) >= 3; rest = rest[3:] {
		first := &batch.Vertices[rest[0]]
		x, y := float32(int32(first.X-first.U)), float32(int32(first.Y-first.V))
		for _, i := range rest[:3] {
			if v := &batch.Vertices[i]; v.X-v.U != x || v.Y-v.V != y {
				return false
			}
		}
	}
	return true
}

func (g *gpu) run(j *job) {
	shader, err := j.effect.compiled(j.variant)
	if err != nil || j.clip.Empty() { // NewEffect has refused whatever does not compile
		return
	}
	g.vertices = slices.Grow(g.vertices[:0], len(j.vertices))[:len(j.vertices)]
	for i := range j.vertices {
		from, to := &j.vertices[i], &g.vertices[i]
		to.DstX, to.DstY, to.SrcX, to.SrcY = from.X, from.Y, from.U, from.V
		to.ColorR, to.ColorG, to.ColorB, to.ColorA = from.R, from.G, from.B, from.A
		to.Custom0, to.Custom1, to.Custom2, to.Custom3 = j.extra[0], j.extra[1], j.extra[2], j.extra[3]
	}
	target := j.target
	if j.clip != target.Bounds() {
		target = target.RecyclableSubImage(j.clip)
		defer target.Recycle()
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: j.blend, Images: j.images, Uniforms: j.effect.uniforms}
	target.DrawTrianglesShader32(g.vertices, j.indices, shader, &options)
}

// catchUp waits for the GPU by reading a pixel. Ebitengine otherwise queues a whole frame, so a loop that
// draws without end would leave minutes of work before its error could be shown.
func (g *gpu) catchUp(target *ebiten.Image) {
	pixel := target.RecyclableSubImage(image.Rect(0, 0, 1, 1))
	defer pixel.Recycle()
	pixel.ReadPixels(make([]byte, 4))
	g.queued = 0
}

func blendOf(blend gfx.Blend) ebiten.Blend {
	source, sourceAlpha, destination := ebiten.BlendFactorOne, ebiten.BlendFactorOne, ebiten.BlendFactorOne
	operation := ebiten.BlendOperationAdd
	switch blend.Mode {
	case gfx.BlendAlpha:
		destination = ebiten.BlendFactorOneMinusSourceAlpha
	case gfx.BlendAdd:
		sourceAlpha = ebiten.BlendFactorZero
	case gfx.BlendSubtract:
		sourceAlpha, operation = ebiten.BlendFactorZero, ebiten.BlendOperationReverseSubtract
	case gfx.BlendMultiply:
		source, sourceAlpha = ebiten.BlendFactorDestinationColor, ebiten.BlendFactorDestinationAlpha
		destination = ebiten.BlendFactorZero
	case gfx.BlendLighten:
		operation = ebiten.BlendOperationMax
	case gfx.BlendDarken:
		operation = ebiten.BlendOperationMin
	case gfx.BlendScreen:
		destination = ebiten.BlendFactorOneMinusSourceColor
	case gfx.BlendReplace:
		destination = ebiten.BlendFactorZero
	}
	if !blend.Premultiplied {
		source = ebiten.BlendFactorSourceAlpha
	}
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorSourceAlpha: sourceAlpha,
		BlendFactorDestinationRGB: destination, BlendFactorDestinationAlpha: destination,
		BlendOperationRGB: operation, BlendOperationAlpha: operation,
	}
}

// surface holds straight alpha, although Ebitengine's own drawing expects it premultiplied:
// only our shaders and blend factors ever interpret these bytes.
type surface struct {
	turn  *sync.Mutex
	image *ebiten.Image
	shown bool          // whether the window has image
	other *ebiten.Image // what it had before, for a surface that is presented
}

func imageOf(s gfx.Surface) *ebiten.Image {
	if s == nil {
		return nil
	}
	return s.(*surface).image
}

func (s *surface) Write(area image.Rectangle, pixels []byte) {
	s.turn.Lock()
	defer s.turn.Unlock()
	part := s.image.RecyclableSubImage(area)
	defer part.Recycle()
	part.WritePixels(pixels)
}

func (s *surface) Read(area image.Rectangle, pixels []byte) {
	s.turn.Lock()
	defer s.turn.Unlock()
	part := s.image.RecyclableSubImage(area)
	defer part.Recycle()
	part.ReadPixels(pixels)
}

func (s *surface) Release() {
	s.turn.Lock()
	defer s.turn.Unlock()
	if !s.shown {
		s.image.Deallocate()
	}
}
