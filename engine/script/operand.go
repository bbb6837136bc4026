package script

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

const (
	countPrefix = "per_"
	retrieved   = "retrieve_integer"
)

// ErrGone is what an operand gives when its owner remembers a definition that is not loaded, as when an add-on has been removed.
var ErrGone = errors.New("it names a definition that is gone")

var variablePattern = regexp.MustCompile(`^\$[A-Za-z_]\w*$`)

// Operand is the value of one key: a constant, a "$name" of the owner's, a count, the stored number, or what a function gives.
type Operand struct {
	// Words say how much it is, without any sign that Negative stands for.
	Words    string
	Negative bool
	Constant Value
	// Varies marks one that may depend on what earlier tasks did.
	Varies bool
	get    func(*Run) (Value, error)
}

// Get works it out.
func (o *Operand) Get(r *Run) (Value, error) {
	if o.get == nil {
		return o.Constant, nil
	}
	return o.get(r)
}

// Number is Get for one of a numeric type. Anything else is 0.
func (o *Operand) Number(r *Run) (float64, error) {
	value, err := o.Get(r)
	number, _ := value.(float64)
	return number, err
}

// Int is Number, held to what a loop can count to.
func (o *Operand) Int(r *Run) (int, error) {
	number, err := o.Number(r)
	return int(max(min(number, math.MaxInt32), math.MinInt32)), err
}

// Signed words it with its sign.
func (o *Operand) Signed() string {
	if o.Negative {
		return "-" + o.Words
	}
	return o.Words
}

func (s *Source) isWorkedOut(value Value, t Type) bool {
	text, _ := value.(string)
	if t.Counts && strings.IndexAny(text, "+-") == 0 {
		_, err := strconv.ParseFloat(text[1:], 64)
		return strings.IndexAny(text[1:], "+-") != 0 && (err == nil || s.isWorkedOut(text[1:], t))
	}
	return is[Function](value) && !t.Code || variablePattern.MatchString(text) ||
		t.Counts && (text == retrieved || strings.HasPrefix(text, countPrefix))
}

// withSign compiles an amount such as "-$price" or "+2".
func (s *Source) withSign(key, text string, t Type) Operand {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		if why := t.Refuse(s.Registry, number); why != "" {
			s.Fail(key, why)
		}
		return s.OperandOf(key, number, t)
	}
	amount := s.OperandOf(key, text[1:], t)
	if text[0] == '+' {
		return amount
	}
	return Operand{Words: amount.Words, Negative: !amount.Negative, Varies: amount.Varies, get: func(r *Run) (Value, error) {
		number, err := amount.Number(r)
		return 0 - number, err
	}}
}

func (s *Source) isDefinitionOfCount(key string) bool {
	_, known := s.Counts[key]
	return known
}

// IsAmount reports whether a value is written as one that is worked out.
func (s *Source) IsAmount(written Value) bool { return s.isWorkedOut(written, Amount) }

// Operand compiles a key.
func (s *Source) Operand(key string) Operand {
	declared, _ := s.key(key)
	return s.OperandOf(key, s.Written(key), declared.Type)
}

// OperandOf compiles a value that is written at a key, or is part of what is.
func (s *Source) OperandOf(key string, written Value, t Type) Operand {
	text, _ := written.(string)
	switch {
	case !s.isWorkedOut(written, t):
		o := Operand{Constant: written, Words: s.Word(written, t)}
		if number, ok := written.(float64); ok && number < 0 {
			o.Words, o.Negative = plain.Format(-number), true
		}
		return o
	case strings.IndexAny(text, "+-") == 0:
		return s.withSign(key, text, t)
	case text == retrieved:
		return s.storedNumber(key)
	case strings.HasPrefix(text, countPrefix):
		return s.count(key, text)
	case text != "":
		return s.variable(key, text[1:], t)
	}
	function := written.(Function)
	return Operand{Words: "?", Varies: true, get: s.checked(s.path.At(key).String(), t, func(r *Run) (Value, error) { return function.Call(r) })}
}

// Word words a value for card text.
func (r *Registry) Word(value Value, t Type) string {
	if list, ok := value.(*plain.Table); ok && len(list.Items()) > 0 && len(list.Fields()) == 0 {
		return r.wordAlternatives(list.Items(), t)
	}
	if t.Word != nil && value != nil {
		return r.reword(t.Word(r, value))
	}
	return r.reword(plain.Format(value))
}

// wordAlternatives gives "2, 3 or 5".
func (r *Registry) wordAlternatives(values []Value, t Type) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = r.Word(value, t)
	}
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

func (r *Registry) reword(value string) string {
	if word, has := r.Words[value]; has {
		return word
	}
	return value
}

// checked holds a value that is not known at load to its type.
func (s *Source) checked(name string, t Type, get func(*Run) (Value, error)) func(*Run) (Value, error) {
	registry := s.Registry
	return func(r *Run) (Value, error) {
		value, err := get(r)
		if err != nil {
			return nil, err
		}
		if why := t.Refuse(registry, value); why != "" {
			return nil, fmt.Errorf("%s %s", name, why)
		}
		return value, nil
	}
}

