package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/luadata"
)

// compiler turns one definition's scripts, as a mod writes them, into the engine's blocks.
type compiler struct {
	*checker
	owner  *definition
	signal *signal // of the block, if it is for one
}

// filterPrefix starts the key of each of the game's own filters.
const filterPrefix = "filter_"

var (
	taskKeys      = []string{"name", "is_cost", "is_else"}
	conditionKeys = []string{"when", "trigger"}
	operationKeys = []string{
		script.Set: "set", script.Add: "add", script.Multiply: "multiply", script.AtLeast: "at_least", script.AtMost: "at_most",
	}
	triggerType = fieldType{name: "string", oneOf: []string{"any", "self", "another"}}
)

func (c compiler) scripts(p place, scripts lua.LValue) map[string]*script.Block {
	blocks := map[string]*script.Block{}
	for trigger, written := range c.named(p, scripts, "SIGNAL = function(self, event, game) ... end") {
		if c.signals[trigger] == nil && trigger != script.Alterants && trigger != anyTrigger {
			c.fail(p.at(trigger), "listens to unknown signal %q%s", trigger, report.Hint(trigger, c.triggers()))
			continue
		}
		blocks[trigger] = c.block(p.at(trigger), trigger, written)
	}
	return blocks
}

// block reads a script, or a table of filters and of scripts by state.
func (c compiler) block(p place, trigger string, written lua.LValue) *script.Block {
	if trigger != manualTrigger { // whose event is the caller's to make
		c.signal = c.signals[trigger]
	}
	table, ok := written.(*lua.LTable)
	if !ok || len(names(table)) == 0 {
		state := cmp.Or(c.owner.kind.stateExec, script.AnyState)
		return &script.Block{Scripts: map[string]script.Script{state: c.script(p, trigger, written)}}
	}
	if text(table, "name") != "" || text(table, "value") != "" {
		c.failKey(p, "must be a list, even of one: write { { ... } }")
		return nil
	}
	block := &script.Block{Scripts: map[string]script.Script{}, Filters: c.conditions(p, table)}
	states := c.stateKeys()
	for _, key := range names(table) {
		if isCondition(key) {
			continue
		}
		if c.owner.getStateExec != nil {
			states = append(states, key) // only its own function knows its states
		}
		block.Scripts[key] = c.script(p.at(key), trigger, field(table, key))
	}
	c.checkKeys(p, table, c.withConditionKeys(states))
	return block
}

func (c compiler) script(p place, trigger string, written lua.LValue) (s script.Script) {
	if fn, ok := written.(*lua.LFunction); ok && trigger != script.Alterants {
		return script.Script{Tasks: []script.Task{{Do: runFunction(fn, trigger == anyTrigger)}}}
	}
	if written.Type() != lua.LTTable {
		want := "a function or a list of tasks"
		if trigger == script.Alterants {
			want = "a list of alterants"
		}
		c.failKey(p, "must be "+want+", not "+describe(written))
	}
	for position, item := range items(written) {
		switch entry, ok := item.(*lua.LTable); {
		case !ok:
			c.checkType(p.at(position), item, fieldType{name: "table"})
		case trigger == script.Alterants:
			s.Alterants = append(s.Alterants, c.alterants(p.at(position), entry)...)
		default:
			s.Tasks = append(s.Tasks, c.task(p.at(position), entry))
		}
	}
	return s
}

func (c compiler) task(p place, entry *lua.LTable) script.Task {
	name := text(entry, "name")
	if name == "" {
		c.failKey(p, "needs the name of a task"+report.Hint("", sortedKeys(c.tasks)))
		return script.Task{}
	}
	t, err := lookUp(c.tasks, "task", name)
	if err != nil {
		c.fail(p.at("name"), "uses %v", err)
		return script.Task{}
	}
	c.checkNeeds(p.at("name"), name, t.needs)
	keys := sortedKeys(t.fields)
	meant := c.checkKeys(p, entry, c.withConditionKeys(slices.Concat(keys, taskKeys)))
	var arguments []operand
	for _, key := range keys {
		if written := field(entry, key); written != lua.LNil || !slices.Contains(meant, key) {
			arguments = append(arguments, c.operand(p.at(key), written, t.fields[key]))
		}
	}
	return script.Task{
		Do: runTask(t, keys, arguments), Filters: c.conditions(p, entry),
		IsCost: flag(entry, "is_cost"), IsElse: flag(entry, "is_else"),
	}
}

func (c compiler) checkNeeds(p place, name, needs string) {
	if needs != "" && c.signal != nil && !slices.Contains(c.signal.keys, needs) {
		c.fail(p, "uses %s, which %s", name, c.lacking(needs))
	}
}

