// Package glsl translates LÖVE's pixel shaders, which are GLSL, to Ebitengine's Kage.
package glsl

import "fmt"

// MaxImages is how many Image uniforms a shader may use beside the texture being drawn.
const MaxImages = 3

// Program is a translated shader.
type Program struct {
	// Kage is top-level declarations, without a package clause or Fragment. It defines
	//
	//	func effect(color vec4, texCoord vec2, screenCoord vec2) (vec4, bool)
	//
	// whose false means discard. It may use the uniform ScreenSize vec4, and the functions
	// sample0(uv vec2) vec4, for the texture being drawn, to sample3, for Images[2], and it takes the
	// sizes of those four from imageSrc0Size to imageSrc3Size. Its other top-level names start with a letter and an underscore.
	Kage string
	// Uniforms are those that the shader uses, in the order of their declarations.
	Uniforms []Uniform
	// Images names the Image uniforms that the shader uses, such as "mask" or "layers[1]".
	Images []string
	// ImageSlots finds, by the name that Shader:send takes, each element's place in Images, or -1 if it is never read.
	ImageSlots map[string][]int
	// Slots finds, by the name that Shader:send takes, where values go among Uniforms.
	Slots map[string]Slot
}

// Slot is Count elements of Program.Uniforms[Uniform], from First on. It is the whole uniform except
// in an array of structs, where lights[0].color and lights[1].color are parts of one.
type Slot struct{ Uniform, First, Count int }

// Kind is what a uniform's components are.
type Kind uint8

// Float uniforms travel as []float32. Int and Bool ones travel as []int32, with 1 for true.
const (
	Float Kind = iota
	Int
	Bool
)

// Uniform is a number, vector or matrix that the game sends, or an array of them.
type Uniform struct {
	// Name is that of its first slot, such as "time" or "lights[0].position".
	Name string
	// KageName is the variable of Program.Kage that takes the values.
	KageName string
	Kind     Kind
	// Columns is 1 unless this is a matrix, whose values go column by column. Rows is the length
	// of a vector or of a column.
	Columns, Rows int
	// Count is the length of an array, and otherwise 1.
	Count int
	// Default is the Len values that the uniform starts with, or nil for zeros.
	Default []float64
}

// Len is how many values the uniform holds.
func (u Uniform) Len() int { return u.Columns * u.Rows * u.Count }

// Error is why a shader cannot be translated. Line counts from 1, and is 0 for the whole shader.
type Error struct {
	Line    int
	Message string
	// Text is what the line says, since the lines of a shader inside a Lua file are hard to count.
	Text string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s\n\t%s", e.Line, e.Message, e.Text)
}
