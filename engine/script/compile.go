package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

const optionalPrefix = "is_optional_"

// Owner is what is known at load of whoever the scripts belong to.
type Owner struct {
	State     string       // in which a script with no state key runs; "" for any
	OwnStates bool         // only its own function knows its states
	Variables []string     // what "$name" may read
	Config    *plain.Table // those of them whose values are known
	// Types, if not nil, gets the type that each variable is used as.
	Types map[string]Type
}

// Compiler turns one owner's scripts, as a mod writes them, into blocks.
type Compiler struct {
	*Registry
	Owner    Owner
	Problems []Problem
	// Unworded are the tasks that add nothing to the text, and do not say that they mean not to.
	Unworded []Path
	// AfterSeveral says that previous may be more than one card.
	AfterSeveral bool

	fields []string // of the event, if they are known
	suffix string   // of each sentence
	depth  int      // of short forms
}

// blockKeys are those that a block may have, beside its states and filters.
var blockKeys = []Key{
	{Name: "is_optional", Type: Flag, Optional: true, Doc: "asks before the script runs; `is_optional_board` and the like do so for one state"},
	{Name: "lead", Type: Text, Optional: true, Doc: "replaces the words for the signal and its filters in card text"},
	{Name: "text", Type: Text, Optional: true, Doc: "replaces all the block's words"},
}

// Block compiles a script, or a table of filters and of scripts by state. The result is of no use if there are Problems.
func (c *Compiler) Block(path Path, trigger string, written Value) *Block {
	signal := c.Signals[trigger]
	c.fields = signal.Fields
	usual := cmp.Or(c.Owner.State, AnyState)
	table, ok := written.(*plain.Table)
	if !ok {
		return &Block{Scripts: map[string]*Script{usual: c.script(path, trigger, written)}}
	}
	if table.Text("name") != "" || table.Text("value") != "" || table.Text("filter_task") != "" && len(table.Items()) == 0 && table.Get("alteration") != nil {
		c.failKey(path, "must be a list, even of one: write { { ... } }")
		return nil
	}

	s, states := c.source(path, table, nil), c.statesIn(table)
	keys := slices.Concat(blockKeys, s.filterKeys())
	for _, state := range states {
		keys = append(keys, Key{Name: optionalPrefix + state, Type: Flag, Optional: true})
	}
	if !s.open(keys, slices.Concat(states, keysOf(c.Filters))...) {
		return nil
	}
	block := &Block{Scripts: map[string]*Script{}}
	conditions := s.conditions(&block.Filters)
	lead := cmp.Or(s.Text("lead"), conditions.lead(signal))
	if c.suffix = ""; lead == "" {
		c.suffix = signal.Text + " " + conditions.words
	}

	var sentences []string
	add := func(state string, path Path, written Value) {
		script := c.script(path, trigger, written)
		script.Optional = s.Flag("is_optional") || s.Flag(optionalPrefix+state)
		block.Scripts[state] = script
		sentences = append(sentences, wordScript(script, lead, state, state == usual || state == AnyState || s.Has("lead")))
	}
	unworded := len(c.Unworded)
	if len(table.Items()) > 0 || len(table.Fields()) == 0 {
		add(usual, path, plain.List(table.Items()...))
	}
	for name, written := range table.Named() {
		if slices.Contains(states, name) {
			add(name, path.At(name), written)
		}
	}
	for _, state := range states {
		// The fallback asks in this state alone.
		if fallback := block.Scripts[AnyState]; fallback != nil && block.Scripts[state] == nil && s.Flag(optionalPrefix+state) {
			asking := *fallback
			asking.Optional, block.Scripts[state] = true, &asking
		}
	}
	if block.Text = Sentences(sentences...); s.Has("text") {
		block.Text, c.Unworded = s.template("text"), c.Unworded[:unworded]
	}
	return block
}

// statesIn returns the state keys that a block may have.
func (c *Compiler) statesIn(table *plain.Table) []string {
	states := slices.Clip(c.States)
	for name, value := range table.Named() {
		_, isFilter := c.Filters[name]
		isSlip := report.Nearest(name, []string{c.Owner.State}) != ""
		if c.Owner.OwnStates && !isSlip && !isFilter && !strings.HasPrefix(name, "filter_") && (is[*plain.Table](value) || is[Function](value)) {
			states = append(states, name)
		}
	}
	return states
}

