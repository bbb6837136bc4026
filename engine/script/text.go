package script

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hotdeck/engine/report"
)

var (
	placeholderPattern = regexp.MustCompile(`\{[A-Za-z_]\w*\}`)
	timesPattern       = regexp.MustCompile(`^x[\d{]`)
	singularPattern    = regexp.MustCompile(`\b(1 (?:[A-Za-z_']+ )*?[\w']+)\(s\)`)
	massPattern        = regexp.MustCompile(`\bthat many ([a-z]*[a-rt-z])($|[ .,:;])`)
	polisher           = strings.NewReplacer("(s)", "s", "+-", "-")
)

// Fill replaces each {name} of a template.
func Fill(template string, valueOf func(name string) string) string {
	if !strings.Contains(template, "{") {
		return template
	}
	return placeholderPattern.ReplaceAllStringFunc(template, func(placeholder string) string { return valueOf(strings.Trim(placeholder, "{}")) })
}

// Polish finishes a text whose numbers are in: "1 card(s)" becomes "1 card", "that many gold" has "much", and "+-2" becomes "-2".
func Polish(text string) string {
	if strings.Contains(text, "that many ") {
		text = massPattern.ReplaceAllString(text, "that much $1$2")
	}
	if strings.Contains(text, "(s)") {
		text = singularPattern.ReplaceAllString(text, "$1")
	}
	return polisher.Replace(text)
}

// UnknownPlaceholders words each {name} of a template that is not among those known.
func UnknownPlaceholders(template string, known []string) (complaints []string) {
	for _, placeholder := range placeholderPattern.FindAllString(template, -1) {
		if name := strings.Trim(placeholder, "{}"); !slices.Contains(known, name) {
			complaints = append(complaints, fmt.Sprintf("has %s in its text, but no %q to fill it%s", placeholder, name, report.Hint(name, known)))
		}
	}
	return complaints
}

// template returns a text that a script gives for itself.
func (s *Source) template(key string) string {
	text, _ := s.table.Get(key).(string)
	for _, complaint := range UnknownPlaceholders(text, s.Owner.Variables) {
		s.fail(s.path.At(key), "%s", complaint)
	}
	return text
}

// Capitalise leaves a sign such as the x of "x2 Mult" alone.
func Capitalise(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if first == utf8.RuneError || timesPattern.MatchString(words) {
		return words
	}
	return string(unicode.ToUpper(first)) + words[size:]
}

// Lower undoes Capitalise, for a sentence that becomes part of another.
func Lower(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if first == utf8.RuneError {
		return words
	}
	return string(unicode.ToLower(first)) + words[size:]
}

// Sentences joins those that are not empty.
func Sentences(sentences ...string) string {
	var kept []string
	for _, sentence := range sentences {
		if sentence != "" {
			kept = append(kept, Capitalise(strings.TrimSuffix(sentence, ".")))
		}
	}
	return strings.Join(kept, ". ")
}

// Plural gives that of an English noun.
func Plural(noun string) string {
	switch last := len(noun) - 1; {
	case strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"), noun == "hero":
		return noun + "es"
	case last > 0 && noun[last] == 'y' && !strings.ContainsRune("aeiou", rune(noun[last-1])):
		return noun[:last] + "ies"
	}
	return noun + "s"
}

// Indefinite puts "a" or "an" before a phrase.
func Indefinite(phrase string) string {
	if strings.HasPrefix(phrase, otherWord) {
		return "an" + phrase
	}
	if strings.IndexAny(phrase, "aeiouAEIOU") == 0 && !strings.HasPrefix(strings.ToLower(phrase), "uni") {
		return "an " + phrase
	}
	return "a " + phrase
}

// Spoken gives a declared name as card text has it: "max mana" for max_mana.
func Spoken(name string) string { return strings.ReplaceAll(name, "_", " ") }

// joinCosts closes any clause of one cost before the next begins.
func joinCosts(costs []string) (words string) {
	for i, cost := range costs {
		if i > 0 && strings.Contains(costs[i-1], ", ") {
			words += ","
		}
		if i > 0 {
			words += " and "
		}
		words += cost
	}
	return words
}

func tidy(words string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(words), " "), " ,", ",")
}

