package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
	"hotdeck/engine/script/stock"
)

// A mod's own tasks, filters, counts and subjects become entries of the registry, as the stock ones are.

var (
	wordSchema   = schemaOf("id", "string", "text", "string?", "fields", "table?", "needs", "string?", "run", "function")
	taskSchema   = schemaOf("id", "string", "text", "string?", "fields", "table?", "needs", "string?", "run", "function?", "like", "table?")
	filterSchema = schemaOf("id", "string", "text", "string?", "takes", "any?", "needs", "string?", "run", "function")
)

func (l *loader) buildScriptWords() {
	if l.extensions.Words != nil {
		l.extensions.Words(l.registry)
	}
	for id, entry := range buildWords(l, "task", taskSchema, l.buildTask) {
		l.registry.Tasks[id] = *entry
	}
	for id, entry := range buildWords(l, "filter", filterSchema, l.buildFilter) {
		l.registry.Filters["filter_"+id] = *entry
	}
	for id, entry := range buildWords(l, "count", wordSchema, l.buildCount) {
		l.registry.Counts["per_"+id] = *entry
	}
	for id, entry := range buildWords(l, "subject", wordSchema, l.buildSubject) {
		l.registry.Subjects[id] = *entry
	}
}

// word is what the declarations of a task, a count and a subject have in common.
type word struct {
	rules       *Rules
	needs, text string
	keys        []script.Key
	run         *luaFunction
}

func (l *loader) readWord(p place, taken []script.Key) word {
	w := word{rules: l.Rules, needs: text(p.in.table, "needs"), text: text(p.in.table, "text"), run: &luaFunction{fn: function(p.in.table, "run")}}
	fields := l.readSchema(p.at("fields"), field(p.in.table, "fields"))
	for _, name := range sortedKeys(fields) {
		if _, isFilter := l.registry.Filters[name]; isFilter || slices.ContainsFunc(slices.Concat(taken, script.SubjectKeys), func(k script.Key) bool { return k.Name == name }) {
			l.failKey(p.at("fields").at(name), "needs another name: every "+p.in.constructor+" has that key already")
		}
		w.keys = append(w.keys, l.scriptKey(name, fields[name]))
	}
	l.checkPlaceholders(p.at("text"), w.text, append(sortedKeys(fields), "subject", "your"))
	return w
}

func (r *Rules) scriptKey(name string, t fieldType) script.Key {
	return script.Key{Name: name, Type: r.scriptType(t), Optional: t.optional, Default: fromLua(t.fallback)}
}

// use compiles one use of the word. Its function gets a table of the keys, and of any subjects.
func (w word) use(s *script.Source) (call func(*script.Run) (script.Value, error), words string) {
	operands, hasSubjects := make([]script.Operand, len(w.keys)), s.SubjectWords != ""
	for i, key := range w.keys {
		operands[i] = s.Operand(key.Name)
	}
	words = script.Fill(w.text, func(name string) string {
		if at := slices.IndexFunc(w.keys, func(k script.Key) bool { return k.Name == name }); at >= 0 {
			return operands[at].Signed()
		} else if name == "your" {
			return s.Your
		}
		return s.SubjectWords
	})
	return func(run *script.Run) (script.Value, error) {
		if err := w.rules.checkHas(run, w.needs); err != nil {
			return nil, err
		}
		arguments := w.rules.state.L.CreateTable(0, len(w.keys)+2)
		for i := range operands {
			value, err := operands[i].Get(run)
			if err != nil {
				return nil, err
			}
			arguments.RawSetString(w.keys[i].Name, w.rules.toLua(value))
		}
		if hasSubjects {
			arguments.RawSetString("subjects", w.rules.toLua(stock.SubjectList(run)))
		}
		if run.World.Seats() > 1 {
			arguments.RawSetString("seat", lua.LNumber(run.Seat))
		}
		return w.run.call(run, arguments)
	}, words
}

// checkHas covers the scripts whose event was not known at load.
func (r *Rules) checkHas(run *script.Run, needs string) error {
	if event, ok := run.Details.(*luaEvent); needs == "" || ok && (*lua.LTable)(event).RawGetString(needs) != lua.LNil || run.Detail(needs) != nil {
		return nil
	}
	return fmt.Errorf("its script on %s %s", run.Trigger, r.registry.Lacking(needs))
}

