package pattern

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

var errSpent = errors.New("the budget is spent")

type budget struct{ spent, most int }

func (b *budget) Spend(steps int) {
	if b.spent += steps; b.spent > b.most {
		panic(errSpent)
	}
}

// describe lists every match with its captures, as gmatch would find them.
func describe(p *Pattern, subject string, b *budget) (text string, finished bool) {
	defer func() {
		if thrown := recover(); thrown != nil && thrown != any(errSpent) {
			panic(thrown)
		}
	}()
	var m Matcher
	var out strings.Builder
	m.Reset(p, subject, b)
	for from := 0; ; from = max(m.End, m.Start+1) {
		if found, err := m.Find(from); err != nil {
			return out.String() + err.Error(), true
		} else if !found {
			return out.String(), true
		}
		fmt.Fprintf(&out, "%d-%d", m.Start, m.End)
		for i := range p.Captures() {
			text, place, err := m.Capture(i)
			fmt.Fprintf(&out, " %q %d %v", text, place, err)
		}
		out.WriteString(";")
	}
}

func TestWorkIsLinearWhereLuasIsQuadratic(t *testing.T) {
	const size = 100_000
	for source, subject := range map[string]string{
		"(.-)\n":          strings.Repeat("x", size),
		"%s+$":            strings.Repeat(" ", size) + "x",
		"^%s*(.-)%s*$":    "x" + strings.Repeat(" ", size) + "x",
		"(%w+)=(%w+)":     strings.Repeat("x", size),
		"a*a*a*a*a*a*b":   strings.Repeat("a", size),
		".-x.-x.-x.-y":    strings.Repeat("x", size),
		"[^/]*$":          strings.Repeat("x", size) + "/",
		"%f[%w]%w+%f[%W]": strings.Repeat("word ", size/5),
	} {
		if _, finished := describe(Compile(source), subject, &budget{most: 30 * size}); !finished {
			t.Errorf("%q takes more than 30 steps a byte", source)
		}
	}
}

func TestEndlessWorkReachesTheBudget(t *testing.T) {
	for source, subject := range map[string]string{
		strings.Repeat("a?", 50) + strings.Repeat("a", 50) + "b": strings.Repeat("a", 50),
		"(a*)(a*)(a*)(a*)(a*)(a*)%1b":                            strings.Repeat("a", 500),
		"%b()":                                                   strings.Repeat("(", 1e6),
	} {
		if _, finished := describe(Compile(source), subject, &budget{most: 1e6}); finished {
			t.Errorf("%q did not report its work", source)
		}
	}
}

func TestHugePatternsAreRefused(t *testing.T) {
	for _, source := range []string{strings.Repeat("a", maxLength+1), strings.Repeat(".", 2*maxItems), strings.Repeat("a*", maxDepth+1)} {
		if got, _ := describe(Compile(source), strings.Repeat("a", 3*maxItems), &budget{most: 1e6}); got != errComplex.Error() {
			t.Errorf("%.10q...: got %.50q", source, got)
		}
	}
}

// FuzzMatch checks that no input panics, and that the matcher's short cuts change no result.
func FuzzMatch(f *testing.F) {
	f.Add("^%s*(.-)%s*$", "  two words ")
	f.Add("(a*(.)%w(%s*))b-c?$", "aaab  bbc aab c")
	f.Add("%f[%w]()%b()[^]%d-]+", "f(a(b))x-1]")
	f.Add("([\"'])(.-)%1", `say "hi" 'there'`)
	f.Add("a-[a-", "aaa")
	f.Fuzz(func(t *testing.T, source, subject string) {
		quick := Compile(source)
		plain := *quick
		plain.lead, plain.refers = nil, true
		got, finished := describe(quick, subject, &budget{most: 1e5})
		want, plainFinished := describe(&plain, subject, &budget{most: 1e5})
		if finished && plainFinished && got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	})
}
