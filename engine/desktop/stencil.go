package desktop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

// Ebitengine has neither a stencil buffer nor a colour mask. This file makes both from blending,
// shaders and a spare image.

const stencilStep = 1.0 / 255

var (
	adding      = blending(ebiten.BlendFactorOne, ebiten.BlendFactorOne, ebiten.BlendOperationAdd)
	subtracting = blending(ebiten.BlendFactorOne, ebiten.BlendFactorOne, ebiten.BlendOperationReverseSubtract)
	inverting   = blending(ebiten.BlendFactorOneMinusDestinationColor, ebiten.BlendFactorZero, ebiten.BlendOperationAdd)
	multiplying = blending(ebiten.BlendFactorZero, ebiten.BlendFactorSourceColor, ebiten.BlendOperationAdd)
)

func blending(source, destination ebiten.BlendFactor, operation ebiten.BlendOperation) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorSourceAlpha: source,
		BlendFactorDestinationRGB: destination, BlendFactorDestinationAlpha: destination,
		BlendOperationRGB: operation, BlendOperationAlpha: operation,
	}
}

// mark changes the stencil values that a job's triangles cover.
func (g *gpu) mark(j job, batch *gfx.Batch) {
	stencil := imageOf(batch.Stencil)
	j.target, j.output, j.extra = stencil, marked, [4]float32{stencilStep}
	switch action := batch.Marking.Action; action {
	case gfx.StencilReplace:
		j.blend, j.extra[0] = ebiten.BlendCopy, float32(batch.Marking.Value)*stencilStep
	case gfx.StencilIncrement:
		j.blend = adding
	case gfx.StencilDecrement:
		j.blend = subtracting
	case gfx.StencilInvert:
		j.blend, j.extra[0] = inverting, 1
	case gfx.StencilIncrementWrap, gfx.StencilDecrementWrap:
		// Blending cannot wrap round, so a copy counts the steps in its green, and a shader adds them.
		area := batch.Bounds()
		j.target, j.blend, j.extra = g.copyOf(&g.spare, stencil, area), adding, [4]float32{1: stencilStep}
		g.run(&j)
		sum := g.transfer(stencil, j.target, area, gfx.White, ebiten.BlendCopy)
		sum.output, sum.extra[0] = wrapped, 1
		if action == gfx.StencilDecrementWrap {
			sum.extra[0] = -1
		}
		j = sum
	}
	g.run(&j)
}

// paint draws a job's colours, as far as the stencil test and the colour mask allow. What a shader
// cannot hold back is drawn, and then put back as it was.
func (g *gpu) paint(j job, batch *gfx.Batch) {
	tested := batch.Test.Comparison != gfx.Always
	if tested && j.images[stencilSlot] == nil {
		j.test(batch.Stencil, batch.Test)
		tested = false
	}
	if !tested && batch.Masked == 0 {
		g.run(&j)
		return
	}
	area := batch.Bounds()
	before := g.copyOf(&g.spare, j.target, area)
	g.run(&j)
	if tested {
		undo := g.transfer(j.target, before, area, gfx.White, ebiten.BlendCopy)
		undo.test(batch.Stencil, gfx.StencilTest{Comparison: batch.Test.Comparison.Opposite(), Value: batch.Test.Value})
		g.run(&undo)
	}
	if batch.Masked != 0 {
		erase := g.transfer(j.target, nil, area, ones(^batch.Masked), multiplying)
		g.run(&erase)
		restore := g.transfer(j.target, before, area, ones(batch.Masked), adding)
		g.run(&restore)
	}
}

func ones(channels gfx.Channels) gfx.Color {
	bit := func(channel gfx.Channels) float32 { return float32(channels & channel / channel) }
	return gfx.Color{R: bit(gfx.Red), G: bit(gfx.Green), B: bit(gfx.Blue), A: bit(gfx.Alpha)}
}

// test makes a job's shader discard what fails a stencil test.
func (j *job) test(stencil gfx.Surface, test gfx.StencilTest) {
	value := float32(test.Value)
	var low, high, outside float32 = 0, 255, 0
	switch test.Comparison {
	case gfx.Never:
		outside = 1
	case gfx.Equal:
		low, high = value, value
	case gfx.NotEqual:
		low, high, outside = value, value, 1
	case gfx.Less:
		high = value - 1
	case gfx.LessOrEqual:
		high = value
	case gfx.Greater:
		low = value + 1
	case gfx.GreaterOrEqual:
		low = value
	}
	j.tested, j.images[stencilSlot] = true, imageOf(stencil)
	j.extra[0], j.extra[1], j.extra[2] = low, high, outside
}

// copyOf copies an area to the same place on a spare image, which it makes or enlarges as needed.
func (g *gpu) copyOf(spare **ebiten.Image, from *ebiten.Image, area image.Rectangle) *ebiten.Image {
	if bounds := from.Bounds(); *spare == nil || !bounds.In((*spare).Bounds()) {
		if *spare != nil {
			bounds = bounds.Union((*spare).Bounds())
			(*spare).Deallocate()
		}
		*spare = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	j := g.transfer(*spare, from, area, gfx.White, ebiten.BlendCopy)
	g.run(&j)
	return *spare
}

var cornerIndices = []uint32{0, 1, 2, 1, 3, 2}

// transfer is the job of drawing an area of one image, or plain colour, to the same place on another.
// It must be run before the next is made.
func (g *gpu) transfer(to, from *ebiten.Image, area image.Rectangle, tint gfx.Color, blend ebiten.Blend) job {
	for i := range g.corners {
		x, y := float32(area.Min.X+i%2*area.Dx()), float32(area.Min.Y+i/2*area.Dy())
		g.corners[i] = gfx.Vertex{X: x, Y: y, U: x, V: y, Color: tint}
	}
	j := job{target: to, clip: area, vertices: g.corners[:], indices: cornerIndices, blend: blend, effect: g.plain}
	j.images[0], j.samplers[0] = from, sampler{textured: from != nil, filter: gfx.Nearest}
	return j
}
