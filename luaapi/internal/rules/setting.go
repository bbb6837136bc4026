package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi/internal/dialect"
)

// Set changes one part of a match's Survey, as a cheat. The path has string and float64 keys, and reaches an object as "objects" and its id.
func Set(m *match.Match, note string, path []plain.Value, value plain.Value) error {
	var name string
	if len(path) > 1 {
		name = plain.Format(path[1])
	}
	switch {
	case path[0] == "options" && len(path) == 2:
		return m.SetOption(note, name, value)
	case path[0] == "values" && len(path) == 2:
		if err := look(m, func(r *referee) error { return r.checkBase(name, value) }); err != nil {
			return err
		}
		return m.SetBase(note, name, value)
	}
	return cheat(m, note, func(r *referee) error {
		if path[0] == "objects" && len(path) == 4 && path[2] == "config" {
			return r.setConfig(plain.Ref(path[1].(float64)), plain.Format(path[3]), value)
		}
		statement, err := statementFor(path)
		if err != nil {
			return err
		}
		_, err = r.runTyped("local path, value = ... "+statement, r.writer.Write(plain.List(path...)), r.writer.Write(value))
		return err
	})
}

// statementFor returns Lua that sets a path as the rules would, so that their checks hold and their signals go.
func statementFor(path []plain.Value) (string, error) {
	assign := func(table string, from int) string {
		for i := from; i < len(path); i++ {
			table += fmt.Sprintf("[path[%d]]", i+1)
		}
		return table + " = value"
	}
	const object = "game:object(path[2])"
	switch part := path[0]; {
	case part == "state" || len(path) == 1 && (part == "turn" || part == "phase"):
		return assign("game", 0), nil
	case part == "counters" && (len(path) == 2 || len(path) == 3):
		return "game:set_counter(path[2], value, path[3] or 1)", nil
	case part != "objects" || len(path) < 3:
	case path[2] == "state":
		return assign(object, 2), nil
	case len(path) != 4:
	case path[2] == "properties":
		return assign(object, 3), nil
	case path[2] == "tokens":
		return "local o = " + object + " o:add_tokens(path[4], (value or 0) - o:tokens(path[4]))", nil
	}
	return "", errors.New("that cannot be set as a whole: name one value in it, or change it with Lua")
}

func (r *referee) checkBase(name string, base plain.Value) error {
	v, err := lookUp(r.values, "value", name)
	if err != nil || base == nil {
		return err
	}
	if why := r.refusal(v.takes(), r.writer.Write(base)); why != "" {
		return fmt.Errorf("the value %s %s", name, why)
	}
	return nil
}

// setConfig gives one object a config of its own, or with nil its definition's again.
func (r *referee) setConfig(id plain.Ref, name string, value plain.Value) error {
	e := r.entity(r.world.Object(id))
	d := e.definition
	if d == nil {
		return errors.New("only an object with a definition has a config")
	}
	if err := d.checkConfigKey(name); err != nil {
		return err
	}
	own, before := e.object.Body().Config.With(name, value), e.config
	if own.Size() == 0 {
		own = nil
	}
	r.world.SetObjectConfig(e.object, own)
	r.world.OnRollback(func() { e.config = before })
	e.config = r.writer.WriteFrozen(d.configWith(own), r.refuseWrite)
	return nil
}

// ReadValue works out a Lua expression that changes nothing. A bare word is itself, as text.
func ReadValue(m *match.Match, expression string) (value plain.Value, err error) {
	if expression = strings.TrimSpace(expression); expression == "" {
		return nil, errors.New("give a value, or nil for none")
	}
	if identifier.MatchString(strings.ReplaceAll(expression, "-", "_")) && !slices.Contains([]string{"nil", "true", "false"}, expression) && expression[0] != '-' {
		return expression, nil
	}
	err = look(m, func(r *referee) error {
		results, err := r.runTyped("(" + expression + "\n)")
		if failure, inLua := errors.AsType[*dialect.Error](err); inLua {
			return fmt.Errorf("cannot work out %s: %s", expression, failure.Message)
		} else if err == nil {
			value, err = r.stateReader().Read("the value", append(results, lua.LNil)[0])
		}
		return err
	})
	return value, err
}
