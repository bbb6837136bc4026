package rules

import (
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/luaapi/internal/luadata"
)

var optionSchema = schemaOf("default", "any", "integer", "boolean?", "min", "number?", "max", "number?", "kind", "string?")

// namingOption is an option whose choices are filled in once there are definitions.
type namingOption struct {
	place
	match.Option
}

func (l *loader) readOptions(p place, options lua.LValue) {
	for name, spec := range l.named(p, options, "hand_size = 8") {
		if slices.ContainsFunc(l.game.spec.Options, func(other match.Option) bool { return other.Name == name }) {
			l.failKey(p.at(name), "must have a name that no other option has")
		}
		option, kindID := match.Option{Name: name, Min: math.Inf(-1), Max: math.Inf(1)}, ""
		if long, ok := spec.(*lua.LTable); ok {
			if !l.checkFields(p.at(name), long, optionSchema) {
				continue
			}
			spec, option.Whole, kindID = field(long, "default"), flag(long, "integer"), text(long, "kind")
			option.Min, option.Max = number(long, "min", option.Min), number(long, "max", option.Max)
		}
		option.Default, _ = luadata.Reader{}.Read(name, spec) // Check refuses what is not plain
		if err := option.Check(option.Default); err != nil {
			l.problems = append(l.problems, l.locate(p.at(name), err.Error()))
		}
		if kindID != "" && l.checkType(p.at(name).at("default"), spec, fieldType{name: "string"}) {
			if _, err := lookUp(l.kinds, "kind", kindID); err != nil {
				l.failKey(p.at(name).at("kind"), "names an "+err.Error())
			}
			option.Choices = &match.Choices{Kind: kindID}
			l.namingOptions = append(l.namingOptions, namingOption{p.at(name), option})
		}
		l.game.spec.Options = append(l.game.spec.Options, option)
	}
}

// listChoices only warns of a default that names nothing, as its file may have been deleted in mid-match.
func (l *loader) listChoices() {
	for _, option := range l.namingOptions {
		choices, k := option.Choices, l.kinds[option.Choices.Kind]
		choices.Numbered = k.sortedBy != ""
		for _, d := range k.definitions {
			choices.All = append(choices.All, match.Choice{ID: d.id, Name: l.shortID(d)})
		}
		if name, _ := option.Default.(string); name != "" {
			if _, err := l.find(name, k.id); err != nil {
				l.Warnings = append(l.Warnings, l.locate(option.place, fmt.Sprintf("the default of option %q is an %v", option.Name, err)))
			}
		}
	}
}
