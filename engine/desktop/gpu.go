package desktop

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

// An image with a longer side than this gains nothing from Ebitengine's shared atlases.
const maxSharedSide = 1024

const (
	maxQueuedVertices = 1 << 18
	batchVertices     = 16 // what a batch costs by itself
)

type gpu struct {
	turn     *sync.Mutex
	shaders  map[sampler]*ebiten.Shader
	vertices []ebiten.Vertex
	queued   int // vertices drawn since the GPU last caught up
}

// NewSurface implements gfx.Device.
func (g *gpu) NewSurface(width, height int, target bool) gfx.Surface {
	g.turn.Lock()
	defer g.turn.Unlock()
	options := &ebiten.NewImageOptions{Unmanaged: target || max(width, height) > maxSharedSide}
	return &surface{g.turn, ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), options)}
}

// Draw implements gfx.Device.
func (g *gpu) Draw(batch *gfx.Batch) {
	g.turn.Lock()
	defer g.turn.Unlock()
	g.vertices = g.vertices[:0]
	for _, v := range batch.Vertices {
		g.vertices = append(g.vertices, ebiten.Vertex{
			DstX: v.X, DstY: v.Y, SrcX: v.U, SrcY: v.V, ColorR: v.R, ColorG: v.G, ColorB: v.B, ColorA: v.A,
		})
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: blendOf(batch.Blend)}
	if batch.Source != nil {
		options.Images[0] = batch.Source.(*surface).image
	}
	target := batch.Target.(*surface).image
	if batch.Clip != target.Bounds() {
		target = target.RecyclableSubImage(batch.Clip)
		defer target.Recycle()
	}
	target.DrawTrianglesShader32(g.vertices, batch.Indices, g.shader(&batch.Pass), &options)
	if g.queued += batchVertices + len(batch.Vertices); g.queued > maxQueuedVertices {
		g.catchUp(batch.Target.(*surface).image)
	}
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
}

func (s *surface) Write(area image.Rectangle, pixels []byte) {
	s.turn.Lock()
	defer s.turn.Unlock()
	part := s.image.RecyclableSubImage(area)
	defer part.Recycle()
	part.WritePixels(pixels)
}

func (s *surface) Read(pixels []byte) {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.image.ReadPixels(pixels)
}

func (s *surface) Release() {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.image.Deallocate()
}
