package love

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/gfx"
	"hotdeck/engine/glsl"
	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/dialect"
)

type shading struct {
	values []float64 // scratch space, so that sending does not allocate
}

// compiledBytes is a rough figure for what the device keeps for each byte of Kage.
const compiledBytes = 64

func (h *Host) shaderFunctions() functions {
	return functions{
		"newShader": h.graphicsNewShader, "validateShader": h.graphicsValidateShader,
		"setShader": h.graphicsSetShader, "getShader": h.graphicsGetShader,
	}
}

func (h *Host) graphicsNewShader(L *lua.LState) int {
	s, err := h.compileShader(h.checkShaderStages(L, 1))
	must(L, err)
	return push(L, h.rewrap(&s.Handle, shader{s}))
}

// graphicsValidateShader says whether a shader runs here, whichever of OpenGL and OpenGL ES it is asked about.
func (h *Host) graphicsValidateShader(L *lua.LState) int {
	L.CheckBool(1)
	if _, err := h.compileShader(h.checkShaderStages(L, 2)); err != nil {
		return push(L, lua.LFalse, lua.LString(err.Error()))
	}
	return pushBool(L, true)
}

func (h *Host) graphicsSetShader(L *lua.LState) int {
	if absent(L, 1) {
		h.gfx.Shader = nil
	} else {
		h.gfx.Shader = checkShader(L)
	}
	return 0
}

func (h *Host) graphicsGetShader(L *lua.LState) int {
	s := h.gfx.Shader
	if s == nil {
		return push(L, lua.LNil)
	}
	return push(L, h.rewrap(&s.Handle, shader{s}))
}

// shaderCode is GLSL, and what an error calls it.
type shaderCode struct{ name, text string }

// checkShaderStages reads one or two arguments, which may come in either order. The pixel shader is put last.
func (h *Host) checkShaderStages(L *lua.LState, n int) []shaderCode {
	if absent(L, n) && isFile(L, n+1) {
		n++
	}
	first := h.checkShaderCode(L, n)
	vertex, pixel := glsl.Stages(first.text)
	if !isFile(L, n+1) {
		if !vertex && !pixel {
			_, err := h.compileShader([]shaderCode{first})
			must(L, err) // LÖVE raises this even from validateShader.
		}
		return []shaderCode{first}
	}
	second := h.checkShaderCode(L, n+1)
	secondVertex, secondPixel := glsl.Stages(second.text)
	switch {
	case !vertex && !secondVertex:
		L.RaiseError("Could not parse vertex shader code (missing 'position' function?)")
	case !pixel && !secondPixel:
		L.RaiseError("Could not parse pixel shader code (missing 'effect' function?)")
	case !secondPixel:
		first, second = second, first
	}
	if vertex, _ = glsl.Stages(first.text); !vertex {
		return []shaderCode{second}
	}
	return []shaderCode{first, second}
}

func (h *Host) checkShaderCode(L *lua.LState, n int) shaderCode {
	if data, _ := toObject[blob](L, L.Get(n)); data.kind == "FileData" {
		return shaderCode{data.name, data.content}
	}
	var name string
	if file, ok := toObject[*gameFile](L, L.Get(n)); ok {
		name = file.name
	} else if name = checkString(L, n); !h.namesFile(name) {
		return shaderCode{"shader code", name}
	}
	return decodeFile(L, h, name, func(content []byte) (shaderCode, error) { return shaderCode{name, string(content)}, nil })
}

// namesFile tells a file's name, even a mistyped one, from code.
func (h *Host) namesFile(text string) bool {
	if text == "" || strings.ContainsAny(text, "\n;") {
		return false
	}
	_, exists := h.stat(text)
	return exists || strings.Contains(text, ".") && !strings.Contains(text, "{")
}

func (h *Host) compileShader(stages []shaderCode) (s *gfx.Shader, err error) {
	var program *glsl.Program
	for i, code := range stages {
		if program, err = glsl.Translate(code.text); err == nil && i == len(stages)-1 {
			h.state.Allocate(compiledBytes * len(program.Kage))
			s, err = h.gfx.NewShader(program)
		}
		if err != nil {
			return nil, fmt.Errorf("Could not compile %s: %w", report.Printable(code.name), err) //nolint:staticcheck // worded as LÖVE's are
		}
	}
	dialect.Hold(h.state, s, compiledBytes*len(program.Kage))
	return s, nil
}

type shader struct{ *gfx.Shader }

func checkShader(L *lua.LState) *gfx.Shader { return checkObject[shader](L, 1, "Shader").Shader }

func (shader) types() []string { return []string{"Shader"} }

func (shader) methods(h *Host) functions {
	return functions{
		"send": h.shaderSend, "sendColor": h.shaderSendColor,
		"hasUniform": func(L *lua.LState) int {
			program, name := checkShader(L).Program, checkString(L, 2)
			_, found := program.Slots[name]
			return pushBool(L, found || program.ImageSlots[name] != nil)
		},
		// The translator either refuses a shader or has nothing to say.
		"getWarnings": func(L *lua.LState) int { checkShader(L); return pushString(L, "") },
	}
}
