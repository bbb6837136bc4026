package stock

import (
	"cmp"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
)

var flowTasks = map[string]task{
	"execute_scripts": {
		Doc: "Runs each subject's own script, with the owner as its source. It fails if one cannot pay its costs, unless they come from `boardseek` or `tutor`.",
		Keys: keys(usually("exec_trigger", script.SignalName, script.Manual, "which script"),
			optional("require_exec_state", script.Text, "passes over a subject in any other state"),
			optional("require_script", script.Flag, "has it fail for a subject with no such script, too")),
		Traits: script.NeedsSubjects,
		Build:  buildExecuteScripts,
	},
	"nested_script": {
		Doc:  "Runs a script inside this one, with costs and an else of its own, no stored number and no `previous`. It fails if those costs do.",
		Keys: keys(required("nested_tasks", script.Table.Called("a list of tasks, or a multiple choice"), "")),
		Build: func(s *script.Source) (script.Effect, string) {
			nested := s.Tasks("nested_tasks")
			return func(r *script.Run) (script.Result, error) {
				outcome, err := r.Nest(nested)
				return resultOf(outcome), err
			}, script.Lower(nested.Text)
		},
		Traits: script.Silent, // its own tasks are flagged
	},
	"send_signal": {
		Doc: "Sends one of the game's signals from each subject, or else from the owner. Its event has your `seat` too.",
		Keys: keys(required("signal", script.SignalName, ""),
			optional("details", script.Table.Called("name = value"), "the rest of the event")),
		Traits: script.Silent,
		Build:  buildSendSignal,
	},
	"null_script": {
		Doc:    "Only finds subjects: to set `previous`, or to demand a target.",
		Traits: script.Silent,
		Build: func(s *script.Source) (script.Effect, string) {
			words := ""
			if kind := s.Written("subject"); kind == "target" || s.Flag("needs_selection") {
				words = "choose " + s.SubjectWords
			}
			return func(*script.Run) (script.Result, error) { return script.Changed, nil }, words
		},
	},
	"custom_script": {
		Doc:    "Calls a function, which fails it by returning `false`. A function alone in a list of tasks does the same.",
		Keys:   keys(required("run", script.Code, "`function(self, event, game, subjects)`")),
		Traits: script.KeepsPrevious,
		Build: func(s *script.Source) (script.Effect, string) {
			run, _ := s.Written("run").(script.Function)
			return func(r *script.Run) (script.Result, error) { return script.Calling(run, SubjectList(r))(r) }, ""
		},
	},
}

// SubjectList returns the subjects of the task in progress as a Value.
func SubjectList(r *script.Run) *plain.Table { return listOf(r.Subjects) }

func listOf(members []script.Member) *plain.Table {
	return plain.ListOf(members, func(m script.Member) plain.Value { return m })
}

func resultOf(outcome script.Outcome) script.Result {
	if outcome == script.Unpaid {
		return script.Failed
	}
	return script.Changed
}

func buildExecuteScripts(s *script.Source) (script.Effect, string) {
	trigger, wantedState, kind := s.Text("exec_trigger"), s.Text("require_exec_state"), s.Written("subject")
	lenient, strict := kind == "boardseek" || kind == "tutor", s.Flag("require_script")
	words := "activate " + s.SubjectWords
	if trigger != script.Manual {
		words = "set off the " + trigger + " effect of " + s.SubjectWords
	}
	return func(r *script.Run) (script.Result, error) {
		total := script.Changed
		for _, m := range r.Subjects {
			if wantedState != "" {
				if state, err := m.StateExec(); err != nil {
					return script.Failed, script.Blame(m, err)
				} else if state != wantedState {
					continue
				}
			}
			call := script.Call{Source: r.Owner, Trigger: trigger, OnlyCostCheck: r.OnlyChecks()}
			outcome, err := r.Activate(m, call)
			if err != nil {
				return script.Failed, err
			}
			if strict && outcome == script.NoScript {
				total = script.Failed
			} else if !lenient {
				total = total.And(resultOf(outcome))
			}
		}
		return total, nil
	}, words
}

func buildSendSignal(s *script.Source) (script.Effect, string) {
	signal, fromOwner := s.Text("signal"), !s.Has("subject")
	entries, names := s.Map("details", script.Text, propertyValue)
	details := make([]script.Operand, len(names))
	for i, name := range names {
		details[i] = entries.Operand(name)
	}
	return func(r *script.Run) (script.Result, error) {
		senders := r.Subjects
		if fromOwner {
			senders = []script.Member{r.Owner}
		}
		err := r.Host.MayChange()
		for i := 0; err == nil && i < len(senders) && r.Wants(signal); i++ {
			event := script.NewDetails("seat", float64(r.Seat), "tags", r.Task.Tags.All)
			for n, name := range names {
				value, failed := details[n].Get(r)
				event.Pairs, err = append([]script.Value{name, value}, event.Pairs...), cmp.Or(err, failed)
			}
			err = cmp.Or(err, r.Raise(senders[i], signal, event))
		}
		return script.Changed, err
	}, ""
}
