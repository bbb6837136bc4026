package glsl

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// narrow gives what a scalar of a kind holds when it is made from x.
func narrow(k kind, x float64) float64 {
	switch {
	case k == floatKind:
		return float64(float32(x))
	case k == boolKind:
		return truth(x != 0)
	case math.IsNaN(x):
		return 0
	}
	return math.Trunc(min(max(x, math.MinInt32), math.MaxInt32))
}

// constant makes a scalar, vector or matrix whose components are known.
func constant(t typ, components ...float64) value {
	v := value{t: t, known: make([]float64, len(components))}
	codes := make([]string, len(components))
	for i, x := range components {
		v.known[i] = narrow(t.kind, x)
		codes[i] = literal(t.kind, v.known[i])
	}
	if v.code = codes[0]; !t.isScalar() {
		v.code = apply(t.kage(), codes...)
	}
	return v
}

func integer(n int) value { return constant(intType, float64(n)) }

// literal spells a number. Kage writes whole floats by way of an int64 and refuses to divide a constant
// by zero, so a call of abs hides the largest numbers from it.
func literal(k kind, x float64) string {
	const huge = 1 << 62
	switch {
	case x < 0:
		return "(-" + literal(k, -x) + ")"
	case k != floatKind:
		return strconv.FormatInt(int64(x), 10)
	case math.IsNaN(x):
		return "(abs(0.0) / 0.0)"
	case math.IsInf(x, 0):
		return "(abs(1.0) / 0.0)"
	case x > huge:
		return "(abs(" + literal(k, x/huge) + ") * " + literal(k, huge) + ")"
	}
	text := strconv.FormatFloat(math.Abs(x), 'g', -1, 32)
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func parseNumber(e *expr) value {
	text := strings.ToLower(e.text)
	hex := strings.HasPrefix(text, "0x")
	switch {
	case text == "true" || text == "false":
		return constant(boolType, truth(text == "true"))
	case strings.HasSuffix(text, "u"):
		unsupported(e.line, "the unsigned number "+e.text, "use an int")
	case strings.Contains(text, "_"):
	case !hex && strings.ContainsAny(text, ".ef"):
		x, err := strconv.ParseFloat(strings.TrimSuffix(text, "f"), 64)
		if err == nil || errors.Is(err, strconv.ErrRange) {
			return constant(floatType, x)
		}
	case hex || !strings.ContainsAny(text, "bo"):
		n, err := strconv.ParseUint(text, 0, 32)
		if err == nil {
			return constant(intType, float64(int32(n)))
		}
		if errors.Is(err, strconv.ErrRange) {
			fail(e.line, "%s is too large for an int; write %[1]s.0", e.text)
		}
	}
	fail(e.line, "%q is not a number", e.text)
	return value{}
}

func foldUnary(operator string, x float64) float64 {
	switch operator {
	case "-":
		return -x
	case "!":
		return truth(x == 0)
	case "~":
		return -x - 1
	}
	return x
}

// foldBinary applies an operator to two scalars of a kind.
func foldBinary(line int, operator string, k kind, a, b float64) float64 {
	switch operator {
	case "<":
		return truth(a < b)
	case ">":
		return truth(a > b)
	case "<=":
		return truth(a <= b)
	case ">=":
		return truth(a >= b)
	case "==":
		return truth(a == b)
	case "!=", "^^":
		return truth(a != b)
	case "&&":
		return truth(a != 0 && b != 0)
	case "||":
		return truth(a != 0 || b != 0)
	}
	if k == floatKind {
		return calculate(operator, a, b)
	}
	return float64(foldInts(line, operator, int32(int64(a)), int32(int64(b))))
}

func foldInts(line int, operator string, a, b int32) int32 {
	if b == 0 && (operator == "/" || operator == "%") {
		fail(line, "an int is divided by zero")
	}
	switch operator {
	case "%":
		return a % b
	case "&":
		return a & b
	case "|":
		return a | b
	case "^":
		return a ^ b
	case "<<":
		return a << (b & 31)
	case ">>":
		return a >> (b & 31)
	}
	return calculate(operator, a, b)
}

func calculate[N int32 | float64](operator string, a, b N) N {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	}
	return a / b
}

func allKnown(values ...value) bool {
	for _, v := range values {
		if v.known == nil {
			return false
		}
	}
	return true
}

// at is a known component. A scalar stands for every component of a vector.
func (v value) at(i int) float64 { return v.known[i%len(v.known)] }

// tabulate makes a constant of each component's value.
func tabulate(t typ, component func(i int) float64) value {
	components := make([]float64, t.size())
	for i := range components {
		components[i] = component(i)
	}
	return constant(t, components...)
}
