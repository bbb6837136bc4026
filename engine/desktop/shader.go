package desktop

import (
	"fmt"
	"strings"

	"hotdeck/engine/gfx"
)

// Ebitengine gives a shader this many images. The last holds the stencil values, when they are tested.
const (
	imageSlots  = 4
	stencilSlot = imageSlots - 1
)

// sampler is how a shader reads one image. Ebitengine samples only the nearest texel, so filtering
// and wrapping are written out in Kage.
type sampler struct {
	textured     bool
	filter       gfx.Filter
	wrapX, wrapY gfx.Wrap
}

func samplerOf(s gfx.Sampler) sampler {
	if s.Source == nil {
		return sampler{}
	}
	return sampler{true, s.Filter, s.WrapX, s.WrapY}
}

// result is what a shader writes.
type result uint8

const (
	painted result = iota
	marked         // a stencil value, wherever a colour would have been painted
	wrapped        // the image's red, plus or minus its green, modulo 256
)

// variant is what tells one compilation of a shader from another.
type variant struct {
	samplers [imageSlots]sampler
	blurred  bool // the second image is the next mipmap of the first
	tested   bool
	output   result
}

var wrapCode = map[gfx.Wrap]string{
	gfx.Clamp:          "clamp(i, 0, size-1)",
	gfx.Repeat:         "mod(i+0.5, size) - 0.5",
	gfx.MirroredRepeat: "size - abs(mod(i+0.5, 2*size)-size) - 0.5",
	gfx.ClampZero:      "clamp(i, -1, size)",
}

// A # stands for the number of the image.
var filterCode = map[gfx.Filter]string{
	gfx.Nearest: "return texel#(floor(at.x), floor(at.y))",
	gfx.Linear: `p, part := floor(at-0.5), fract(at-0.5)
	top := mix(texel#(p.x, p.y), texel#(p.x+1, p.y), part.x)
	bottom := mix(texel#(p.x, p.y+1), texel#(p.x+1, p.y+1), part.x)
	return mix(top, bottom, part.y)`,
}

const whiteCode = `
func filtered#(at vec2) vec4 { return vec4(1) }
func sample#(uv vec2) vec4 { return vec4(1) }
`

const samplerCode = `
func wrapX#(i, size float) float { return %s }
func wrapY#(i, size float) float { return %s }

func texel#(x, y float) vec4 {
	size := imageSrc#Size()
	return %s(imageSrc0Origin() + vec2(wrapX#(x, size.x), wrapY#(y, size.y)) + 0.5)
}

func filtered#(at vec2) vec4 {
	%s
}

func sample#(uv vec2) vec4 { return filtered#(uv * imageSrc#Size()) }
`

func (s sampler) source(slot int) string {
	code := whiteCode
	if s.textured {
		fetch := "imageSrc#UnsafeAt"
		if s.wrapX == gfx.ClampZero || s.wrapY == gfx.ClampZero {
			fetch = "imageSrc#At" // transparent outside the image
		}
		if slot > 0 {
			fetch += "FromSrc0Pos"
		}
		code = fmt.Sprintf(samplerCode, wrapCode[s.wrapX], wrapCode[s.wrapY], fetch, filterCode[s.filter])
	}
	return strings.ReplaceAll(code, "#", fmt.Sprint(slot))
}

// What differs from draw to draw travels in the vertices' extra values, which unlike uniforms do not
// stop Ebitengine from joining draws. A target is never on an atlas, so position is its own pixel.
const (
	// The test passes for values from extra.x to extra.y, or with extra.z for all the others.
	testCode = `stencil := imageSrc3UnsafeAtFromSrc0Pos(imageSrc0Origin() + position.xy).r * 255
	if (stencil > extra.x-0.5 && stencil < extra.y+0.5) == (extra.z > 0.5) {
		discard()
	}`
	plainCode   = "result := color * filtered0(at)"
	blurredCode = "result := color * mix(filtered0(at), sample1(at/imageSrc0Size()), extra.w)"
	effectCode  = `result, kept := effect(color, at/max(imageSrc0Size(), 1), position.xy)
	if !kept {
		discard()
	}`
)

var outputCode = map[result]string{
	painted: "return result",
	marked:  "_ = result\n\treturn vec4(extra.xy, 0, 0)",
	wrapped: "counts := floor(result*255 + 0.5)\n\treturn vec4(mod(counts.r+extra.x*counts.g, 256)/255, 0, 0, 0)",
}

// source writes a whole Kage program around a game's effect, which may be "".
func (v variant) source(effect string) string {
	var code strings.Builder
	code.WriteString("//kage:unit pixels\npackage main\n")
	for slot, s := range v.samplers {
		code.WriteString(s.source(slot))
	}
	test, shade := "", plainCode
	if v.tested {
		test = testCode
	}
	if effect != "" {
		code.WriteString("\nvar ScreenSize vec4\n\n" + effect)
		shade = effectCode
	} else if v.blurred {
		shade = blurredCode
	}
	// The test comes last, since a discard would spoil the derivatives that an effect may take.
	fmt.Fprintf(&code, `
func Fragment(position vec4, source vec2, color vec4, extra vec4) vec4 {
	at := source - imageSrc0Origin()
	%s
	%s
	%s
}
`, shade, test, outputCode[v.output])
	return code.String()
}
