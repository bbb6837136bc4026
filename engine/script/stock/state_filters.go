package stock

import (
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

const it = script.NounMark

var tests = map[string]test{
	"filter_properties": {
		Doc:  "Its properties, as they read now. A number may be compared with a counter, by its name.",
		Keys: keys(required("filter_properties", script.Table.Called("property = value"), ""), comparisonKey), Build: buildPropertiesTest,
	},
	"filter_cardfilters": {
		Doc: "Its properties as they are stored: a list of `property`, `value`, `comparison` and `compare_int_as_str`. " +
			"`lt` and its kin take a list by its length, and text as 0.",
		Keys: keys(required("filter_cardfilters", script.Table, "")),
		Build: func(s *script.Source) (script.Test, string) {
			fits, words := cardFilters(s, "filter_cardfilters")
			return onFace(fits), strings.Join(words, "\n")
		},
	},
	"filter_tokens": {
		Doc: "Its tokens: a list of `filter_token_name`, `filter_count` and `comparison`. With no count, at least one. " +
			"A `property_name` in its place compares them with that property of the same card.",
		Keys: keys(required("filter_tokens", script.Table, "")), Build: buildTokensTest,
	},
	"filter_degrees": {
		Doc: "Its rotation.", Keys: keys(required("filter_degrees", script.Integer.Or(likeOwner, likeTrigger), "")),
		Build: func(s *script.Source) (script.Test, string) {
			degrees := readWanted(s, "filter_degrees", ofObject(func(o *world.Object) script.Value { return float64(o.Pose().Rotation) }))
			if _, isNumber := degrees.Constant.(float64); !isNumber {
				return degrees.test(eq), it + " at " + degrees.Words + " angle"
			} else if degrees.Words == "0" {
				return degrees.test(eq), "upright " + it
			}
			return degrees.test(eq), it + " at " + degrees.Words + "°"
		},
	},
	"filter_faceup": {
		Doc: "Its facing.", Keys: keys(required("filter_faceup", script.Flag.Or(likeOwner, likeTrigger), "")),
		Build: func(s *script.Source) (script.Test, string) {
			faceUp := readWanted(s, "filter_faceup", ofObject(func(o *world.Object) script.Value { return o.FaceUp() }))
			if up, isFlag := faceUp.Constant.(bool); isFlag {
				return faceUp.test(eq), strings.ReplaceAll(facing(up), " ", "-") + " " + it
			}
			return faceUp.test(eq), it + " with " + faceUp.Words + " facing"
		},
	},
	"filter_parent": {
		Doc: "The zone that it is in.", Keys: keys(required("filter_parent", script.ZoneName.Or(likeOwner, likeTrigger), "")),
		Build: func(s *script.Source) (script.Test, string) {
			zone := readWanted(s, "filter_parent", readZone)
			if zone.Constant == likeOwner || zone.Constant == likeTrigger {
				return zone.test(eq), it + " in " + zone.Words + " zone"
			}
			return zone.test(eq), it + " " + inZone(s, zone.Words)
		},
	},
	"filter_seat": {
		Doc: "Whose zone it is in.", Keys: keys(required("filter_seat", script.Seat, "")),
		Build: func(s *script.Source) (script.Test, string) {
			seats := s.Seat("filter_seat")
			return func(r *script.Run, m script.Member) (bool, error) {
				if r.Tracing() {
					r.Saw("it is seat %d's, and must be %s", script.SeatOf(m), seats.Possessive())
				}
				return r.Includes(seats, script.SeatOf(m)), nil
			}, area{seats: seats}.adjectives() + it
		},
	},
	"filter_class": {
		Doc: "Its kind.", Keys: keys(required("filter_class", script.KindName, "")),
		Build: func(s *script.Source) (script.Test, string) {
			kind := readWanted(s, "filter_class", func(_ *script.Run, m script.Member) (script.Value, error) { return m.Kind(), nil })
			return onFace(kind.test(eq)), kind.Words
		},
	},
	"filter_group": {
		Doc: "Its `groups` property lists this.", Keys: keys(required("filter_group", script.Text, "")),
		Build: func(s *script.Source) (script.Test, string) {
			group := readWanted(s, "filter_group", func(_ *script.Run, m script.Member) (script.Value, error) { return m.Property("groups") })
			return onFace(group.test(eq)), group.Words
		},
	},
	"filter_is": {
		Doc: "What it is to the owner.", Keys: keys(required("filter_is", script.OneOf("self", "another", "host", "attachment", "trigger"), "")),
		Build: buildRelationTest,
	},
	"when": {
		Doc: "A function says so.", Keys: keys(required("when", script.Code, "`function(self, event, game, card)`")),
		Build: func(s *script.Source) (script.Test, string) {
			when, _ := s.Written("when").(script.Function)
			return onFace(func(r *script.Run, m script.Member) (passed bool, _ error) {
				err := r.Pure(func() error {
					verdict, err := when.Call(r, m)
					passed = verdict != nil && verdict != false
					return err
				})
				return passed && err == nil, err
			}), it
		},
	},
}

func ofObject(read func(*world.Object) script.Value) func(*script.Run, script.Member) (script.Value, error) {
	return func(_ *script.Run, m script.Member) (script.Value, error) {
		if m.Object() == nil {
			return nil, nil
		}
		return read(m.Object()), nil
	}
}

var readZone = ofObject(func(o *world.Object) script.Value { return zoneName(o.Zone()) })

func inZone(s *script.Source, zone string) string {
	if slices.Contains(s.Boards, zone) {
		return "in play"
	}
	return "in " + script.Indefinite(zone)
}

// wordProperty gives a noun for a text that a property must be, and otherwise a phrase about one.
func wordProperty(name string, c comparison, value *wanted, isCounter bool) string {
	text, isText := value.Constant.(string)
	isText = isText && !isCounter && text != likeOwner && text != likeTrigger
	switch flag, isFlag := value.Constant.(bool); {
	case isFlag && flag == (c == eq):
		return it + " with " + name
	case isFlag:
		return it + " without " + name
	case isText && c == eq:
		return text
	case isText && c == ne:
		return "non-" + text + " " + it
	case isCounter:
		return it + " with " + name + " " + c.word("your "+text)
	}
	return it + " with " + name + " " + c.word(value.Words)
}

func buildPropertiesTest(s *script.Source) (script.Test, string) {
	entries, names := s.Map("filter_properties", script.PropertyName.Or("Name"), propertyValue)
	c := readComparison(s)
	var parts []script.Test
	var words []string
	for _, key := range names {
		name := propertyNamed(key)
		value := readWanted(entries, key, func(r *script.Run, m script.Member) (script.Value, error) { return r.Property(m, name) })
		counter, _ := value.Constant.(string)
		part, isCounter := value.test(c), slices.Contains(s.Counters, counter)
		if isCounter {
			part = func(r *script.Run, m script.Member) (bool, error) {
				observed, err := value.read(r, m)
				if _, isNumber := observed.(float64); !isNumber || err != nil {
					return err == nil && c.holds(r, observed, counter), err
				}
				n, err := r.Counter(counter, r.Seat, r.Owner)
				return err == nil && c.holds(r, observed, n), err
			}
		}
		parts, words = append(parts, part), append(words, wordProperty(name, c, value, isCounter))
	}
	return onFace(all(parts)), strings.Join(words, "\n")
}

func cardFilters(s *script.Source, key string) (script.Test, []string) {
	var parts []script.Test
	var words []string
	for _, entry := range s.Records(key, required("property", script.PropertyName.Or("Name"), ""), required("value", propertyValue, ""),
		comparisonKey, optional("compare_int_as_str", script.Flag, "")) {
		name, c, asText := propertyNamed(entry.Text("property")), readComparison(entry), entry.Flag("compare_int_as_str")
		value := readWanted(entry, "value", func(_ *script.Run, m script.Member) (script.Value, error) {
			stored, err := m.Property(name)
			switch n, isNumber := stored.(float64); {
			case isNumber && asText:
				return strconv.FormatFloat(n+script.Modifier(m, name), 'g', -1, 64), err
			case isNumber:
				return n + script.Modifier(m, name), err
			}
			if _, isText := stored.(string); isText && c > ne {
				return 0.0, err
			}
			return stored, err
		})
		if n, isNumber := value.Constant.(float64); isNumber && asText {
			value.Constant = strconv.FormatFloat(n, 'g', -1, 64)
		}
		parts, words = append(parts, value.test(c)), append(words, wordProperty(name, c, value, false))
	}
	return all(parts), words
}

func buildTokensTest(s *script.Source) (script.Test, string) {
	var parts []script.Test
	var words []string
	for _, entry := range s.Records("filter_tokens", required("filter_token_name", script.TokenName, ""),
		usually("filter_count", script.Amount.Or(likeOwner, likeTrigger), 1.0, ""), optional("property_name", script.PropertyName, ""), comparisonKey) {
		name, c := entry.Text("filter_token_name"), readComparison(entry)
		if property := entry.Text("property_name"); property != "" {
			if entry.Has("filter_count") {
				entry.Fail("property_name", "cannot be given beside filter_count")
			}
			parts, words = append(parts, tokensAgainst(name, c, property)), append(words, it+" with "+name+" of "+c.word("its "+property))
			continue
		}
		count := readWanted(entry, "filter_count", func(r *script.Run, m script.Member) (script.Value, error) { return r.Tokens(m, name) })
		phrase := it + " with " + c.word(count.Words) + " " + name
		if !entry.Has("filter_count") {
			c, phrase = ge, it+" with "+script.Spoken(name)+" tokens"
		}
		parts, words = append(parts, count.test(c)), append(words, phrase)
	}
	return all(parts), strings.Join(words, "\n")
}

// tokensAgainst compares a card's tokens with a property of its own, as damage is with health.
func tokensAgainst(token string, c comparison, property string) script.Test {
	return onFace(func(r *script.Run, m script.Member) (bool, error) {
		count, err := r.Tokens(m, token)
		if err != nil {
			return false, err
		}
		value, err := r.Property(m, property)
		return err == nil && c.holds(r, count, value), err
	})
}

func buildRelationTest(s *script.Source) (script.Test, string) {
	attachedTo := func(card, host script.Member) bool {
		return inPlay(card) && inPlay(host) && card.Object().Pose().Host == host.Object().ID()
	}
	relation := s.Text("filter_is")
	words := map[string]string{
		"self": it + " that is this", "another": "other " + it, "host": "host " + it, "attachment": it + " attached to this", "trigger": it,
	}
	return func(r *script.Run, m script.Member) (bool, error) {
		switch relation {
		case "self", "another":
			return (m == r.Owner) == (relation == "self"), nil
		case "host":
			return attachedTo(r.Owner, m), nil
		case "attachment":
			return attachedTo(m, r.Owner), nil
		}
		return m == r.Source, nil
	}, words[relation]
}
