package glsl

import (
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/report"
)

// These limits keep a shader from hanging the translator, the driver's compiler or the GPU.
const (
	maxSource     = 256 << 10
	maxName       = 128
	maxTokens     = 500_000 // that macros handle
	maxMacroDepth = 64
	maxNesting    = 200
	maxHeight     = 500 // of an expression's tree
	maxCallDepth  = 64
	maxOverloads  = 64
	maxFields     = 128  // in a struct, with those of the structs inside it
	maxScalars    = 4096 // in one variable, and in all uniforms together
	maxChanging   = 512  // scalars in a variable that is assigned to
	maxLoopDepth  = 8
	maxOperations = 20_000
	maxWork       = 1 << 20 // operations for each pixel
)

// A driver takes far longer to compile these than other operations, so each counts as this many toward maxOperations.
const (
	sampleSize   = 64
	seriesSize   = 12 // for each component of sin, exp and the like
	loopSize     = 64
	changingSize = 8 // for each scalar of an array that is assigned to
)

// effectForms spells the two functions that a pixel shader may start at.
const effectForms = "vec4 effect(vec4 color, Image tex, vec2 texture_coords, vec2 screen_coords), or void effect()"

const standardEffect = "vec4 effect(vec4 color, Image tex, vec2 uv, vec2 xy) { return Texel(tex, uv) * color; }"

// Translate turns a shader into Kage. The source holds a pixel shader, a vertex shader that does what
// the standard one does, or both. Its errors are *Error. The same source usually gives the same Program,
// so no caller may change one.
func Translate(source string) (*Program, error) { return recent.get(source, translateSource) }

func translateSource(source string) (p *Program, err error) {
	problem := attempt(func() {
		if len(source) > maxSource {
			fail(0, "the shader is larger than %d KiB", maxSource>>10)
		}
		if strings.HasPrefix(source, "\xff\xfe") || strings.HasPrefix(source, "\xfe\xff") {
			fail(0, "the shader is saved as UTF-16; save it as UTF-8")
		}
		vertex, pixel := Stages(source)
		if vertex {
			if checkVertex(source); !pixel {
				source = standardEffect
			}
		}
		p = translate(parse(preprocess(source, "PIXEL")))
	})
	if problem != nil {
		problem.Text = quoteLine(source, problem.Line)
		return nil, problem.Error
	}
	return p, nil
}

func quoteLine(source string, line int) string {
	const longest = 120
	lines := strings.Split(normalize(source), "\n")
	if line < 1 || line > len(lines) {
		return ""
	}
	text := []rune(strings.Join(strings.Fields(lines[line-1]), " "))
	if len(text) > longest {
		text = append(text[:longest], '…')
	}
	return report.Printable(string(text))
}

// refusal is the panic that unwinds the translator from the first error, as in go/parser.
type refusal struct {
	*Error
	validGLSL bool
}

func fail(line int, format string, args ...any) {
	panic(&refusal{Error: &Error{Line: line, Message: report.Printable(fmt.Sprintf(format, args...))}})
}

// unsupported refuses something that LÖVE would run.
func unsupported(line int, what, advice string) {
	panic(&refusal{Error: &Error{Line: line, Message: what + " is not supported; " + advice}, validGLSL: true})
}

func attempt(work func()) (problem *refusal) {
	defer func() {
		if r := recover(); r != nil {
			var ok bool
			if problem, ok = r.(*refusal); !ok {
				panic(r)
			}
		}
	}()
	work()
	return nil
}

func translate(statements []statement) *Program {
	c := &compiler{globals: (*scope)(nil).inner(), functions: map[string][]*function{}}
	c.frame = newFrame(c.globals)
	c.declareBuiltIns()
	for _, s := range statements {
		c.statement(s)
	}
	color := c.callEffect()

	p := &Program{}
	p.Kage = indent(slices.Concat(
		c.describeUniforms(p),
		[]string{"func h_int(b bool) int {", "if b { return 1 }", "return 0", "}"},
		c.kage,
		[]string{"func effect(color vec4, texCoord vec2, screenCoord vec2) (vec4, bool) {"},
		c.lines,
		[]string{"return " + color.code + ", " + c.discarded.code + " == 0", "}"},
	))
	c.checkUncalled()
	return p
}

// declareBuiltIns starts Kage's effect, whose variables are the shader's globals.
func (c *compiler) declareBuiltIns() {
	for _, input := range []struct {
		name string
		value
	}{
		{"VaryingColor", value{t: vec4Type, code: "color"}},
		{"VaryingTexCoord", value{t: vec4Type, code: "vec4(texCoord, 0.0, 1.0)"}},
		{"love_PixelCoord", value{t: vec2Type, code: "screenCoord"}},
		{"love_ScreenSize", value{t: vec4Type, code: "ScreenSize"}},
		{"gl_FragCoord", value{t: vec4Type, code: "vec4(screenCoord.x, (screenCoord.y-ScreenSize.w)*ScreenSize.z, 0.5, 1.0)"}},
	} {
		c.bind(0, input.name, c.newVariable(input.name, input.t, input.value, "an input"))
	}
	canvases := vec4Type
	canvases.length = 1
	c.bind(0, "love_Canvases", c.newVariable("love_Canvases", canvases, value{}, ""))
	c.images = []*variable{c.bind(0, "MainTex", &variable{value: value{t: imageType}, readOnly: "a uniform"})}
	c.discarded = c.newVariable("discarded", boolType, value{}, "")
	c.fuel = c.newVariable("fuel", intType, integer(maxFuel), "")
}

// callEffect emits the call of the shader's effect, and gives the pixel's colour.
func (c *compiler) callEffect() value {
	input := func(name string) value { return c.globals.find(name).value }
	overloads := c.functions["effect"]
	for _, f := range overloads {
		switch {
		case f.returns == voidType && f.types == nil:
			c.invoke(f.line, f, nil, nil)
			return input("love_Canvases").item(integer(0))
		case f.returns == vec4Type && slices.Equal(f.types, []typ{vec4Type, imageType, vec2Type, vec2Type}):
			args := []value{
				input("VaryingColor"), input("MainTex"), input("VaryingTexCoord").swizzle(0, 1), input("love_PixelCoord"),
			}
			return c.invoke(f.line, f, args, args)
		}
	}
	if overloads != nil {
		fail(overloads[0].line, "effect must be %s", effectForms)
	}
	fail(0, "the shader has no effect function; define %s", effectForms)
	return value{}
}

// checkUncalled finds the mistakes in functions that nothing calls. They may use what Kage lacks.
func (c *compiler) checkUncalled() {
	for _, f := range c.defined {
		if len(f.instances) > 0 {
			continue
		}
		args := make([]value, len(f.types))
		for i, t := range f.types {
			args[i] = value{t: t, root: c.images[0]}
		}
		if problem := attempt(func() { c.instantiate(f.line, f, args) }); problem != nil && !problem.validGLSL {
			panic(problem)
		}
	}
}

func indent(lines []string) string {
	var out strings.Builder
	depth := 0
	for _, line := range lines {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		out.WriteString(strings.Repeat("\t", depth) + line + "\n")
		if strings.HasSuffix(line, "{") {
			depth++
		}
	}
	return out.String()
}
