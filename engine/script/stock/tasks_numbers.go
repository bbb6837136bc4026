package stock

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/script"
)

// maxAsked is how many numbers a prompt may offer.
const maxAsked = 1000

var modifyingKeys = keys(
	usually("modification", script.Amount, 1.0, "what is added"),
	optional("set_to_mod", script.Flag, "sets it to that instead"),
	storeInteger,
)

var numberTasks = map[string]task{
	modTokens: {
		Doc:  "Adds or removes tokens, down to none. It fails if there are too few to remove.",
		Keys: slices.Concat(keys(required("token_name", script.TokenName, "")), modifyingKeys), Traits: script.NeedsSubjects,
		Build: buildModTokens,
	},
	modCounter: {
		Doc:   "Changes a counter, within its bounds. It fails if that would go below the least.",
		Keys:  slices.Concat(keys(required("counter_name", script.CounterName, "")), modifyingKeys),
		Build: buildModCounter,
	},
	modifyProperties: {
		Doc: "Changes properties. A number sets, and `\"+2\"`, `\"-2\"` or `\"+per_token\"` adds to whatever the definition says. On a list, " +
			"`\"Rare\"` adds an item and `\"-Rare\"` removes it. It fails for a card without the property, or if a number would go below 0, which then reads as 0.",
		Keys: keys(required("set_properties", script.Table.Called("property = value"), "")), Traits: script.NeedsSubjects,
		Build: buildModifyProperties,
	},
	"ask_integer": {
		Doc:   "Asks for a number, and keeps it for `retrieve_integer`. It fails if the range is empty.",
		Keys:  keys(required("ask_int_min", script.Amount, ""), required("ask_int_max", script.Amount, "at most 1,000 more")),
		Build: buildAskInteger,
	},
}

func buildModTokens(s *script.Source) (script.Effect, string) {
	name, amount, sets, stores := s.Text("token_name"), s.Operand("modification"), s.Flag("set_to_mod"), s.Flag("store_integer")
	spoken := script.Spoken(name)
	words := "put " + amount.Words + " " + spoken + " on " + s.SubjectWords
	if sets {
		words = "set the " + spoken + " on " + s.SubjectWords + " to " + amount.Signed()
	} else if amount.Negative {
		words = "remove " + amount.Words + " " + spoken + " from " + s.SubjectWords
	}
	return func(r *script.Run) (script.Result, error) {
		n, err := amount.Number(r)
		if err != nil {
			return script.Failed, err
		}
		total := 0.0
		result, err := each(r, func(card script.Member) (_ script.Result, err error) {
			before, wanted := float64(card.Object().Tokens(name)), n
			if !sets {
				wanted, err = alter(r, script.Altered{Name: modTokens, About: name}, n, func() []script.Value {
					return []script.Value{"token_name", name, "card", card, "previous_count", before, "new_count", before + n}
				})
				wanted += before
			}
			err = cmp.Or(err, By(r).SetTokens(card, name, int(min(wanted, math.MaxInt32))))
			switch total += max(wanted, 0) - before; {
			case wanted < 0:
				return script.Failed, err
			case wanted == before && (sets || before == 0):
				return script.Same, err
			}
			return script.Changed, err
		})
		if stores {
			r.Stored = total
		}
		return result, err
	}, words
}

func buildModCounter(s *script.Source) (script.Effect, string) {
	name, amount, sets, stores := s.Text("counter_name"), s.Operand("modification"), s.Flag("set_to_mod"), s.Flag("store_integer")
	spoken := script.Spoken(name)
	words := "gain " + amount.Words + " " + spoken
	switch {
	case sets:
		words = "set " + s.Your + " " + spoken + " to " + amount.Signed()
	case amount.Negative && s.Flag("is_cost"):
		words = "pay " + amount.Words + " " + spoken
	case amount.Negative:
		words = "lose " + amount.Words + " " + spoken
	}
	return func(r *script.Run) (script.Result, error) {
		before, err := r.World.Counter(name, r.Seat)
		wanted, amountErr := amount.Number(r)
		if err = cmp.Or(err, amountErr); err == nil && !sets {
			n := wanted
			wanted, err = alter(r, script.Altered{Name: modCounter, About: name}, n, func() []script.Value {
				return []script.Value{"counter_name", name, "seat", float64(r.Seat), "previous_count", before, "new_count", before + n}
			})
			wanted += before
		}
		if err != nil {
			return script.Failed, err
		}
		after, err := By(r).SetCounter(name, r.Seat, wanted)
		if stores {
			r.Stored = after - before
		}
		switch {
		case after > wanted:
			return script.Failed, err
		case sets && after == before:
			return script.Same, err
		}
		return script.Changed, err
	}, words
}

