package dialect

import (
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"
)

const (
	// samplePeriod is how much time passes between two walks of the stack.
	samplePeriod = 20 * time.Microsecond
	// maxSampledFrames keeps a walk short in a deep recursion, whose outer callers then miss that time.
	maxSampledFrames = 200
	// profilingFloor is above any fuel, so that every step goes by refuel. It is not an alert.
	profilingFloor = math.MaxInt64 - 1
)

// Place is a line of a function.
type Place struct {
	File     string
	Line     int
	Function string
}

// Cost is the time of a function or a line. Self includes the Go functions that it called, and Total the Lua ones too.
type Cost struct {
	Self, Total time.Duration

	sample int // the last that counted towards Total, so that a recursion counts once
}

// Profiler sums where the time of Lua code goes. It reads the clock at each new line, on the state's
// own goroutine, and may serve one state after another.
type Profiler struct {
	// Functions are by the line that defines them.
	Functions, Lines map[Place]*Cost

	name    func(file string, line int) string
	defined map[*lua.FunctionProto]Place
	bias    time.Duration // what reading the clock adds to a line

	running position
	since   time.Duration
	owed    time.Duration // less than samplePeriod, between steps
	samples int
}

// position is a line of one call. Its proto is nil while no Lua runs.
type position struct {
	frame *callFrame
	proto *lua.FunctionProto
	line  int
}

func positionOf(frame *callFrame, pc int) position {
	proto := frame.Fn.Proto
	return position{frame, proto, proto.DbgSourcePositions[max(0, pc)]}
}

// NewProfiler takes a function that names the function defined at a line, which bytecode cannot.
func NewProfiler(name func(file string, line int) string) *Profiler {
	return &Profiler{
		Functions: map[Place]*Cost{}, Lines: map[Place]*Cost{},
		name: name, defined: map[*lua.FunctionProto]Place{}, bias: clockCost(),
	}
}

func clockCost() time.Duration {
	least := time.Duration(math.MaxInt64)
	for range 100 {
		before := uptime()
		least = min(least, uptime()-before)
	}
	return least
}

// SetProfiler charges the state's time to p from now on, or to nothing if p is nil. Lua may be running.
func (s *State) SetProfiler(p *Profiler) {
	l := &s.limits
	resting := l.restingFloor()
	l.profiler = p
	l.floor.CompareAndSwap(resting, l.restingFloor()) // an alert stays
	if p != nil {
		p.running = position{}
	}
}

// restingFloor is the floor while no alert is up.
func (l *limits) restingFloor() int64 {
	if l.profiler != nil {
		return profilingFloor
	}
	return 0
}

// step comes before each instruction of t, and whenever a Go function spends.
func (p *Profiler) step(t *thread) {
	frame := innermostFrame(t.L)
	if frame == nil || frame.Fn.IsG {
		return
	}
	if next := positionOf(frame, frame.Pc-1); next != p.running {
		p.moveTo(next, t)
	}
}

// returnTo follows the end of a protected call. The time from here is its caller's, or nobody's if the host made it.
func (p *Profiler) returnTo(t *thread) {
	var next position
	for a := range t.activations {
		next = positionOf(a.frame, a.pc())
		break
	}
	p.moveTo(next, t)
}

// moveTo charges a line whole periods only. Its chance of completing one is in proportion to its time.
func (p *Profiler) moveTo(next position, t *thread) {
	now := uptime()
	if p.running.proto != nil {
		p.owed += max(0, now-p.since-p.bias)
	}
	if p.owed >= samplePeriod {
		p.sample(p.owed.Truncate(samplePeriod), t)
		p.owed %= samplePeriod
		now = uptime()
	}
	p.running, p.since = next, now
}

// sample charges the line that has just ended, and its callers. The stack has moved on by a step since.
func (p *Profiler) sample(spent time.Duration, t *thread) {
	p.samples++
	p.charge(p.running, spent, spent)
	depth := 0
	for a := range t.activations {
		stepped := a.frame == innermostFrame(t.L)
		switch {
		case a.frame == p.running.frame, stepped && a.pc() == 0: // charged already, or only now called
		case stepped: // only now returned to
			p.charge(positionOf(a.frame, a.pc()-1), 0, spent)
		default:
			p.charge(positionOf(a.frame, a.pc()), 0, spent)
		}
		if depth++; depth == maxSampledFrames {
			break
		}
	}
}

func (p *Profiler) charge(at position, self, total time.Duration) {
	function, known := p.defined[at.proto]
	if !known {
		file, line := at.proto.SourceName, at.proto.LineDefined
		function = Place{file, line, p.name(file, line)}
		p.defined[at.proto] = function
	}
	p.add(p.Functions, function, self, total)
	p.add(p.Lines, Place{function.File, at.line, function.Function}, self, total)
}

func (p *Profiler) add(costs map[Place]*Cost, place Place, self, total time.Duration) {
	cost := costs[place]
	if cost == nil {
		cost = new(Cost)
		costs[place] = cost
	}
	if cost.Self += self; cost.sample != p.samples {
		cost.Total, cost.sample = cost.Total+total, p.samples
	}
}
