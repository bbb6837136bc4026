package glsl

import (
	"regexp"
	"slices"
)

var (
	vertexEntry = regexp.MustCompile(`vec4\s+position\s*\(`)
	pixelEntry  = regexp.MustCompile(`(vec4|void)\s+effect\s*\(`)
)

// Stages reports which of a shader's two halves source holds. Like LÖVE, it goes by the look of the text.
func Stages(source string) (vertex, pixel bool) {
	return vertexEntry.MatchString(source), pixelEntry.MatchString(source)
}

// checkVertex accepts a position function that does what LÖVE's own does.
func checkVertex(source string) {
	for _, s := range parse(preprocess(source, "VERTEX")) {
		if f, ok := s.(*functionSyntax); ok && f.name == "position" && f.body != nil && !isIdentity(f) {
			unsupported(f.line, "a vertex shader that does more than return transform_projection * vertex_position",
				"move vertices with love.graphics's transforms or a Mesh, and work out varyings in effect")
		}
	}
}

func isIdentity(f *functionSyntax) bool {
	if len(f.params) != 2 || len(f.body.statements) != 1 {
		return false
	}
	s, ok := f.body.statements[0].(*jump)
	if !ok || s.result == nil {
		return false
	}
	names := factors(s.result)
	matrices, vertex := names[:len(names)-1], names[len(names)-1]
	return (vertex == f.params[1].names[0].name || vertex == "VertexPosition") &&
		slices.ContainsFunc([][]string{
			{f.params[0].names[0].name}, {"TransformProjectionMatrix"}, {"ClipSpaceFromLocal"},
			{"ProjectionMatrix", "TransformMatrix"}, {"ClipSpaceFromView", "ViewSpaceFromLocal"},
		}, func(standard []string) bool { return slices.Equal(standard, matrices) })
}

// factors lists the names in a product, with "?" for anything else.
func factors(e *expr) []string {
	switch {
	case e.form == nameForm:
		return []string{e.text}
	case e.form == binaryForm && e.text == "*":
		return append(factors(e.args[0]), factors(e.args[1])...)
	}
	return []string{"?"}
}
