package gfx

import (
	"hash/maphash"
	"image"
	"unsafe"
)

var traceSeed = maphash.MakeSeed()

// trace has a sum for each surface, which differs whenever its pixels may. Reading them back would stall the GPU.
type trace map[Surface]uint64

// Trace starts or stops keeping the Changes of textures.
func (g *Graphics) Trace(on bool) {
	g.Flush()
	if g.trace = nil; on {
		g.trace = trace{}
	}
}

// Changes sums up all that was drawn on or written to a texture while Trace was on. Within one run of the program,
// the same work gives the same sum.
func (g *Graphics) Changes(t *Texture) uint64 {
	g.Flush()
	return t.changes
}

func sumOf[T any](items ...T) uint64 {
	var item T
	return maphash.Bytes(traceSeed, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item))))
}

// write puts pixels on a surface, and returns their sum if there is a trace.
func (t trace) write(s Surface, area image.Rectangle, pixels []byte) (sum uint64) {
	s.Write(area, pixels)
	if t != nil {
		sum = sumOf(sumOf(area), sumOf(pixels...))
		t[s] = sumOf(t[s], sum)
	}
	return sum
}

func (t trace) draw(b *Batch) {
	pass := b.Pass
	pass.Source, pass.target, pass.mipmapped, pass.stencil, pass.shader = nil, nil, nil, nil, nil
	sum := sumOf(maphash.Comparable(traceSeed, pass), sumOf(b.Vertices...), sumOf(b.Indices...), t[b.Source], t[b.Stencil])
	if b.shader != nil {
		sum = sumOf(sum, maphash.String(traceSeed, b.shader.Program.Kage))
		for _, values := range b.Uniforms {
			sum = sumOf(sum, sumOf(values...))
		}
		for _, sampler := range b.Images {
			sum = sumOf(sum, t[sampler.Source], uint64(sampler.Filter), uint64(sampler.WrapX), uint64(sampler.WrapY))
		}
	}
	if b.Marking.On {
		t[b.Stencil] = sumOf(t[b.Stencil], sum)
	}
	t[b.Target], b.target.changes = sumOf(t[b.Target], sum), sumOf(b.target.changes, sum)
}
