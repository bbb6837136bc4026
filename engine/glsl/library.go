package glsl

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

//go:embed library.glsl
var librarySource string

// library holds the built-in functions that are written in GLSL, by name.
var library = sync.OnceValue(func() map[string][]*functionSyntax {
	tokens := preprocess(librarySource, "PIXEL")
	for i := range tokens {
		tokens[i].line = 0
	}
	functions := map[string][]*functionSyntax{}
	for _, s := range parse(tokens) {
		f := s.(*functionSyntax)
		functions[f.name] = append(functions[f.name], f)
	}
	return functions
})

var (
	samplers        = strings.Fields("Texel texture2D texture")
	absentSamplers  = strings.Fields("textureGrad VideoTexel texture1D texture3D textureCube shadow1D shadow2D")
	absentFunctions = strings.Fields("floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat ftransform")
)

// sampleCost is roughly how many operations filtering and wrapping come to.
const sampleCost = 16

// sample reads an Image. Its third argument, a bias among mipmaps, has none to choose from.
func (c *compiler) sample(line int, name string, args []value) (value, bool) {
	if !slices.Contains(samplers, name) || len(args) < 2 || len(args) > 3 ||
		args[0].t != imageType || !args[1].t.convertsTo(vec2Type) || len(args) == 3 && !args[2].t.convertsTo(floatType) {
		return value{}, false
	}
	c.include(sampleSize, sampleCost)
	at := c.construct(line, vec2Type, args[1])
	return value{t: vec4Type, code: fmt.Sprintf("sample%d(%s)", c.imageSlot(args[0].root), at.code)}, true
}

// measureImage is textureSize. Where there is no image, LÖVE has a white one of one pixel.
func (c *compiler) measureImage(line int, name string, args []value) (value, bool) {
	if name != "textureSize" || len(args) != 2 || args[0].t != imageType || args[1].t != intType {
		return value{}, false
	}
	size := value{t: vector(intKind, 2), code: fmt.Sprintf("ivec2(imageSrc%dSize())", c.imageSlot(args[0].root))}
	return c.callNative(line, "max", []value{c.binary(line, ">>", size, args[1]), integer(1)})
}

func (c *compiler) imageSlot(image *variable) int {
	if !slices.Contains(c.images, image) {
		if len(c.images) > MaxImages {
			unsupported(c.line, fmt.Sprintf("reading more than %d Images beside the one being drawn", MaxImages),
				"pack "+image.name+" into another, or draw in two passes")
		}
		c.images = append(c.images, image)
	}
	return slices.Index(c.images, image)
}

func refuseAbsentFunction(line int, name string) {
	refuseAbsentType(line, name)
	switch {
	case slices.Contains(absentSamplers, name):
		unsupported(line, name, "use Texel on a plain Image")
	case slices.Contains(absentFunctions, name):
		unsupported(line, name, "work with floats instead")
	}
}
