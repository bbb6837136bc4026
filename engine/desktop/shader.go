package desktop

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"hotdeck/engine/gfx"
)

// sampler is what tells one built-in shader from another. Ebitengine samples only the nearest
// texel, so filtering and wrapping are written out in Kage.
type sampler struct {
	textured     bool
	filter       gfx.Filter
	wrapX, wrapY gfx.Wrap
}

const plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4) vec4 {
	return color
}
`

const texturedShader = `//kage:unit pixels
package main

func wrapX(i, size float) float { return %s }
func wrapY(i, size float) float { return %s }

func texel(x, y float) vec4 {
	size := imageSrc0Size()
	return %s(imageSrc0Origin() + vec2(wrapX(x, size.x), wrapY(y, size.y)) + 0.5)
}

func Fragment(_ vec4, source vec2, color vec4) vec4 {
	at := source - imageSrc0Origin()
	%s
}
`

var wrapCode = map[gfx.Wrap]string{
	gfx.Clamp:          "clamp(i, 0, size-1)",
	gfx.Repeat:         "mod(i+0.5, size) - 0.5",
	gfx.MirroredRepeat: "size - abs(mod(i+0.5, 2*size)-size) - 0.5",
	gfx.ClampZero:      "clamp(i, -1, size)",
}

var filterCode = map[gfx.Filter]string{
	gfx.Nearest: "return color * texel(floor(at.x), floor(at.y))",
	gfx.Linear: `p, part := floor(at-0.5), fract(at-0.5)
	top := mix(texel(p.x, p.y), texel(p.x+1, p.y), part.x)
	bottom := mix(texel(p.x, p.y+1), texel(p.x+1, p.y+1), part.x)
	return color * mix(top, bottom, part.y)`,
}

func (s sampler) source() string {
	if !s.textured {
		return plainShader
	}
	fetch := "imageSrc0UnsafeAt"
	if s.wrapX == gfx.ClampZero || s.wrapY == gfx.ClampZero {
		fetch = "imageSrc0At" // transparent outside the image
	}
	return fmt.Sprintf(texturedShader, wrapCode[s.wrapX], wrapCode[s.wrapY], fetch, filterCode[s.filter])
}

func (g *gpu) shader(pass *gfx.Pass) *ebiten.Shader {
	key := sampler{pass.Source != nil, pass.Filter, pass.WrapX, pass.WrapY}
	shader := g.shaders[key]
	if shader == nil {
		var err error
		if shader, err = ebiten.NewShader([]byte(key.source())); err != nil {
			panic(err) // no game can cause this, and a test compiles every variant
		}
		g.shaders[key] = shader
	}
	return shader
}
