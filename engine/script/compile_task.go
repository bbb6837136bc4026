package script

import (
	"cmp"
	"slices"
	"strings"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
)

// maxShortForms is how deep one task may be like another.
const maxShortForms = 16

func flagKey(name, doc string) Key { return Key{Name: name, Type: Flag, Optional: true, Doc: doc} }

// TaskKeys are those that every task may have, beside filters.
var TaskKeys = []Key{
	{Name: "name", Type: Text, Doc: "which task it is"},
	flagKey("is_cost", "unless it changes something, the whole script is undone and its `is_else` tasks run"),
	flagKey("needs_subject", "the same, but only if it finds no subject"),
	flagKey("is_else", "it runs only if a cost has failed"),
	flagKey("is_optional_task", "the player is asked first. A cost is offered only if it can be paid, and declining fails it"),
	flagKey("fail_cost_on_skip", "a cost that its filters stop fails, and is not waived"),
	flagKey("abort_on_cost_failure", "a cost finds its subjects only once those before it are paid, and so asks nothing in vain"),
	flagKey("protect_previous", "it leaves `previous` as it is"),
	{Name: "repeat", Type: Amount, Default: 1.0, Doc: "how many times it runs. A target is picked once"},
	{Name: "repeats", Type: Amount, Optional: true, Doc: "the same, as Lua reserves `repeat`"},
	{Name: "seat", Type: Seat, Default: "you", Doc: "who carries it out: whose zones and counters it uses, and who is asked"},
	{Name: "tags", Type: Text.OrList(), Optional: true, Doc: "follow `Scripted` in the tags of its signals"},
	flagKey("is_inverted", "negates `retrieve_integer`"),
	{Name: "adjust_retrieved_integer", Type: Integer, Optional: true, Doc: "is then added to it, except in `subject_count` and `subject_index`"},
	{Name: "temp_mod_counters", Type: Table.Called("counter = amount"), Optional: true, Doc: "added to every read of them, for this task and what it sets off"},
	{Name: "temp_mod_properties", Type: Table.Called("property = amount"), Optional: true, Doc: "likewise, on its subjects"},
	{Name: "text", Type: Text, Optional: true, Doc: "replaces its words in card text; `\"\"` leaves it out"},
}

// SubjectKeys are those that any subject may have.
var SubjectKeys = []Key{
	{Name: "subject", Type: Text, Optional: true, Doc: "which kind it is"},
	flagKey("needs_selection", "the player narrows down what was found, and sees meanwhile any of it that is in a pile or a hand"),
	{Name: "selection_type", Type: OneOf(selectionTypes...), Default: "min", Doc: "at least, exactly or at most so many; or only to look"},
	{Name: "selection_count", Type: Amount, Default: 0.0, Doc: "too few fail, and just enough are taken without asking"},
	flagKey("selection_optional", "the player may decline, which leaves the task without subjects"),
	flagKey("selection_ignore_self", "leaves the owner out"),
}

func (c *Compiler) task(path Path, written Value) *Task {
	if function, ok := written.(Function); ok {
		c.Unworded = append(c.Unworded, path)
		return &Task{Name: "function", Do: Calling(function), Traits: KeepsPrevious}
	}
	table, ok := written.(*plain.Table)
	if !ok {
		c.failKey(path, Table.Refuse(c.Registry, written))
		return nil
	}
	name := table.Text("name")
	entry, known := c.Tasks[name]
	switch {
	case name == "":
		c.failKey(path, `needs the name of a task, as in { name = "mod_counter", ... }`)
		return nil
	case !known:
		c.fail(path.At("name"), "uses unknown task %q%s", name, report.Hint(name, sortedKeys(c.Tasks)))
		return nil
	}

	s := c.source(path, table, nil)
	s.checkNeeds("name", name, entry.Needs)
	usual, inherited := c.inheritance(entry)
	kind, subjectKeys, ok := s.subjectKind(usual)
	if entry.Like != nil {
		subjectKeys = optional(subjectKeys)
	}
	if !ok || !s.openRecord(slices.Concat(entry.Keys, TaskKeys, subjectKeys, s.filterKeys(), inherited), keysOf(c.Filters)...) {
		return nil
	}
	if entry.Like != nil {
		return s.shortForm(name, entry)
	}
	if kind == "" && entry.Traits&NeedsSubjects != 0 {
		c.failKey(path, "needs a subject to act on"+report.Hint("", sortedKeys(c.Subjects)))
		return nil
	}
	return s.plainTask(name, entry, kind)
}

