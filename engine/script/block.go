package script

import "cmp"

// Block is an object's scripts for one trigger.
type Block struct {
	Filters []Filter
	Scripts map[string]*Script // by state key
	// Text words it, with a {placeholder} for each of its owner's variables.
	Text string
}

// For returns the script that applies in a state, or nil. The block may be nil.
func (b *Block) For(state string) *Script {
	if b == nil {
		return nil
	}
	if script := b.Scripts[state]; script != nil {
		return script
	}
	return b.Scripts[AnyState]
}

// Script is a list of tasks, a choice among several, or under the Alterants trigger a list of alterants.
// A script that is written as a function is a single task.
type Script struct {
	Tasks     []*Task
	Options   []Option
	Alterants []Alterant
	Optional  bool
	Text      string
}

// Option is one entry of a multiple choice.
type Option struct {
	Label string
	*Script
}

// costs returns the tasks up to the last one that can make the script fail.
func (s *Script) costs() []*Task {
	end := len(s.Tasks)
	for end > 0 && !s.Tasks[end-1].binds() {
		end--
	}
	return s.Tasks[:end]
}

// Result is what came of a task. Only Changed pays a cost.
type Result int

// The results.
const (
	Same Result = iota // there was nothing to change
	Changed
	Failed // it could not be done in full
)

// And gives the result of a task that has had both.
func (r Result) And(other Result) Result { return max(r, other) }

// Effect carries a task out on Run.Subjects.
type Effect func(*Run) (Result, error)

// Task is one step of a script. Only Do is required.
type Task struct {
	Name, Text string
	// asks, if set, is Text as it is put to the other seat that carries the task out.
	asks    string
	Do      Effect
	Traits  Traits
	Filters []Filter
	Subject *Subject
	Seats   SeatChoice // who carries it out
	Repeat  *Operand
	Tags    Tags

	IsCost       bool // unless it changes something, the script is undone and its IsElse tasks run instead
	NeedsSubject bool // the same, but only if it finds no subject
	IsElse       bool
	IsOptional   bool

	FailsOnSkip      bool // a cost that its filters stop is not waived
	FindsLate        bool // a cost whose subjects are not to be found before the costs ahead of it are paid
	ProtectsPrevious bool

	TempCounters, TempProperties []NamedOperand

	conditions string // the rest of its sentence in card text
}

// binds reports whether the task can make its script fail.
func (t *Task) binds() bool { return (t.IsCost || t.NeedsSubject) && !t.IsElse }

// NamedOperand is one entry of a map whose values are worked out in play.
type NamedOperand struct {
	Name string
	Operand
}

// Condition says whether a block, a task or an alterant applies. It runs under Engine.Pure.
type Condition func(*Run) (bool, error)

// Filter is a Condition with the key that a trace calls it by.
type Filter struct {
	Key   string
	Holds Condition
}

// Test says whether an object fits a state filter.
type Test func(*Run, Member) (bool, error)

// Count gives the number behind a per_ amount, from Run.Subjects if it takes any.
type Count func(*Run) (float64, error)

// Asks words the task for whoever carries it out.
func (t *Task) Asks() string { return cmp.Or(t.asks, t.Text) }
