package stock

import (
	"cmp"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
)

var filters = map[string]filter{
	script.TriggerKey: {
		Doc: "Whether the source is the owner. With no source it is another.", Keys: keys(required(script.TriggerKey, script.OneOf("any", "self", "another"), "")),
		Build: func(s *script.Source) (script.Condition, string) {
			who := s.Text(script.TriggerKey)
			return func(r *script.Run) (bool, error) {
				if r.Tracing() {
					r.Saw("the source is %s, and must be %s", script.Describe(r.Source), who)
				}
				return who == "any" || (r.Source == r.Owner) == (who == "self"), nil
			}, ""
		},
	},
	"when": {
		Doc: "A function says so.", Keys: keys(required("when", script.Code, "`function(self, event, game)`")),
		Build: func(s *script.Source) (script.Condition, string) {
			when, _ := s.Written("when").(script.Function)
			return func(r *script.Run) (bool, error) {
				verdict, err := when.Call(r)
				return verdict != nil && verdict != false, err
			}, ""
		},
	},
	script.StateTriggerKey: fitting(script.StateTriggerKey, "The source fits, or there is none.", "", "", func(r *script.Run) script.Member { return r.Source }),
	"filter_state_self":    fitting("filter_state_self", "The owner fits.", "", "if this is ", func(r *script.Run) script.Member { return r.Owner }),
	"filter_state_card": fitting("filter_state_card", "The event's `card` fits: for an alterant of a task, the card that it changes.", "card", "on ",
		func(r *script.Run) script.Member { card, _ := r.Detail("card").(script.Member); return card }),
	"filter_parent": {
		Doc: "The source is in this zone.", Keys: keys(required("filter_parent", script.ZoneName, "")),
		Build: func(s *script.Source) (script.Condition, string) {
			zone := readWanted(s, "filter_parent", readZone)
			fits := zone.test(eq)
			return func(r *script.Run) (bool, error) {
				if r.Source == nil {
					return false, nil
				}
				return fits(r, r.Source)
			}, inZone(s, zone.Words)
		},
	},
	"filter_seat": ofSeat("filter_seat", "Whom the event is about: its `seat`, or else its source's.", script.TriggerSeat,
		func(seats script.SeatChoice) string { return "for " + seats.String() }),
	script.TurnKey: ofSeat(script.TurnKey, "Whose turn it is.", script.TurnSeat,
		func(seats script.SeatChoice) string { return "on " + seats.Possessive() + " turn" }),
	"filter_tags": {
		Doc:  "The event has all these tags. A task's changes have `Scripted` and its own; those of code have `Manual`.",
		Keys: keys(required("filter_tags", script.Text.OrList(), "")),
		Build: func(s *script.Source) (script.Condition, string) {
			tags := s.Texts("filter_tags")
			return func(r *script.Run) (bool, error) {
				has := cmp.Or[script.Value](r.Detail("tags"), plain.List())
				return !slices.ContainsFunc(tags, func(tag string) bool { return !eq.holds(r, has, tag) }), nil
			}, "by " + strings.Join(tags, " ")
		},
	},

	"filter_degrees":       detail("filter_degrees", "degrees", script.Integer, "to _°"),
	"filter_token_name":    detail("filter_token_name", "token_name", script.TokenName, "(_)"),
	"filter_counter_name":  detail("filter_counter_name", "counter_name", script.CounterName, "(_)"),
	"filter_property_name": detail("filter_property_name", "property_name", script.PropertyName, "(_)"),
	"filter_card_name":     detail("filter_card_name", "card_name", nameOrID, "(_)"),
	"filter_source":        detail("filter_source", "from", script.ZoneName, "from the _"),
	"filter_destination":   detail("filter_destination", "to", script.ZoneName, "to the _"),
	"filter_task":          detail("filter_task", "task_name", script.ValueName, "(_)"),
	"filter_faceup": detail("filter_faceup", "is_faceup",
		script.Type{Name: script.Flag.Name, Refuse: script.Flag.Refuse, Word: func(_ *script.Registry, v script.Value) string { return facing(v == true) }}, "_"),

	"filter_count": {
		Doc: "The event's `new_count`.", Keys: keys(required("filter_count", script.Amount, ""), comparisonKey), Needs: "new_count",
		Build: func(s *script.Source) (script.Condition, string) {
			count, c := s.Operand("filter_count"), readComparison(s)
			return func(r *script.Run) (bool, error) {
				n, err := count.Get(r)
				return c.holds(r, r.Detail("new_count"), n), err
			}, "to " + c.word(count.Signed())
		},
	},
	"filter_count_difference": {
		Doc: "Which way the count went. No change is neither.", Needs: "previous_count",
		Keys: keys(required("filter_count_difference", script.OneOf("increased", "decreased"), "")),
		Build: func(s *script.Source) (script.Condition, string) {
			c, words := lt, "downward"
			if s.Text("filter_count_difference") == "increased" {
				c, words = gt, "upward"
			}
			return func(r *script.Run) (bool, error) {
				return c.holds(r, r.Detail("new_count"), r.Detail("previous_count")), nil
			}, words
		},
	},
	"filter_modified_properties": {
		Doc:  "The property that changed is listed, and has any `new_value` and `previous_value` that are given for it.",
		Keys: keys(required("filter_modified_properties", script.Table.Called("property = { new_value, previous_value }"), "")), Needs: "new_property_value",
		Build: buildModifiedFilter,
	},
	"filter_per_counter": {
		Doc:  "One of your counters, by `counter_name`, `filter_count` and `comparison`. It sees temporary modifiers, but not alterants.",
		Keys: keys(required("filter_per_counter", script.Table, "")),
		Build: func(s *script.Source) (script.Condition, string) {
			inner := s.Inner("filter_per_counter", required("counter_name", script.CounterName, ""), required("filter_count", script.Amount, ""), comparisonKey, srcSeat)
			name, count, c, seat := inner.Text("counter_name"), inner.Operand("filter_count"), readComparison(inner), inner.Seat("src_seat")
			return func(r *script.Run) (bool, error) {
				observed, err := r.Counter(name, r.OneSeat(seat), nil)
				n, countErr := count.Get(r)
				return c.holds(r, observed, n), cmp.Or(err, countErr)
			}, "if " + whose(s, seat) + " " + script.Spoken(name) + " is " + c.word(count.Signed())
		},
	},
	"filter_per_boardseek_count": counted("filter_per_boardseek_count", "per_boardseek"),
	"filter_per_tutor_count":     counted("filter_per_tutor_count", "per_tutor"),
}

