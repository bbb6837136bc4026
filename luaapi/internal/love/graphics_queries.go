package love

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
)

const (
	noDepth = "Hotdeck has no depth buffers (see love.graphics.getCanvasFormats)"
	only2D  = "Hotdeck has only 2D textures (see love.graphics.getTextureTypes)"

	colorFormat   = "rgba8"
	stencilFormat = "stencil8"

	plainFormats  = "r8 rg8 rgba8 r16 rg16 rgba16 r16f rg16f rgba16f r32f rg32f rgba32f rgba4 rgb5a1 rgb565 rgb10a2 rg11b10f "
	canvasFormats = plainFormats + "normal hdr srgba8 la8 stencil8 depth16 depth24 depth32f depth24stencil8 depth32fstencil8"
	imageFormats  = plainFormats + `DXT1 DXT3 DXT5 BC4 BC4s BC5 BC5s BC6h BC6hs BC7 PVR1rgb2 PVR1rgb4 PVR1rgba2 PVR1rgba4
		ETC1 ETC2rgb ETC2rgba ETC2rgba1 EACr EACrs EACrg EACrgs ASTC4x4 ASTC5x4 ASTC5x5 ASTC6x5 ASTC6x6 ASTC8x5 ASTC8x6
		ASTC8x8 ASTC10x5 ASTC10x6 ASTC10x8 ASTC10x10 ASTC12x10 ASTC12x12`
	textureTypes = "2d array cube volume"
)

func (h *Host) queryFunctions() functions {
	return functions{
		"getStats":         h.graphicsGetStats,
		"getCanvasFormats": graphicsGetCanvasFormats,
		"getImageFormats":  answering(support(imageFormats, colorFormat)),
		"getTextureTypes":  answering(support(textureTypes, "2d")),
		"getSupported": answering(fields{
			"clampzero": lua.LTrue, "lighten": lua.LTrue, "fullnpot": lua.LTrue, "pixelshaderhighp": lua.LTrue,
			"shaderderivatives": lua.LTrue, "glsl3": lua.LFalse, "instancing": lua.LFalse, "multicanvasformats": lua.LFalse,
		}),
		"getSystemLimits": answering(fields{
			"texturesize": lua.LNumber(gfx.MaxTextureSize), "pointsize": lua.LNumber(gfx.MaxTextureSize),
			"multicanvas": lua.LNumber(1), "canvasmsaa": lua.LNumber(1), "anisotropy": lua.LNumber(1),
			"texturelayers": lua.LNumber(0), "cubetexturesize": lua.LNumber(0), "volumetexturesize": lua.LNumber(0),
		}),
		"isGammaCorrect": constant(lua.LFalse),
		"getRendererInfo": func(L *lua.LState) int {
			const unknown = lua.LString("unknown") // the device tells nothing of its driver
			return pushString(L, h.gfx.Renderer()) + push(L, unknown, unknown, unknown)
		},
	}
}

// support says of each name whether it is among the supported.
func support(names string, supported ...string) fields {
	answers := fields{}
	for name := range strings.FieldsSeq(names) {
		answers[name] = lua.LBool(slices.Contains(supported, name))
	}
	return answers
}

func answering(answers fields) lua.LGFunction {
	return func(L *lua.LState) int { return pushAnswers(L, 1, answers) }
}

// pushAnswers fills in the table at argument n, or else a new one.
func pushAnswers(L *lua.LState, n int, answers fields) int {
	table, given := L.Get(n).(*lua.LTable)
	if !given {
		return push(L, record(L, answers))
	}
	for _, name := range slices.Sorted(maps.Keys(answers)) {
		table.RawSetString(name, answers[name])
	}
	return push(L, table)
}

// graphicsGetCanvasFormats implements getCanvasFormats(table) and getCanvasFormats(readable, table).
func graphicsGetCanvasFormats(L *lua.LState) int {
	supported, n := []string{"normal", colorFormat}, 1
	if L.Get(1).Type() == lua.LTBool {
		n = 2
	}
	if L.Get(1) != lua.LTrue {
		supported = append(supported, stencilFormat)
	}
	return pushAnswers(L, n, support(canvasFormats, supported...))
}

func (h *Host) graphicsGetStats(L *lua.LState) int {
	var images, canvases, fonts, bytes lua.LNumber
	for t := range h.gfx.Textures() {
		switch t.Kind {
		case gfx.Internal:
			continue
		case gfx.ImageKind:
			images++
		case gfx.CanvasKind, gfx.StencilKind:
			canvases++
		}
		bytes += lua.LNumber(t.Bytes())
	}
	for range h.gfx.Fonts() {
		fonts++
	}
	frame := h.gfx.Stats()
	return pushAnswers(L, 1, fields{
		"drawcalls": lua.LNumber(frame.Draws), "drawcallsbatched": lua.LNumber(frame.Batched),
		"canvasswitches": lua.LNumber(frame.CanvasSwitches), "shaderswitches": lua.LNumber(frame.ShaderSwitches),
		"images": images, "canvases": canvases, "fonts": fonts, "texturememory": bytes,
	})
}
