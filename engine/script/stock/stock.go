// Package stock has the tasks, subjects, filters, counts, signals and values that every game starts with.
// Each is one entry, with its keys, its effect and its wording together.
package stock

import (
	"maps"
	"sync"

	"hotdeck/engine/script"
)

type (
	task    = script.Entry[script.Effect]
	subject = script.Entry[script.Finder]
	filter  = script.Entry[script.Condition]
	test    = script.Entry[script.Test]
	count   = script.Entry[script.Count]
)

var registry = sync.OnceValue(func() *script.Registry {
	r := &script.Registry{
		Tasks: map[string]task{}, Subjects: subjects, Filters: filters, Tests: tests, Counts: counts, Signals: signals, Values: values,
	}
	for _, family := range []map[string]task{poseTasks, zoneTasks, spawnTasks, numberTasks} {
		for name, entry := range family {
			r.Tasks[name] = changing(entry)
		}
	}
	maps.Copy(r.Tasks, flowTasks)
	return r
})

// Registry returns a new one that holds the stock words.
func Registry() *script.Registry { return registry().Clone() }

// changing has a task refuse to run where nothing may change.
func changing(entry task) task {
	build := entry.Build
	entry.Build = func(s *script.Source) (script.Effect, string) {
		effect, words := build(s)
		return func(r *script.Run) (script.Result, error) {
			if err := r.Host.MayChange(); err != nil {
				return script.Failed, err
			}
			return effect(r)
		}, words
	}
	return entry
}

func required(name string, t script.Type, doc string) script.Key {
	return script.Key{Name: name, Type: t, Doc: doc}
}

func optional(name string, t script.Type, doc string) script.Key {
	return script.Key{Name: name, Type: t, Optional: true, Doc: doc}
}

func usually(name string, t script.Type, value script.Value, doc string) script.Key {
	return script.Key{Name: name, Type: t, Default: value, Doc: doc}
}

func keys(all ...script.Key) []script.Key { return all }

// inPlay reports whether a member is an object that is still there.
func inPlay(m script.Member) bool { return m != nil && m.Object() != nil && !m.Object().Destroyed() }

// each does something to every subject. It fails for one that is gone.
func each(r *script.Run, do func(script.Member) (script.Result, error)) (script.Result, error) {
	total := script.Same
	for _, m := range r.Subjects {
		result, err := script.Failed, error(nil)
		if inPlay(m) {
			result, err = do(m)
		}
		if err != nil {
			return script.Failed, err
		}
		total = total.And(result)
	}
	return total, nil
}