var nameOrID = script.Type{Name: "a name or an id", Refuse: script.Text.Refuse, Respell: func(r *script.Registry, v script.Value) script.Value {
	if _, isText := v.(string); isText {
		return nameOf(r, v)
	}
	return v
}}

func fitting(key, doc, needs, lead string, who func(*script.Run) script.Member) filter {
	return filter{Doc: doc, Keys: keys(required(key, stateFilterType, "")), Needs: needs, Build: func(s *script.Source) (script.Condition, string) {
		fits, noun := s.StateFilter(key)
		return func(r *script.Run) (bool, error) { return fits(r, who(r)) }, lead + noun.One()
	}}
}

func ofSeat(key, doc string, which script.SeatChoice, word func(script.SeatChoice) string) filter {
	return filter{Doc: doc, Keys: keys(required(key, script.Seat, "")), Build: func(s *script.Source) (script.Condition, string) {
		seats := s.Seat(key)
		return func(r *script.Run) (bool, error) {
			if r.Tracing() {
				r.Saw("it is seat %d's, and must be %s", r.OneSeat(which), seats.Possessive())
			}
			return r.Includes(seats, r.OneSeat(which)), nil
		}, word(seats)
	}}
}

// detail makes a filter that wants a field of the event to equal its value, which takes the place of _ in the words.
func detail(key, field string, t script.Type, words string) filter {
	return filter{Doc: "The event's `" + field + "`.", Keys: keys(required(key, t, "")), Needs: field, Build: func(s *script.Source) (script.Condition, string) {
		value := s.Operand(key)
		return func(r *script.Run) (bool, error) {
			wanted, err := value.Get(r)
			return r.Detail(field) != nil && eq.holds(r, r.Detail(field), wanted), err
		}, strings.Replace(words, "_", value.Words, 1)
	}}
}

func counted(key, count string) filter {
	return filter{
		Doc: "A `" + count + "`, defined here together with `filter_card_count` and `comparison`.", Keys: keys(required(key, script.Table, "")),
		Build: func(s *script.Source) (script.Condition, string) {
			observed, inner := s.CountIn(key, count, required("filter_card_count", script.Amount, ""), comparisonKey)
			wanted, c := inner.Operand("filter_card_count"), readComparison(inner)
			return func(r *script.Run) (bool, error) {
				there, err := observed.Get(r)
				n, wantedErr := wanted.Get(r)
				return c.holds(r, there, n), cmp.Or(err, wantedErr)
			}, "if " + observed.Words + " is " + c.word(wanted.Signed())
		},
	}
}

func buildModifiedFilter(s *script.Source) (script.Condition, string) {
	entries, names := s.Map("filter_modified_properties", script.PropertyName, script.Table)
	type change struct{ from, to script.Value }
	changes, words := map[script.Value]change{}, make([]string, len(names))
	for i, name := range names {
		values := entries.Inner(name, optional("previous_value", script.Anything, ""), optional("new_value", script.Anything, ""))
		c := change{values.Constant("previous_value"), values.Constant("new_value")}
		if changes[name], words[i] = c, "its "+name; c.from != nil {
			words[i] += " from " + plain.Format(c.from)
		}
		if c.to != nil {
			words[i] += " to " + plain.Format(c.to)
		}
	}
	return func(r *script.Run) (bool, error) {
		c, listed := changes[r.Detail("property_name")]
		r.Saw("it is %s that changed", script.Describe(r.Detail("property_name")))
		return listed && (c.from == nil || eq.holds(r, r.Detail("previous_property_value"), c.from)) &&
			(c.to == nil || eq.holds(r, r.Detail("new_property_value"), c.to)), nil
	}, strings.Join(words, " or ")
}