// thirdPerson turns "draw a card" into "draws a card".
func thirdPerson(words string) string {
	verb, rest, _ := strings.Cut(Lower(words), " ")
	return tidy(Plural(verb) + " " + rest)
}

// wordTasks puts a colon after costs, and gives any other task a sentence that ends with the suffix.
func wordTasks(tasks []*Task, suffix string) string {
	var sentences, otherwise, costs []string
	for _, task := range tasks {
		if task.Text == "" {
			continue
		}
		words := task.Text
		declinable := task.Subject != nil && task.Subject.Selection != nil && task.Subject.Selection.Optional
		if (task.IsOptional || declinable) && task.Seats == You {
			words = "you may " + Lower(words)
		}
		switch {
		case task.IsElse:
			otherwise = append(otherwise, tidy(words+" "+task.conditions))
		case task.IsCost:
			costs = append(costs, Lower(tidy(words+" "+task.conditions)))
		case len(costs) > 0:
			sentences, costs = append(sentences, joinCosts(costs)+": "+tidy(Lower(words)+" "+suffix+" "+task.conditions)), nil
		default:
			sentences = append(sentences, tidy(words+" "+suffix+" "+task.conditions))
		}
	}
	if len(costs) > 0 {
		sentences = append(sentences, tidy(joinCosts(costs)+" "+suffix))
	}
	if len(otherwise) > 0 {
		sentences = append(sentences, "otherwise, "+Lower(Sentences(otherwise...)))
	}
	return Sentences(sentences...)
}

var stateWords = map[string]string{"board": "on the board", "hand": "in hand", "pile": "in a pile", "NONE": "while face down"}

func wordScript(script *Script, lead, state string, usualState bool) string {
	words := script.Text
	if words == "" {
		return ""
	}
	if script.Optional {
		words = "you may " + Lower(words)
	}
	if !usualState {
		lead = strings.TrimSuffix(cmp.Or(stateWords[state], "while "+state)+", "+Lower(lead), ", ")
	}
	if lead != "" {
		return lead + ": " + Lower(words)
	}
	return words
}

func temporaryWords(task *Task) (words string) {
	for i, t := range slices.Concat(task.TempCounters, task.TempProperties) {
		if i == 0 {
			words = ", with"
		} else {
			words += " and"
		}
		words += " +" + t.Signed() + " " + Spoken(t.Name)
	}
	return words
}

func (s *Selection) word(found string) string {
	found = strings.TrimPrefix(found, "all ")
	switch {
	case s.Type == "display":
		return "the " + strings.TrimPrefix(found, "the ")
	case s.Type == "max":
		return "up to " + s.Count.Words + " of the " + strings.TrimPrefix(found, "the ")
	case s.Type == "min" && s.Count.Words == "0":
		return "any of the " + strings.TrimPrefix(found, "the ")
	case s.Type == "min":
		return s.Count.Words + " or more of the " + strings.TrimPrefix(found, "the ")
	}
	return s.Count.Words + " of the " + strings.TrimPrefix(found, "the ")
}

var operationWords = []string{Set: "%s is %s", Add: "+%[2]s %[1]s", Multiply: "x%[2]s %[1]s", AtLeast: "%s is at least %s", AtMost: "%s is at most %s"}

// word takes the sender out of the conditions if the value's text has a place for it.
func (a Alterant) word(kind ValueKind, conditions *conditionWords) string {
	what := strings.ReplaceAll(kind.Text, "{about}", cmp.Or(Spoken(a.About), "any number"))
	if a.Amount.Constant == true {
		return what
	}
	who, what, hasWho := strings.Cut(what, "{source}")
	if !hasWho {
		return fmt.Sprintf(operationWords[a.Operation], who, a.Amount.Signed())
	}
	sender := cmp.Or(conditions.sender, "a card")
	conditions.sender = ""
	if _, noun, _ := strings.Cut(sender, " "); strings.HasPrefix(sender, "another ") {
		sender = "each other " + noun
	} else if noun != "" && !strings.HasPrefix(sender, "the ") {
		sender = "each " + noun
	}
	if a.Operation == Add || a.Operation == Multiply {
		return sender + " has " + fmt.Sprintf(operationWords[a.Operation], tidy(what), a.Amount.Signed())
	}
	return fmt.Sprintf(operationWords[a.Operation], "the "+tidy(what)+" of "+sender, a.Amount.Signed())
}