// Compile is Compiler.Block for a script that was not known at load. The error is its first problem.
func (r *Registry) Compile(owner Owner, trigger string, written Value) (*Block, error) {
	c := Compiler{Registry: r, Owner: owner}
	block := c.Block(Path{trigger}, trigger, written)
	if len(c.Problems) > 0 {
		return nil, errors.New("its script" + c.Problems[0].Words)
	}
	return block, nil
}

// Tasks compiles the script at a key, which is part of a task.
func (s *Source) Tasks(key string) *Script {
	defer func(suffix string) { s.suffix = suffix }(s.suffix)
	s.suffix = ""
	return s.script(s.path.At(key), Manual, s.Written(key))
}

func (c *Compiler) script(path Path, trigger string, written Value) *Script {
	s := new(Script)
	list, isTable := written.(*plain.Table)
	function, isFunction := written.(Function)
	switch {
	case trigger == Alterants && (!isTable || len(list.Fields()) > 0):
		c.failKey(path, "must be a list of alterants, not "+describeWritten(written))
	case isFunction:
		s.Tasks = []*Task{{Do: Calling(function), Traits: KeepsPrevious}}
	case !isTable:
		c.failKey(path, "must be a function or a list of tasks, not "+describeWritten(written))
	case list.Text("name") != "":
		c.failKey(path, "must be a list, even of one: write { { ... } }")
	case trigger == Alterants:
		c.alterants(s, path, list)
	case len(list.Fields()) > 0 || len(list.Items()) > 0 && labelOf(list.Items()[0]) != "":
		c.options(s, path, trigger, list)
	default:
		for i, item := range list.Items() {
			if task := c.task(path.At(i+1), item); task != nil {
				s.Tasks = append(s.Tasks, task)
			}
		}
		s.Text = wordTasks(s.Tasks, c.suffix)
	}
	return s
}

func labelOf(option Value) string {
	table, _ := option.(*plain.Table)
	return table.Text("label")
}

// options reads a multiple choice: a list of scripts that each have a label, or a map by label, which goes in their order.
func (c *Compiler) options(s *Script, path Path, trigger string, written *plain.Table) {
	suffix := c.suffix
	c.suffix = ""
	for i, item := range written.Items() {
		if option, _ := item.(*plain.Table); labelOf(item) == "" || len(option.Fields()) > 1 {
			c.failKey(path.At(i+1), `must be a label and its tasks, as are the others: write { label = "...", { name = ... } }`)
		} else {
			s.Options = append(s.Options, Option{labelOf(item), c.script(path.At(i+1), trigger, plain.List(option.Items()...))})
		}
	}
	for label, tasks := range written.Named() {
		s.Options = append(s.Options, Option{label, c.script(path.At(label), trigger, tasks)})
	}
	texts := make([]string, len(s.Options))
	for i, option := range s.Options {
		texts[i] = cmp.Or(Lower(option.Text), option.Label)
		if slices.ContainsFunc(s.Options[:i], func(other Option) bool { return other.Label == option.Label }) {
			c.failKey(path.At(i+1), "has the label of an earlier choice")
		}
	}
	c.suffix, s.Text = suffix, tidy("choose one "+suffix)+": "+strings.Join(texts, "; or ")
}

// Calling is the effect of a task that is a function. That fails by returning false.
func Calling(function Function, extra ...Value) Effect {
	return func(r *Run) (Result, error) {
		return ResultOf(function.Call(r, extra...))
	}
}

// ResultOf reads what a task's function returned. A record is a mistake, as nothing would come of it.
func ResultOf(returned Value, err error) (Result, error) {
	if record, _ := returned.(*plain.Table); err == nil && len(record.Fields()) > 0 {
		return Failed, fmt.Errorf("its function returned { %s = ... }, which does nothing: "+
			"a function acts by changing the event or the game, so do that instead, or write a list of tasks", plain.Format(record.Fields()[0].Key))
	}
	if returned == false {
		return Failed, err
	}
	return Changed, err
}
