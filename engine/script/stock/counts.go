package stock

import (
	"strings"

	"hotdeck/engine/script"
)

var counts = map[string]count{
	"per_token": {
		Doc: "The tokens on all its subjects.", Keys: keys(required("token_name", script.TokenName, "")), Subject: "self",
		Build: func(s *script.Source) (script.Count, string) {
			name := s.Text("token_name")
			return sum(func(r *script.Run, m script.Member) (float64, error) { return r.Tokens(m, name) }), "the " + name + " on " + s.SubjectWords
		},
	},
	"per_property": {
		Doc: "The sum of a property over its subjects, less any that are not numbers.", Subject: "self",
		Keys: keys(required("property_name", script.PropertyName, "")),
		Build: func(s *script.Source) (script.Count, string) {
			name := s.Text("property_name")
			words := "the " + name + " of " + s.SubjectWords
			switch s.SubjectWords {
			case "it":
				words = "its " + name
			case "this":
				words = "this card's " + name
			}
			return sum(func(r *script.Run, m script.Member) (float64, error) {
				value, err := r.Property(m, name)
				number, _ := value.(float64)
				return number, err
			}), words
		},
	},
	"per_counter": {
		Doc: "A counter.", Keys: keys(required("counter_name", script.CounterName, ""), srcSeat),
		Build: func(s *script.Source) (script.Count, string) {
			name, seat := s.Text("counter_name"), s.Seat("src_seat")
			return func(r *script.Run) (float64, error) { return r.Counter(name, r.OneSeat(seat), r.Owner) }, whose(s, seat) + " " + script.Spoken(name)
		},
	},
	"per_event": {
		Doc: "A number of the event's.", Keys: keys(required("field", script.Text, "")),
		Build: func(s *script.Source) (script.Count, string) {
			field := s.Text("field")
			return func(r *script.Run) (float64, error) {
				number, _ := r.Detail(field).(float64)
				return number, nil
			}, "the " + script.Spoken(field)
		},
	},
	"per_boardseek": numberOf("boardseek"),
	"per_tutor":     numberOf("tutor"),
}

func sum(read func(*script.Run, script.Member) (float64, error)) script.Count {
	return func(r *script.Run) (total float64, _ error) {
		for _, m := range r.Subjects {
			n, err := read(r, m)
			if err != nil {
				return 0, err
			}
			total += n
		}
		return total, nil
	}
}

func numberOf(subject string) count {
	return count{
		Doc: "How many subjects it has.", Keys: keys(optional("count_unique", script.Flag, "counts different names instead")), Subject: subject,
		Build: func(s *script.Source) (script.Count, string) {
			what := strings.TrimPrefix(s.SubjectWords, "all ")
			if !s.Flag("count_unique") {
				return func(r *script.Run) (float64, error) { return float64(len(r.Subjects)), nil }, "the number of " + what
			}
			return func(r *script.Run) (float64, error) {
				names := map[string]bool{}
				for _, m := range r.Subjects {
					names[m.CanonicalName()] = true
				}
				return float64(len(names)), nil
			}, "the number of different " + what
		},
	}
}
