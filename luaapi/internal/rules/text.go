package rules

import (
	"cmp"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/script"
)

// readText takes a definition's text as written, or else as its scripts word it.
func (l *loader) readText(p place, d *definition, unworded []script.Path) {
	switch written := field(d.table, "text").(type) {
	case *lua.LFunction:
	case *lua.LNilType:
		d.template = l.wordBlocks(d.blocks)
		for _, path := range unworded {
			message := fmt.Sprintf(`%s: %s adds nothing to its text: give it, or the card, a text ("" for none)`, d.title, path)
			l.Warnings = append(l.Warnings, l.locate(place{d.declaration, path}, message))
		}
	case lua.LString:
		d.template = string(written)
		l.checkPlaceholders(p.at("text"), d.template, d.owner.Variables)
	default:
		l.failKey(p.at("text"), "must be a string or a function, not "+describe(written))
	}
}

func (c *checker) checkPlaceholders(p place, template string, known []string) {
	for _, complaint := range script.UnknownPlaceholders(template, known) {
		c.fail(p, "%s", complaint)
	}
}

// wordBlocks goes in the order that the signals were declared, but those with no words go first, lest they read as part of another.
func (r *Rules) wordBlocks(blocks map[string]*script.Block) string {
	worded := func(trigger string) int {
		if signal, known := r.registry.Signals[trigger]; known && signal.Lead+signal.Text == "" {
			return 0
		}
		return 1
	}
	triggers := sortedKeys(blocks)
	slices.SortStableFunc(triggers, func(a, b string) int {
		return cmp.Or(worded(a)-worded(b), r.registry.Signals[a].Order-r.registry.Signals[b].Order)
	})
	texts := make([]string, len(triggers))
	for i, trigger := range triggers {
		texts[i] = blocks[trigger].Text
	}
	return script.Sentences(texts...)
}

// text returns an object's text with its numbers as they stand.
func (e *entity) text() (string, error) {
	if e.definition == nil {
		return "", nil
	}
	template := e.definition.template
	if fn := function(e.definition.table, "text"); fn != nil && !e.inert() {
		written, err := e.referee.call(fn, e.self, e.referee.self)
		if err != nil {
			return "", script.Blame(e, err)
		}
		template = lua.LVAsString(written)
	} else if e.properties().Get(ownScriptsKey) != nil && field(e.definition.table, "text") == lua.LNil && !e.inert() {
		var err error
		if template, err = e.wordOwnScripts(); err != nil {
			return "", script.Blame(e, err)
		}
	}
	return e.Fill(template)
}

func (e *entity) wordOwnScripts() (_ string, err error) {
	blocks := map[string]*script.Block{}
	for _, trigger := range e.referee.triggers() {
		block := e.definition.blocks[trigger]
		if e.ownScripts(trigger) != nil {
			if block, err = e.compileOwn(trigger); err != nil {
				return "", err
			}
		}
		if block != nil {
			blocks[trigger] = block
		}
	}
	return e.referee.wordBlocks(blocks), nil
}

// Fill implements script.Member.
func (e *entity) Fill(template string) (_ string, err error) {
	filled := script.Fill(template, func(name string) string {
		value, failed := e.Variable(name)
		if err = cmp.Or(err, failed); failed != nil {
			return ""
		}
		var t script.Type
		if e.definition != nil {
			t = e.definition.owner.Types[name]
		}
		return e.referee.registry.Word(value, t)
	})
	return script.Polish(filled), script.Blame(e, err)
}
