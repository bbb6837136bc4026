package rules

import (
	"slices"

	"hotdeck/engine/plain"
)

// Wording is a definition's English, for a translation to be checked against.
type Wording struct {
	Kind, ID   string
	File       string
	Line       int
	Name, Text string            // the text has its {placeholders}, and is "" if a function makes it
	Fillable   []string          // the names that a view has values for
	Words      map[string]string // those of the values that are strings to begin with
}

// Wordings returns that of each definition, in load order.
func (r *Rules) Wordings() []Wording {
	wordings := make([]Wording, len(r.definitions))
	for i, d := range r.definitions {
		w := Wording{Kind: d.kind.id, ID: d.id, File: d.file, Line: d.line, Name: d.name, Text: d.template, Words: map[string]string{}}
		w.Fillable = slices.DeleteFunc(slices.Clone(d.owner.Variables), func(name string) bool {
			return !d.kind.publicState && d.defaults.Get(name) != nil
		})
		for _, values := range []*plain.Table{d.shown, d.defaults, d.owner.Config} {
			for name, value := range values.Named() {
				if word, ok := value.(string); ok {
					w.Words[name] = word
				}
			}
		}
		wordings[i] = w
	}
	return wordings
}