func (s *Source) plainTask(name string, entry Entry[Effect], kind string) *Task {
	task := &Task{
		Name: name, Traits: entry.Traits, Seats: s.Seat("seat"), Tags: newTags(s.Texts("tags")...),
		IsCost: s.Flag("is_cost"), NeedsSubject: s.Flag("needs_subject"), IsElse: s.Flag("is_else"), IsOptional: s.Flag("is_optional_task"),
		FailsOnSkip: s.Flag("fail_cost_on_skip"), ProtectsPrevious: s.Flag("protect_previous"),
		TempCounters: s.temps("temp_mod_counters", CounterName), TempProperties: s.temps("temp_mod_properties", PropertyName),
	}
	if task.Seats != You {
		s.Your = "their"
	}
	task.Subject = s.subject(kind, false)
	for _, key := range []string{"repeat", "repeats"} {
		if s.Has(key) {
			task.Repeat = new(s.Operand(key))
		}
	}
	task.FindsLate = s.Flag("abort_on_cost_failure") || task.Seats != You || task.IsOptional && !task.IsCost || s.subjectVaries() ||
		task.Repeat != nil && task.Repeat.Varies
	var words string
	task.Do, words = entry.Build(s)
	if kind != "previous" && !task.ProtectsPrevious && task.Traits&KeepsPrevious == 0 {
		s.AfterSeveral = s.Several
	}
	s.finishText(task, words, s.conditions(&task.Filters))
	return task
}

func (s *Source) finishText(task *Task, words string, conditions conditionWords) {
	if s.Has("text") {
		task.Text = s.template("text")
		return
	}
	if words == "" {
		if task.Traits&Silent == 0 {
			s.Unworded = append(s.Unworded, s.path)
		}
		return
	}
	if task.Repeat != nil && task.Repeat.Words != "1" {
		words += " " + task.Repeat.Words + " times"
	}
	if task.Seats != You {
		task.asks = strings.ReplaceAll(words+temporaryWords(task), s.Your+" ", "your ")
		words = task.Seats.String() + " " + thirdPerson(words)
	}
	task.Text, task.conditions = words+temporaryWords(task), conditions.all()+s.where()
}

func (s *Source) where() string {
	if len(s.clauses) == 0 {
		return ""
	}
	return ", where " + strings.Join(s.clauses, " and ")
}

func (s *Source) temps(key string, names Type) (temps []NamedOperand) {
	entries, named := s.Map(key, names, Amount)
	for _, name := range named {
		temps = append(temps, NamedOperand{name, entries.Operand(name)})
	}
	return temps
}

// inheritance returns the subject that a short form gives, and the keys of the tasks that it stands for, which a use may still give.
func (c *Compiler) inheritance(entry Entry[Effect]) (subject string, keys []Key) {
	for depth := 0; entry.Like != nil && depth < maxShortForms; depth++ {
		subject = cmp.Or(subject, entry.Like.Text("subject"))
		entry = c.Tasks[entry.Like.Text("name")]
		keys = append(keys, optional(entry.Keys)...)
	}
	return subject, keys
}

func optional(keys []Key) []Key {
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i].Optional = true
	}
	return keys
}

