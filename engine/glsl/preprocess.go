package glsl

import (
	"slices"

	"hotdeck/engine/report"
)

// predefined is what LÖVE puts before a shader on a desktop, where GL_ES is not defined.
const predefined = `
#define __VERSION__ 330
#define number float
#define extern uniform
#define Image sampler2D
#define ArrayImage sampler2DArray
#define CubeImage samplerCube
#define VolumeImage sampler3D
#define DepthImage sampler2DShadow
#define LOVE_HIGHP_OR_MEDIUMP highp
#define love_PixelColor love_Canvases[0]
#define gl_FragColor love_Canvases[0]
`

var directives = []string{
	"define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma", "error", "extension", "line",
}

type preprocessor struct {
	macros   map[string]*macro
	branches []branch
	output   []token
	expanded int // tokens handled while expanding
}

// branch is an #if that has not met its #endif.
type branch struct {
	line                  int
	active, done, sawElse bool
}

// preprocess gives the tokens of one stage, PIXEL or VERTEX, ending in an endToken.
func preprocess(source, stage string) []token {
	p := &preprocessor{macros: map[string]*macro{}}
	p.run(scan(predefined + "#define " + stage + " " + stage))
	p.run(scan(source))
	end := token{line: 1}
	if n := len(p.output); n > 0 {
		end.line = p.output[n-1].line
	}
	return append(p.output, end)
}

func (p *preprocessor) run(tokens []token) {
	startsDirective := func(t token) bool { return t.first && t.text == "#" }
	for len(tokens) > 0 {
		n, directive := 1, startsDirective(tokens[0])
		for n < len(tokens) && !startsDirective(tokens[n]) && (!directive || !tokens[n].first) {
			n++
		}
		switch {
		case directive && n > 1:
			p.directive(tokens[1], tokens[2:n])
		case !directive && p.active():
			p.output = append(p.output, p.expand(tokens[:n], 0)...)
		}
		tokens = tokens[n:]
	}
	if len(p.branches) > 0 {
		fail(p.branches[len(p.branches)-1].line, "this #if has no #endif")
	}
}

func (p *preprocessor) active() bool {
	return len(p.branches) == 0 || p.branches[len(p.branches)-1].active
}

func (p *preprocessor) directive(name token, rest []token) {
	switch name.text {
	case "if", "ifdef", "ifndef":
		skipped := !p.active()
		holds := !skipped && p.holds(name, rest)
		p.branches = append(p.branches, branch{line: name.line, active: holds, done: holds || skipped})
	case "elif", "else", "endif":
		p.continueBranch(name, rest)
	default:
		if p.active() {
			p.command(name, rest)
		}
	}
}

func (p *preprocessor) continueBranch(name token, rest []token) {
	last := len(p.branches) - 1
	switch {
	case last < 0:
		fail(name.line, "#%s has no #if before it", name.text)
	case name.text == "endif":
		p.branches = p.branches[:last]
	case p.branches[last].sawElse:
		fail(name.line, "#%s comes after #else", name.text)
	default:
		b := &p.branches[last]
		b.sawElse = name.text == "else"
		b.active = !b.done && (b.sawElse || p.holds(name, rest))
		b.done = b.done || b.active
	}
}

func (p *preprocessor) command(name token, rest []token) {
	switch name.text {
	case "define":
		p.macros[macroName(name, rest)] = parseMacro(name.line, rest[1:])
	case "undef":
		delete(p.macros, macroName(name, rest))
	case "pragma":
		if len(rest) > 1 && rest[0].text == "language" && rest[1].text != "glsl1" && rest[1].text != "glsl3" {
			fail(name.line, "invalid shader language %s; use glsl1 or glsl3", rest[1])
		}
	case "error":
		fail(name.line, "#error %s", spell(rest))
	case "version":
		fail(name.line, "LÖVE chooses the #version; remove this line, or write #pragma language glsl3")
	case "extension", "line": // Errors keep to the lines of the file.
	default:
		fail(name.line, "unknown directive #%s%s", name.text, report.Hint(name.text, directives))
	}
}

func macroName(directive token, rest []token) string {
	if len(rest) == 0 || rest[0].kind != wordToken {
		fail(directive.line, "%s needs the name of a macro", directive)
	}
	return rest[0].text
}

func (p *preprocessor) holds(directive token, rest []token) bool {
	if directive.text == "ifdef" || directive.text == "ifndef" {
		return (p.macros[macroName(directive, rest)] != nil) == (directive.text == "ifdef")
	}
	var tokens []token
	for i := 0; i < len(rest); i++ {
		t := rest[i]
		if t.text == "defined" {
			operand := rest[i+1:]
			if i++; len(operand) > 2 && operand[0].text == "(" && operand[2].text == ")" {
				operand, i = operand[1:], i+2
			}
			defined := p.macros[macroName(t, operand)] != nil
			t.kind, t.text = numberToken, literal(intKind, truth(defined))
		}
		tokens = append(tokens, t)
	}
	reader := &parser{tokens: slices.Concat(p.expand(tokens, 0), []token{{line: directive.line}})}
	condition := reader.expression()
	if reader.peek().kind != endToken {
		reader.unexpected("the end of the line")
	}
	return evaluate(condition) != 0
}

// evaluate works out the condition of an #if, in which a name that is no macro is 0.
func evaluate(e *expr) float64 {
	switch {
	case e.form == nameForm:
		return 0
	case e.form == numberForm && parseNumber(e).t == intType:
		return parseNumber(e).known[0]
	case e.form == unaryForm:
		return foldUnary(e.text, evaluate(e.args[0]))
	case e.form != binaryForm:
		fail(e.line, "#if takes only whole numbers, macros and operators")
	}
	left := evaluate(e.args[0])
	if e.text == "&&" && left == 0 || e.text == "||" && left != 0 {
		return truth(left != 0)
	}
	return foldBinary(e.line, e.text, intKind, left, evaluate(e.args[1]))
}
