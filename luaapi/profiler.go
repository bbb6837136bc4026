package luaapi

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"time"

	"hotdeck/luaapi/internal/dialect"
	"hotdeck/luaapi/lib"
)

// Profiler measures where the time of a mod's Lua goes, in the view and in the rules, across reloads
// and restarts. Lua is slower while it runs. It belongs to the goroutine of its Game or Session.
type Profiler struct {
	of          *reloader
	view, rules *dialect.Profiler
	actions     map[string]ActionTiming
	running     bool
}

// Timings is what a Profiler has measured of one side. The lists are by Self, the greatest first.
type Timings struct {
	Time      time.Duration // the sum of Self
	Functions []Timing
	Lines     []Timing
}

// Timing is the time of a line, or of the function that is defined at it.
type Timing struct {
	File     string
	Line     int
	Function string
	// Self includes the host's functions that it called, such as love.graphics.draw. Total adds the Lua ones.
	Self, Total time.Duration
}

// ActionTiming is the time of the players' actions of one name, or of all the bots' with their thinking.
type ActionTiming struct {
	Name           string
	Count          int
	Total, Longest time.Duration
}

// botsTiming is the Name under which the bots' actions are timed.
const botsTiming = "(bots)"

// Profiler returns the one profiler of the session and its Game.
func (s *Session) Profiler() *Profiler { return s.reloader.ownProfiler() }

// Profiler returns the one profiler of the game and its Session, if it has one.
func (g *Game) Profiler() *Profiler { return g.ownProfiler() }

func (r *reloader) ownProfiler() *Profiler {
	if r.profiler == nil {
		r.profiler = &Profiler{of: r}
		r.profiler.Reset()
	}
	return r.profiler
}

// Start adds to what has been measured so far.
func (p *Profiler) Start() {
	p.running = true
	p.attach()
}

// Stop keeps what has been measured.
func (p *Profiler) Stop() {
	p.running = false
	p.attach()
}

// Running reports whether it is measuring.
func (p *Profiler) Running() bool { return p.running }

// Reset forgets what has been measured.
func (p *Profiler) Reset() {
	p.view, p.rules = dialect.NewProfiler(p.functionName), dialect.NewProfiler(p.functionName)
	p.actions = map[string]ActionTiming{}
	p.attach()
}

// View returns the timings of main.lua's side. A line that sends an action includes the time of the rules.
func (p *Profiler) View() Timings { return timingsOf(p.view) }

// Rules returns the timings of the rules and the bots.
func (p *Profiler) Rules() Timings { return timingsOf(p.rules) }

// Actions returns how long each kind of action has taken, the engine's share included, the greatest Total first.
func (p *Profiler) Actions() []ActionTiming {
	return slices.SortedFunc(maps.Values(p.actions), func(a, b ActionTiming) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Name, b.Name))
	})
}

// noteAction counts so many actions that began at that time. The profiler may be nil.
func (p *Profiler) noteAction(name string, count int, began time.Time) {
	if p != nil && p.running {
		took, sum := time.Since(began), p.actions[name]
		p.actions[name] = ActionTiming{name, sum.Count + count, sum.Total + took, max(sum.Longest, took/time.Duration(count))}
	}
}

// attach follows any change of a Lua state. The profiler may be nil.
func (p *Profiler) attach() {
	if p == nil {
		return
	}
	var view, rules *dialect.Profiler
	if p.running {
		view, rules = p.view, p.rules
	}
	if g := p.of.game; g != nil && g.view != nil {
		g.state.SetProfiler(view)
	}
	if s := p.of.session; s != nil {
		s.rules.loaded.State().SetProfiler(rules)
	}
}

var functionHeading = regexp.MustCompile(`\bfunction\s+([\w.:]+)|([\w.]+)["'\]]*\s*=\s*function\b`)

func (p *Profiler) functionName(file string, line int) string {
	if line == 0 {
		return "(main chunk)"
	}
	source, err := p.of.mod.set.Read(file)
	if err != nil {
		source, _ = lib.Files.ReadFile(file) // or it is no file at all
	}
	if lines := bytes.SplitN(source, []byte("\n"), line+1); line <= len(lines) {
		if found := functionHeading.FindSubmatch(lines[line-1]); found != nil {
			return string(found[1]) + string(found[2])
		}
	}
	return "(anonymous)"
}

func timingsOf(p *dialect.Profiler) Timings {
	timings := Timings{Functions: ranked(p.Functions), Lines: ranked(p.Lines)}
	for _, function := range timings.Functions {
		timings.Time += function.Self
	}
	return timings
}

func ranked(costs map[dialect.Place]*dialect.Cost) []Timing {
	timings := make([]Timing, 0, len(costs))
	for place, cost := range costs {
		timings = append(timings, Timing{place.File, place.Line, place.Function, cost.Self, cost.Total})
	}
	slices.SortFunc(timings, func(a, b Timing) int {
		return cmp.Or(cmp.Compare(b.Self, a.Self), cmp.Compare(b.Total, a.Total), cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return timings
}
