package glsl

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

// checkAnySource holds for all text: it is refused at one of its own lines, or it becomes Kage.
func checkAnySource(t *testing.T, source string) (accepted bool) {
	p, err := translateSource(source)
	if err == nil {
		checkKage(t, source, p)
	} else if e, ok := errors.AsType[*Error](err); !ok || e.Line > 1+strings.Count(normalize(source), "\n") {
		t.Errorf("%s\n%v", source, err)
	}
	return err == nil
}

func FuzzTranslate(f *testing.F) {
	for _, source := range games(f) {
		f.Add(source)
	}
	for _, code := range features {
		f.Add(inEffect(code))
	}
	for code := range mistakes {
		f.Add(inEffect(strings.Replace(code, "@", "", 1)))
	}
	f.Fuzz(func(t *testing.T, source string) { checkAnySource(t, source) })
}

// Changing bytes seldom gets past the parser. This grammar always does, and leaves the types to chance.
var grammar = map[byte][]string{
	'S': {
		"$V = $E;", "$V $O= $E;", "$E;", "$T n = $E;", "const $T n = $E;", "c = vec4($E);", "c.x = float($E);", "$V++;",
		"if ($E $C $E) $S else $S", "for (int k = 0; k < $E; k++) $S", "while (bool($E)) { $S break; }", "{ $S $S }",
		"switch (int($E)) { case 1: $S default: $S }", "do { $S continue; } while (++i < 3);", "return vec4($E);", "discard;",
	},
	'E': {
		"$V", "$V", "$V", "$L", "$L", "$L", "($E $O $E)", "($E $O $E)", "($E $C $E)", "(- $E)", "(~$E)", "(!$E)", "(b ? $E : $E)",
		"$T($E)", "$T($E)", "$T($E, $E)", "$1($E)", "$2($E, $E)", "$3($E, $E, $E)", "($E).x", "($E).yx", "($E)[i]", "($E)[1]", "($V = $E)",
	},
	'V': strings.Fields("c uv f f i i b iv bv m a s a[i] s.v s.a m[i] c.zw iv.y uv[i] m[1][i] ss[i] ss[i].a[i] g"),
	'L': strings.Fields("0 1 2 -1 40 2147483647 0. 1. .5 -2. 1e20 1e-40 true false vec2(0,1) ivec2(0,3) mat2(2) u K tex layers layers[1]"),
	'T': strings.Fields("float int bool vec2 vec4 ivec2 bvec2 mat2 float[2] S"),
	'O': strings.Fields("+ - * * / / % << >> & | ^"),
	'C': strings.Fields("< >= == != && || ^^"),
	'1': strings.Fields("abs sign floor sqrt log length normalize dFdy degrees round any inverse transpose bump"),
	'2': strings.Fields("min max pow mod step atan dot distance reflect equal lessThan modf Texel textureSize"),
	'3': strings.Fields("mix clamp smoothstep refract faceforward"),
}

const declarations = `struct S { vec2 v; float a[2]; }; uniform float u; const float K[2] = float[2](0, 1); float g;
uniform Image layers[2];
float bump(inout float x) { return g += x++; }
§ float f, a[2]; int i; bool b; ivec2 iv; bvec2 bv; mat2 m; S s, ss[2];
`

func derive(random *rand.Rand, pattern string, depth int) string {
	before, after, found := strings.Cut(pattern, "$")
	if !found {
		return pattern
	}
	choices := grammar[after[0]]
	if depth == 0 && (after[0] == 'S' || after[0] == 'E') {
		choices = choices[:6]
	}
	return before + derive(random, choices[random.IntN(len(choices))], max(depth-1, 0)) + derive(random, after[1:], depth)
}

func checkDerived(t *testing.T, seed uint64, count int) (accepted int) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range count {
		if checkAnySource(t, inEffect(declarations+derive(random, "$S", 2+random.IntN(2)))) {
			accepted++
		}
	}
	return accepted
}

func TestRandomStatementsAreRefusedOrKage(t *testing.T) {
	if accepted := checkDerived(t, 1, 3000); accepted < 300 {
		t.Errorf("only %d were accepted, which tests little", accepted)
	}
}

func FuzzStatements(f *testing.F) {
	f.Add(uint64(0))
	f.Fuzz(func(t *testing.T, seed uint64) { checkDerived(t, seed, 50) })
}