func (s *Source) variable(key, name string, t Type) Operand {
	if s.Owner.Types != nil {
		s.Owner.Types[name] = t
	}
	if known := s.Owner.Variables; !slices.Contains(known, name) {
		s.fail(s.path.At(key), "reads %q, but its config and state have no %q%s", "$"+name, name, report.Hint(name, known))
	} else if configured := s.Owner.Config.Get(name); configured != nil {
		if why := t.Refuse(s.Registry, configured); why != "" {
			s.failKey(Path{"config", name}, why)
		}
	}
	registry := s.Registry
	return Operand{Words: "{" + name + "}", get: s.checked(`"$`+name+`"`, t, func(r *Run) (Value, error) {
		value, err := r.Owner.Variable(name)
		if err == nil && t.Names && is[string](value) && t.Refuse(registry, value) != "" {
			r.Saw("%q %s", "$"+name, t.Refuse(registry, value))
			return nil, ErrGone
		}
		return value, err
	})}
}

// nearest returns the closest table around that has a key, or else the outermost.
func (s *Source) nearest(key string) *Source {
	for s.parent != nil && !s.Has(key) {
		s = s.parent
	}
	return s
}

func (s *Source) storedNumber(key string) Operand {
	sign, adjustment := 1.0, 0.0
	if s.nearest("is_inverted").Flag("is_inverted") {
		sign = -1
	}
	if !strings.HasPrefix(key, "subject_") {
		adjustment, _ = s.nearest("adjust_retrieved_integer").Constant("adjust_retrieved_integer").(float64)
	}
	words := "that many"
	if adjustment != 0 {
		words = s.letter("that number" + plus(sign*adjustment))
	}
	return Operand{Words: words, Negative: sign < 0, Varies: true, get: func(r *Run) (Value, error) { return sign*r.Stored + adjustment + 0, nil }}
}

func plus(n float64) string {
	switch {
	case n < 0:
		return " minus " + plain.Format(-n)
	case n > 0:
		return " plus " + plain.Format(n)
	}
	return ""
}

// letter names a number in card text, and has the task's text end by saying what it is.
func (s *Source) letter(meaning string) string {
	for s.parent != nil {
		s = s.parent
	}
	const letters = "XYZ"
	at := slices.IndexFunc(s.clauses, func(clause string) bool { return clause[1:] == " is "+meaning })
	if at < 0 {
		at = len(s.clauses)
		s.clauses = append(s.clauses, letters[at%len(letters):][:1]+" is "+meaning)
	}
	return s.clauses[at][:1]
}

// CountKeys are those that the definition of any count may have.
var CountKeys = []Key{
	{Name: "is_inverted", Type: Flag, Optional: true, Doc: "negates the count"},
	{Name: "modifier", Type: Integer, Default: 0.0, Doc: "is then added"},
	{Name: "divider", Type: Integer, Default: 1.0, Doc: "then divides it, toward zero"},
	{Name: "multiplier", Type: Integer, Default: 1.0, Doc: "and multiplies it last"},
	{Name: "original_previous", Type: Flag, Optional: true, Doc: "has `previous` mean the subjects of the task before, and not this task's own"},
}

func (s *Source) count(key, name string) Operand {
	if _, known := s.Counts[name]; !known {
		s.fail(s.path.At(key), "uses unknown count %q%s", name, report.Hint(name, sortedKeys(s.Counts)))
		return Operand{}
	}
	holder := s.nearest(name)
	table, ok := holder.table.Get(name).(*plain.Table)
	if !ok && holder.Has(name) {
		holder.Fail(name, Table.Refuse(s.Registry, holder.table.Get(name)))
		return Operand{}
	}
	o := s.source(holder.path.At(name), table, s).counted(name)
	o.Words = s.letter(o.Words)
	return o
}

// CountIn compiles the table at a key as the definition of a count, with some more keys.
func (s *Source) CountIn(key, name string, more ...Key) (Operand, *Source) {
	table, _ := s.Constant(key).(*plain.Table)
	definition := s.source(s.path.At(key), table, s)
	return definition.counted(name, more...), definition
}

func (s *Source) counted(name string, more ...Key) Operand {
	entry := s.Counts[name]
	kind, subjectKeys, ok := s.subjectKind(entry.Subject)
	if !ok || !s.openRecord(slices.Concat(entry.Keys, CountKeys, more, subjectKeys)) {
		return Operand{}
	}
	s.checkNeeds(name, name, entry.Needs)
	subject := s.subject(kind, true)
	if subject != nil && (subject.Traits&PicksOnce != 0 || subject.Selection != nil) {
		s.Fail("subject", "cannot ask the player: a count only looks")
	}
	count, words := entry.Build(s)
	number := func(key string) float64 { n, _ := s.Constant(key).(float64); return n }
	modifier, divider, multiplier, original, sign := number("modifier"), number("divider"), number("multiplier"), s.Flag("original_previous"), 1.0
	if divider == 0 {
		s.Fail("divider", "cannot be 0")
	}
	if s.Flag("is_inverted") {
		sign = -1
	}
	if words += plus(sign * modifier); divider != 1 {
		words += ", divided by " + plain.Format(divider)
	}
	if math.Abs(multiplier) != 1 {
		words += ", times " + plain.Format(math.Abs(multiplier))
	}
	return Operand{Words: words, Negative: sign*multiplier < 0, Varies: true, get: func(r *Run) (Value, error) {
		subjects, previous := r.Subjects, r.Previous
		if !original && subjects != nil {
			r.Previous = subjects
		}
		found, _, err := subject.find(r)
		r.Subjects = found
		n, countErr := count(r)
		r.Subjects, r.Previous = subjects, previous
		return math.Trunc((sign*n+modifier)/divider)*multiplier + 0, cmp.Or(err, countErr)
	}}
}
