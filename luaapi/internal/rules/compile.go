package rules

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/plain"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// buildGlossary tells the registry the names that scripts may use, beside the zones and grids.
func (l *loader) buildGlossary() {
	g := &l.registry.Glossary
	g.Tokens, g.Kinds = texts(field(l.game.table, "tokens")), sortedKeys(l.kinds)
	g.States = []string{script.AnyState, world.BoardState, "hand", "pile", noState}
	g.Properties = []string{"name", "key", "kind"}
	for _, counter := range l.game.spec.Layout.Counters {
		g.Counters = append(g.Counters, counter.Name)
	}
	for _, zone := range l.game.spec.Layout.Zones {
		if g.States = append(g.States, zone.State); zone.State == world.BoardState {
			g.Boards = append(g.Boards, zone.Name)
		}
	}
	for _, k := range l.kinds {
		if k.stateExec != "" {
			g.States = append(g.States, k.stateExec)
		}
		g.Properties = slices.Concat(g.Properties, sortedKeys(k.fields), sortedKeys(k.properties), sortedKeys(k.computed), k.values)
		for _, keys := range []schema{k.fields, k.properties} {
			for name, t := range keys {
				if !t.list && (t.name == "integer" || t.name == "number" || t.name == "any") {
					g.Numbers = append(g.Numbers, name)
				}
			}
		}
	}
	for _, names := range []*[]string{&g.States, &g.Properties, &g.Numbers} {
		slices.Sort(*names)
		*names = slices.Compact(*names)
	}
	rules := l.Rules
	g.Definition = func(id string) (string, error) {
		d, err := rules.find(id, "")
		if err != nil {
			return "", err
		}
		return d.readableName(), nil
	}
}

// compileScripts gives a definition its blocks, and returns the tasks that have no words.
func (l *loader) compileScripts(d *definition) (unworded []script.Path) {
	config, _ := d.shown.Get("config").(*plain.Table)
	d.owner = script.Owner{
		State: d.kind.stateExec, OwnStates: d.getStateExec != nil, Config: config, Types: map[string]script.Type{},
		Variables: slices.Concat(names(d.config), d.defaults.Names(), sortedKeys(d.kind.fields), sortedKeys(d.kind.computed), d.kind.values),
	}
	maps.Copy(d.owner.Types, d.kind.types)
	d.blocks = map[string]*script.Block{}
	c, p := script.Compiler{Registry: l.registry, Owner: d.owner}, place{in: d.declaration}.at("scripts")
	for trigger, written := range l.named(p, field(d.table, "scripts"), "SIGNAL = function(self, event, game) ... end") {
		if l.signals[trigger] == nil && trigger != script.Alterants && trigger != script.AnySignal {
			l.fail(p.at(trigger), "listens to unknown signal %q%s", trigger, report.Hint(trigger, l.triggers()))
			continue
		}
		d.blocks[trigger] = c.Block(p.path.At(trigger), trigger, scriptFromLua(written, trigger == script.AnySignal))
	}
	l.adopt(d.declaration, c.Problems)
	return c.Unworded
}

// adopt places the compiler's problems in a declaration's source.
func (c *checker) adopt(in *declaration, problems []script.Problem) {
	for _, problem := range problems {
		c.problems = append(c.problems, c.locate(place{in, problem.Path}, in.title+problem.Words))
	}
}

// scriptType is a type of the mod's as the registry has them.
func (r *Rules) scriptType(t fieldType) script.Type {
	isNumber := !t.list && (t.name == "number" || t.name == "integer")
	return script.Type{
		Name: t.String(), Counts: isNumber, Code: t.name == "function", Names: !t.list && r.kinds[t.name] != nil,
		Refuse: func(_ *script.Registry, value script.Value) string {
			if n, ok := value.(float64); ok && isNumber && t.bounds == nil && n == float64(int32(n)) { // the commonest case
				return ""
			}
			return r.refusal(t, r.toLua(value))
		},
		Word: func(_ *script.Registry, value script.Value) string {
			if id, ok := value.(string); ok {
				if d := r.lookUpDefinition(id, t.name); d != nil {
					return d.readableName()
				}
			}
			if _, isLua := value.(lua.LValue); isLua {
				return "?"
			}
			return plain.Format(value)
		},
	}
}