// shortForm compiles the task that an entry is like, with the keys of this use.
func (s *Source) shortForm(name string, entry Entry[Effect]) *Task {
	if s.depth++; s.depth > maxShortForms {
		s.fail(s.path.At("name"), "uses %q, which is like itself", name)
		return nil
	}
	defer func() { s.depth-- }()
	own := s.table.With("name", nil)
	for _, key := range entry.Keys {
		own = own.With(key.Name, nil)
	}
	like := s.substitute(entry.Like, entry.Keys).(*plain.Table).Merge(own)
	unworded := len(s.Unworded)
	task := s.task(s.path, like)
	if task == nil {
		return nil
	}
	task.Name = name

	// It is worded afresh, and any problem has been told once already.
	usual, _ := s.inheritance(entry)
	worded, problems := s.source(s.path, like.Merge(s.table), nil), len(s.Problems)
	kind, subjectKeys, _ := worded.subjectKind(usual)
	worded.keys = slices.Concat(entry.Keys, s.keys, subjectKeys, worded.filterKeys())
	if task.Seats != You {
		worded.Your = "their"
	}
	worded.subject(kind, false)
	if _, words := entry.Build(worded); words != "" {
		s.Unworded = s.Unworded[:unworded]
		mine := s.source(s.path, s.table, worded)
		mine.keys = s.keys
		worded.finishText(task, words, mine.conditions(new([]Filter)))
	}
	s.Problems = s.Problems[:problems]
	return task
}

func (s *Source) substitute(value Value, keys []Key) Value {
	switch value := value.(type) {
	case string:
		if name, ok := strings.CutPrefix(value, "$"); ok && slices.Contains(keyNames(keys), name) {
			return s.Written(name)
		}
		if sign, name, ok := strings.Cut(value, "$"); ok && (sign == "+" || sign == "-") && slices.Contains(keyNames(keys), name) {
			return signed(sign, s.Written(name))
		}
	case *plain.Table:
		var items []plain.Value
		for _, item := range value.Items() {
			if item = s.substitute(item, keys); item != nil {
				items = append(items, item)
			}
		}
		fields := slices.Clone(value.Fields())
		for i := range fields {
			fields[i].Value = s.substitute(fields[i].Value, keys)
		}
		return plain.New(items, fields)
	}
	return value
}

// signed writes an amount with a sign in front, as "+2" or "-per_token".
func signed(sign string, amount Value) Value {
	if amount == nil || is[Function](amount) {
		return amount
	}
	return strings.NewReplacer("+-", "-", "--", "+").Replace(sign + plain.Format(amount))
}

// subjectKind returns the kind that is written or else the usual one, with its keys.
func (s *Source) subjectKind(usual string) (kind string, keys []Key, ok bool) {
	kind = cmp.Or(s.table.Text("subject"), usual)
	entry, known := s.Subjects[kind]
	if kind == "" {
		return "", SubjectKeys[:1], true
	}
	if !known {
		s.fail(s.path.At("subject"), "uses unknown subject %q%s", kind, report.Hint(kind, sortedKeys(s.Subjects)))
	}
	return kind, slices.Concat(entry.Keys, SubjectKeys), known
}

func (s *Source) subject(kind string, counting bool) *Subject {
	if kind == "" {
		return nil
	}
	entry := s.Subjects[kind]
	subject := &Subject{Traits: entry.Traits}
	s.checkNeeds("subject", kind, entry.Needs)
	s.TakesAll = counting || s.Flag("needs_selection")
	subject.Find, s.SubjectWords = entry.Build(s)
	if s.Flag("needs_selection") {
		subject.Traits |= Searches
		subject.Selection = &Selection{
			Type: s.Text("selection_type"), Count: s.Operand("selection_count"),
			Optional: s.Flag("selection_optional"), IgnoresSelf: s.Flag("selection_ignore_self"),
		}
		s.SubjectWords = subject.Selection.word(s.SubjectWords)
		s.Several = s.Text("selection_type") == "min" || subject.Selection.Count.Words != "1"
	}
	return subject
}

// subjectVaries reports whether the subjects may depend on what earlier tasks do.
func (s *Source) subjectVaries() bool {
	return s.table.Text("subject") == "previous" || slices.ContainsFunc([]string{"subject_count", "subject_index", "selection_count"}, func(key string) bool {
		return s.isWorkedOut(s.table.Get(key), Amount) && !variablePattern.MatchString(s.table.Text(key))
	})
}
