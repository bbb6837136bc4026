package rules

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
)

// operand gives the value of one key of a task, a filter or an alterant, each time that it runs.
type operand func(script.Run) (lua.LValue, error)

// callScript calls a function of the mod as function(self, event, game, extra).
func callScript(fn lua.LValue, run script.Run, extra lua.LValue) (lua.LValue, error) {
	self := run.Owner.(*entity)
	return self.referee.call(fn, self.self, run.Details.(*lua.LTable), self.referee.self, extra)
}

// perform runs a step that may change the event, and holds it to the signal's declared fields,
// so that the script that spoils one is blamed and not the rules that read it later.
func perform(fn *lua.LFunction, run script.Run, arguments lua.LValue) (bool, error) {
	result, err := callScript(fn, run, arguments)
	if err != nil {
		return false, err
	}
	r := run.Owner.(*entity).referee
	if s := r.signals[run.Trigger]; s != nil {
		err = r.checkEvent(s, run.Details.(*lua.LTable))
	}
	return result != lua.LFalse, placeAt(fn, err)
}

func runFunction(fn *lua.LFunction, hearsAll bool) func(script.Run) (bool, error) {
	return func(run script.Run) (bool, error) {
		if hearsAll {
			run.Details.(*lua.LTable).RawSetString("signal", lua.LString(run.Trigger))
		}
		return perform(fn, run, lua.LNil)
	}
}

func runTask(t *task, keys []string, operands []operand) func(script.Run) (bool, error) {
	return func(run script.Run) (bool, error) {
		if err := checkHas(run, "a task", t.needs); err != nil {
			return false, err
		}
		arguments := run.Owner.(*entity).referee.state.L.CreateTable(0, len(keys))
		for i, operand := range operands {
			value, err := operand(run)
			if err != nil {
				return false, err
			}
			arguments.RawSetString(keys[i], value)
		}
		return perform(t.run, run, arguments)
	}
}

func runFilter(f *filter, wanted operand) script.Filter {
	return func(run script.Run) (bool, error) {
		if err := checkHas(run, "a filter", f.needs); err != nil {
			return false, err
		}
		value, err := wanted(run)
		if err == nil {
			value, err = callScript(f.run, run, value)
		}
		return err == nil && lua.LVAsBool(value), err
	}
}

// checkHas covers the scripts whose event was not known at load.
func checkHas(run script.Run, what, needs string) error {
	if needs == "" || run.Details.(*lua.LTable).RawGetString(needs) != lua.LNil {
		return nil
	}
	return fmt.Errorf("%s on %s %s", what, run.Trigger, run.Owner.(*entity).referee.lacking(needs))
}

func runWhen(fn lua.LValue) script.Filter {
	return func(run script.Run) (bool, error) {
		passed, err := callScript(fn, run, lua.LNil)
		return err == nil && lua.LVAsBool(passed), err
	}
}

func computedOperand(fn *lua.LFunction) operand {
	return func(run script.Run) (lua.LValue, error) { return callScript(fn, run, lua.LNil) }
}

// checked holds an operand whose value is not known at load to its type.
func checked(name string, t fieldType, get operand) operand {
	return func(run script.Run) (lua.LValue, error) {
		value, err := get(run)
		if err != nil {
			return nil, err
		}
		if why := run.Owner.(*entity).referee.refusal(t, value); why != "" {
			return nil, fmt.Errorf("%s %s", name, why)
		}
		return value, nil
	}
}