func (c compiler) alterants(p place, entry *lua.LTable) (alterants []script.Alterant) {
	before := len(c.problems)
	c.checkKeys(p, entry, c.withConditionKeys(append([]string{"value"}, operationKeys...)))
	if len(c.problems) > before || !c.checkType(p.at("value"), field(entry, "value"), fieldType{name: "string"}) {
		return nil
	}
	name, filters := text(entry, "value"), c.conditions(p, entry)
	v, err := lookUp(c.values, "value", name)
	if err != nil {
		c.fail(p.at("value"), "alters %v", err)
		return nil
	}
	c.owner.alters[name] = true
	for operation, key := range operationKeys {
		if field(entry, key) == lua.LNil {
			continue
		}
		takes := fieldType{name: "number"}
		if script.Operation(operation) == script.Set {
			takes = v.takes()
		}
		amount := c.operand(p.at(key), field(entry, key), takes)
		alterants = append(alterants, script.Alterant{
			Value: name, Filters: filters, Operation: script.Operation(operation),
			Amount: func(run script.Run) (plain.Value, error) {
				value, err := amount(run)
				if err != nil {
					return nil, err
				}
				return luadata.Reader{}.Read(key, value)
			},
		})
	}
	if alterants == nil {
		c.failKey(p, "must say what it does, with one of "+strings.Join(operationKeys, ", "))
	}
	return alterants
}

// takes returns what a value can be set to: the type of its default, where that tells.
func (v *value) takes() fieldType {
	if v.fallback == lua.LNil || v.fallback.Type() == lua.LTFunction {
		return fieldType{name: "any"}
	}
	return fieldType{name: v.fallback.Type().String()}
}

func isCondition(key string) bool {
	return slices.Contains(conditionKeys, key) || strings.HasPrefix(key, filterPrefix)
}

func (c compiler) withConditionKeys(keys []string) []string {
	keys = append(keys, conditionKeys...)
	for id := range c.filters {
		keys = append(keys, filterPrefix+id)
	}
	return keys
}

// conditions reads the keys of a block, a task or an alterant that decide whether it applies.
func (c compiler) conditions(p place, table *lua.LTable) (filters []script.Filter) {
	for _, key := range names(table) {
		written := field(table, key)
		if id, ok := strings.CutPrefix(key, filterPrefix); ok && c.filters[id] != nil {
			c.checkNeeds(p.at(key), key, c.filters[id].needs)
			filters = append(filters, runFilter(c.filters[id], c.operand(p.at(key), written, c.filters[id].takes)))
		} else if key == "when" && c.checkType(p.at(key), written, fieldType{name: "function"}) {
			filters = append(filters, runWhen(written))
		} else if key == "trigger" && c.checkType(p.at(key), written, triggerType) && written != lua.LString("any") {
			wantSelf := written == lua.LString("self")
			filters = append(filters, func(run script.Run) (bool, error) { return (run.Source == run.Owner) == wantSelf, nil })
		}
	}
	return filters
}

// operand reads a constant, a "$name" from the owner's config or state, or a function that gives one.
func (c compiler) operand(p place, written lua.LValue, t fieldType) operand {
	if written == lua.LNil && t.fallback != nil {
		written = t.fallback
	}
	if fn, ok := written.(*lua.LFunction); ok && t.name != "function" {
		return checked(p.String(), t, computedOperand(fn))
	}
	name, isVariable := variableName(written)
	if !isVariable {
		c.checkType(p, written, t)
		return func(script.Run) (lua.LValue, error) { return written, nil }
	}
	c.owner.types[name] = t
	switch known := c.owner.variables(); {
	case !slices.Contains(known, name):
		c.fail(p, "reads %q, but its config and state have no %q%s", written, name, report.Hint(name, known))
	case field(c.owner.config, name) != lua.LNil:
		c.checkType(place{in: p.in}.at("config").at(name), field(c.owner.config, name), t)
	}
	return checked(fmt.Sprintf("%q", written), t, func(run script.Run) (lua.LValue, error) {
		return run.Owner.(*entity).variable(name)
	})
}

func variableName(written lua.LValue) (string, bool) {
	text, _ := written.(lua.LString)
	name, marked := strings.CutPrefix(string(text), "$")
	return name, marked && variablePattern.MatchString(name)
}

// variables returns what "$name" and "{name}" may read.
func (d *definition) variables() []string {
	return slices.Concat(names(d.config), d.defaults.Names(), sortedKeys(d.kind.fields), sortedKeys(d.kind.computed), d.kind.values)
}
