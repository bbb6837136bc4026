package glsl

// Translate turns a shader's source into Kage. Its errors are *Error.
func Translate(source string) (*Program, error) {
	return nil, &Error{Message: "shaders cannot be translated yet"}
}
