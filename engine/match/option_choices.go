package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/report"
)

// maxChoicesListed keeps a message readable where a kind has hundreds of definitions.
const maxChoicesListed = 40

// Choices are the definitions that an option may name. They bind only a new match: one in play outlives a deleted file.
type Choices struct {
	Kind string
	All  []Choice
	// Numbered is set if their order means something to a player, who may then give a place in it.
	Numbered bool
}

// Choice is a definition, by its full id and by the shortest name that means it.
type Choice struct{ ID, Name string }

// Find returns the Name of the choice that a player means, in any letter case.
func (c *Choices) Find(typed string) (string, error) {
	for _, means := range []func(name string) bool{
		func(name string) bool { return name == typed },
		func(name string) bool { return strings.EqualFold(name, strings.TrimSpace(typed)) },
	} {
		if at := slices.IndexFunc(c.All, func(choice Choice) bool { return means(choice.Name) || means(choice.ID) }); at >= 0 {
			return c.All[at].Name, nil
		}
	}
	if place, err := strconv.Atoi(strings.TrimSpace(typed)); err == nil && c.Numbered && place >= 1 && place <= len(c.All) {
		return c.All[place-1].Name, nil
	}
	return "", fmt.Errorf("unknown %s %q%s", c.Kind, typed, c.hint(typed))
}

func (c *Choices) hint(typed string) (hint string) {
	if len(c.All) == 0 {
		return ": the game has none"
	}
	names := make([]string, len(c.All))
	for i, choice := range c.All {
		names[i] = choice.Name
	}
	if nearest := report.Nearest(typed, names); nearest != "" {
		hint = fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	if more := len(names) - maxChoicesListed; more > 0 {
		names = append(names[:maxChoicesListed], fmt.Sprintf("and %d more", more))
	}
	return hint + ": choose from " + strings.Join(names, ", ")
}