func (l *loader) buildTask(p place) *script.Entry[script.Effect] {
	w := l.readWord(p, script.TaskKeys)
	entry := &script.Entry[script.Effect]{Keys: w.keys, Needs: w.needs}
	if field(p.in.table, "text") == lua.LString("") {
		entry.Traits = script.Silent
	}
	if entry.Like, _ = fromLua(field(p.in.table, "like")).(*plain.Table); (entry.Like == nil) == (w.run.fn == nil) {
		l.fail(p, "needs either run = function(self, event, game, args) or like = { name = ... }")
	}
	entry.Build = func(s *script.Source) (script.Effect, string) {
		call, words := w.use(s)
		return func(run *script.Run) (script.Result, error) {
			returned, err := call(run)
			if errors.Is(err, script.ErrGone) {
				return script.Failed, nil
			}
			return script.ResultOf(returned, err)
		}, words
	}
	return entry
}

// readTakes returns the type of what a filter wants.
func (c *checker) readTakes(p place) fieldType {
	if written := field(p.in.table, "takes"); written != lua.LNil {
		return c.readType(p.at("takes"), written)
	}
	return fieldType{name: "any"}
}

func (l *loader) buildFilter(p place) *script.Entry[script.Condition] {
	rules, takes, key := l.Rules, l.readTakes(p), "filter_"+p.in.key()
	needs, template, fn := text(p.in.table, "needs"), text(p.in.table, "text"), &luaFunction{fn: function(p.in.table, "run")}
	l.checkPlaceholders(p.at("text"), template, []string{"value"})
	return &script.Entry[script.Condition]{Keys: []script.Key{l.scriptKey(key, takes)}, Needs: needs, Build: func(s *script.Source) (script.Condition, string) {
		wanted := s.Operand(key)
		return func(run *script.Run) (bool, error) {
			value, err := wanted.Get(run)
			if errors.Is(err, script.ErrGone) {
				return false, nil
			}
			if err = cmp.Or(rules.checkHas(run, needs), err); err != nil {
				return false, err
			}
			verdict, err := fn.call(run, rules.toLua(value))
			if run.Tracing() && needs != "" {
				run.Saw("it wants %s, and event.%s is %s", script.Describe(value), needs, script.Describe(run.Detail(needs)))
			} else if run.Tracing() {
				format, details := wordDetails(run.Owner.(*entity).referee.eventOf(&run.Call), false)
				run.Saw("it wants %s"+strings.TrimSuffix(", given "+format, ", given "), append([]any{script.Describe(value)}, details...)...)
			}
			return verdict != nil && verdict != false, err
		}, script.Fill(template, func(string) string { return wanted.Signed() })
	}}
}

func (l *loader) buildCount(p place) *script.Entry[script.Count] {
	w := l.readWord(p, script.CountKeys)
	w.text = cmp.Or(w.text, "the "+p.in.key())
	return &script.Entry[script.Count]{Keys: w.keys, Needs: w.needs, Build: func(s *script.Source) (script.Count, string) {
		call, words := w.use(s)
		return func(run *script.Run) (count float64, err error) {
			err = run.Pure(func() error {
				value, err := call(run)
				if why := script.Number.Refuse(nil, value); err == nil && why != "" {
					err = placeAt(w.run.fn, errors.New("a count "+why))
				}
				count, _ = value.(float64)
				return err
			})
			return count, err
		}, words
	}}
}

func (l *loader) buildSubject(p place) *script.Entry[script.Finder] {
	w := l.readWord(p, slices.Concat(script.TaskKeys, stock.GivenKeys))
	w.text = cmp.Or(w.text, "the "+p.in.key())
	return &script.Entry[script.Finder]{Keys: slices.Concat(w.keys, stock.GivenKeys), Needs: w.needs, Build: func(s *script.Source) (script.Finder, string) {
		call, words := w.use(s)
		return stock.Given(s, words, func(run *script.Run) (found []script.Member, _ error) {
			value, err := call(run)
			for _, item := range script.AsList(value) {
				member, ok := item.(script.Member)
				if !ok {
					return nil, placeAt(w.run.fn, errors.New("a subject must return an object, a list of them or nil"))
				}
				found = append(found, member)
			}
			return found, err
		})
	}}
}
