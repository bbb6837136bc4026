package stock

import (
	"hotdeck/engine/plain"
	"hotdeck/engine/script"
)

var poseTasks = map[string]task{
	"rotate_card": {
		Doc:  "Turns cards on the board. It fails for any other angle, or off the board, and changes nothing if they are already so.",
		Keys: keys(required("degrees", script.Integer, "0, 90, 180 or 270")), Traits: script.NeedsSubjects,
		Build: func(s *script.Source) (script.Effect, string) {
			degrees := s.Operand("degrees")
			words := "rotate " + s.SubjectWords + " to " + degrees.Signed() + "°"
			if degrees.Constant == 0.0 {
				words = "straighten " + s.SubjectWords
			}
			return func(r *script.Run) (script.Result, error) {
				angle, err := degrees.Int(r)
				if err != nil {
					return script.Failed, err
				}
				return each(r, func(card script.Member) (script.Result, error) { return By(r).Rotate(card, angle) })
			}, words
		},
	},
	"flip_card": {
		Doc: "Turns cards over. One that is face down on the board is hidden from all but its seat, and its state is `NONE`. " +
			"One that is turned down in a hand enters the board so.",
		Keys: keys(required("set_faceup", script.Flag, "which way")), Traits: script.NeedsSubjects,
		Build: func(s *script.Source) (script.Effect, string) {
			faceUp := s.Flag("set_faceup")
			return func(r *script.Run) (script.Result, error) {
				return each(r, func(card script.Member) (script.Result, error) { return By(r).Flip(card, faceUp) })
			}, "turn " + s.SubjectWords + " " + facing(faceUp)
		},
	},
	"view_card": {
		Doc:    "Lets you see hidden cards until they move or are shuffled. It fails for one that you see face up.",
		Traits: script.NeedsSubjects,
		Build: func(s *script.Source) (script.Effect, string) {
			return func(r *script.Run) (script.Result, error) {
				return each(r, func(card script.Member) (script.Result, error) { return By(r).View(card, r.Seat) })
			}, "look at " + s.SubjectWords
		},
	},
	"attach_to_card": {
		Doc:    "Attaches the owner to the first subject, which must be on the board. The owner enters the board, and its own attachments go to the new host.",
		Traits: script.NeedsSubjects,
		Build: func(s *script.Source) (script.Effect, string) {
			return func(r *script.Run) (script.Result, error) {
				if len(r.Subjects) == 0 || !inPlay(r.Owner) {
					return script.Failed, nil
				}
				return By(r).Attach(r.Owner, r.Subjects[0], r.Seat)
			}, "attach this to " + s.SubjectWords
		},
	},
	"host_card": {
		Doc:    "Attaches the first subject to the owner.",
		Traits: script.NeedsSubjects,
		Build: func(s *script.Source) (script.Effect, string) {
			return func(r *script.Run) (script.Result, error) {
				if len(r.Subjects) == 0 || !inPlay(r.Subjects[0]) {
					return script.Failed, nil
				}
				return By(r).Attach(r.Subjects[0], r.Owner, r.Seat)
			}, "attach " + s.SubjectWords + " to this"
		},
	},
}

func facing(up bool) string {
	if up {
		return "face up"
	}
	return "face down"
}

// spot is the type of a board_position.
var spot = script.Type{Name: "{ x, y }", Refuse: func(r *script.Registry, v script.Value) string {
	if list, _ := v.(*plain.Table); list.Size() != 2 || script.Number.OrList().Refuse(r, v) != "" {
		return "must be two numbers: { x, y }"
	}
	return ""
}}