func buildAskInteger(s *script.Source) (script.Effect, string) {
	least, most := s.Operand("ask_int_min"), s.Operand("ask_int_max")
	return func(r *script.Run) (script.Result, error) {
		low, err := least.Int(r)
		high, highErr := most.Int(r)
		if err = cmp.Or(err, highErr); err == nil && high-low > maxAsked {
			err = fmt.Errorf("ask_integer cannot offer more than %d numbers, and has %d to %d", maxAsked, low, high)
		}
		if r.Stored = 0; err != nil || high < low {
			return script.Failed, err
		}
		numbers := make([]script.Value, high-low+1)
		for i := range numbers {
			numbers[i] = float64(low + i)
		}
		answer, err := r.Prompt(script.Question{Text: fmt.Sprintf("choose a number from %d to %d", low, high), Kind: "number", Choices: numbers})
		r.Stored = float64(low + answer.Index)
		return script.Changed, err
	}, "choose a number from " + least.Signed() + " to " + most.Signed()
}

var propertyValue = script.Type{Name: "a value", Refuse: script.Anything.Refuse, Counts: true}

// propertyChange is one entry of set_properties.
type propertyChange struct {
	name  string
	value script.Operand
	adds  bool
}

func buildModifyProperties(s *script.Source) (script.Effect, string) {
	entries, names := s.Map("set_properties", script.PropertyName.Or("Name"), propertyValue)
	var changes []propertyChange
	var gains, others []string
	for _, key := range names {
		text, _ := entries.Written(key).(string)
		signed := strings.IndexAny(text, "+-") == 0
		c := propertyChange{propertyNamed(key), entries.Operand(key), signed && s.IsAmount(text)}
		if n, err := strconv.Atoi(text); err == nil && !signed && slices.Contains(s.Numbers, key) {
			c.value = entries.OperandOf(key, float64(n), propertyValue)
		}
		switch changes = append(changes, c); {
		case c.adds:
			gains = append(gains, "+"+c.value.Signed()+" "+c.name)
		case c.value.Constant == true:
			gains = append(gains, c.name)
		case c.value.Constant == false:
			others = append(others, "remove "+c.name+" from "+s.SubjectWords)
		case signed:
			others = append(others, "remove "+text[1:]+" from "+s.SubjectWords)
		default:
			others = append(others, "set the "+c.name+" of "+s.SubjectWords+" to "+c.value.Signed())
		}
	}
	if len(gains) > 0 {
		others = slices.Insert(others, 0, "give "+s.SubjectWords+" "+strings.Join(gains, " and "))
	}
	return func(r *script.Run) (script.Result, error) {
		total := script.Same
		for i := range changes {
			value, err := changes[i].value.Get(r)
			if err != nil {
				return script.Failed, err
			}
			result, err := each(r, func(card script.Member) (script.Result, error) { return changes[i].apply(r, card, value) })
			if err != nil {
				return script.Failed, err
			}
			total = total.And(result)
		}
		return total, nil
	}, strings.Join(others, " and ")
}

func propertyNamed(key string) string {
	if key == "Name" {
		return "name"
	}
	return key
}

func (c *propertyChange) apply(r *script.Run, card script.Member, value script.Value) (script.Result, error) {
	before, err := card.Property(c.name)
	base, wasNumber := before.(float64)
	if _, isFlag := value.(bool); err != nil || before == nil && !isFlag || c.adds && !wasNumber {
		return script.Failed, err
	}
	modifier := script.Modifier(card, c.name)
	if wasNumber {
		before = base + modifier
	}
	after := withItem(before, value)
	if n, isNumber := value.(float64); isNumber {
		start := 0.0
		if c.adds {
			start = base + modifier
		}
		n, err = alter(r, script.Altered{Name: modifyProperties, About: c.name}, n, func() []script.Value {
			return []script.Value{"property_name", c.name, "card", card, "modification", n, "previous_count", before, "new_count", start + n}
		})
		after = start + n
	}
	if err != nil || plain.Equal(before, after) || before == nil && after == false {
		return script.Same, err
	}

	result := script.Changed
	if !c.adds {
		err = card.SetProperty(c.name, after)
	} else if r.World.SetModifier(card.Object(), c.name, after.(float64)-base); after.(float64) < min(before.(float64), 0) {
		result = script.Failed
	}
	return result, cmp.Or(err, By(r).PropertyChanged(card, c.name, before, after))
}

// withItem gives a list with a word added or, after "-", removed. For anything else it gives value.
func withItem(old, value script.Value) script.Value {
	list, isList := old.(*plain.Table)
	word, isWord := value.(string)
	if !isList || !isWord {
		return value
	}
	word, removes := strings.CutPrefix(word, "-")
	if !removes && slices.Contains(list.Items(), plain.Value(word)) {
		return list
	}
	items := slices.DeleteFunc(slices.Clone(list.Items()), func(item plain.Value) bool { return item == word })
	if !removes {
		items = append(items, word)
	}
	return plain.List(items...)
}
