package dialect_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"hotdeck/internal/testenv"
)

// A generator writes random statements that cannot fail or loop for ever.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) variable() string {
	return g.pick("a", "b", "c", "p", "q", "up", "global", "t.x", "t.y", "t[1]")
}

// fill replaces each E in a form with an expression, V with a variable and S with a statement.
func (g generator) fill(form string, depth int) string {
	var text strings.Builder
	for _, c := range form {
		switch c {
		case 'E':
			text.WriteString(g.expression(depth - 1))
		case 'S':
			text.WriteString(g.statement(depth - 1))
		case 'V':
			text.WriteString(g.variable())
		default:
			text.WriteRune(c)
		}
	}
	return text.String()
}

func (g generator) expression(depth int) string {
	if depth <= 0 {
		return g.fill(g.pick("V", "V", "V", "V", "V", "nil", "false", "true", "1", "'s'", "...", "(...)"), 0)
	}
	return g.fill(g.pick("V", "E and E", "E or E", "(E and E)", "(E or E)", "E and E or E", "not E", "(E == E)",
		"(E ~= E)", "same(E)", "same(E, E)", "(same(E, E))", "same()", "({ E, E })[2]", "({ k = E }).k",
		"(tostring((E)) .. ((E) and 1.5 or 'n'))", "(#{ (E) and 1 or 2 } + 1)"), depth)
}

func (g generator) statement(depth int) string {
	if depth <= 0 {
		return g.assignment()
	}
	return g.fill(g.pick("S", "S S", "if E then S else S end", "do local a, b = E, E; S V = a end",
		"for _ = 1, 2 do S if E then break end S end",
		"for _ in ipairs(two) do if E then goto next end S ::next:: end",
		"while true do local c = E; keep = function() return c end if two then break end end S",
		"repeat local b = E; keep = function() return b end; S until two"), depth)
}

// assignment has distinct targets, as Lua does not say in which order they are stored.
func (g generator) assignment() string {
	var targets, values []string
	for seen, n := map[string]bool{}, 1+g.IntN(3); len(targets) < n; {
		if v := g.variable(); !seen[v] {
			seen[v], targets = true, append(targets, v)
		}
	}
	for range max(1, len(targets)+g.IntN(3)-1) {
		values = append(values, g.expression(g.IntN(4)))
	}
	return strings.Join(targets, ", ") + " = " + strings.Join(values, ", ") + ";"
}

const trial = `do local up = "u"; global = nil; (function(p, q, ...) ` +
	`local a, b, c, t, keep = 1, false, nil, { x = 2, 3 }, same; %s ` +
	`print(a, b, c, p, q, up, global, t.x, t.y, t[1], keep()) end)("p", nil, "v", "w") end`

func TestRandomStatementsMatchLuaJIT(t *testing.T) {
	luajit := testenv.Need(t, "luajit")
	g := generator{rand.New(rand.NewPCG(1, 2))}
	trials := make([]string, 3000)
	for i := range trials {
		trials[i] = fmt.Sprintf(trial, g.statement(i%4))
	}
	program := "local two = { 1, 2 } local function same(...) return ... end\n" + strings.Join(trials, "\n")

	command := exec.Command(luajit, "-joff", "-")
	command.Stdin = strings.NewReader(program)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("luajit: %v\n%s", err, output[max(0, len(output)-300):])
	}
	h := newHost(t)
	if err := h.run(program); err != nil {
		t.Fatal(err)
	}
	want, got := strings.Split(string(output), "\n"), strings.Split(h.out.String(), "\n")
	for i := range trials {
		if got[i] != want[i] {
			t.Fatalf("%s\n got %s\nwant %s", trials[i], got[i], want[i])
		}
	}
}
