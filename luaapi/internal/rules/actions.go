package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/report"
	"hotdeck/engine/script"
	"hotdeck/luaapi/internal/dialect"
)

// action is one of the game's named moves.
type action struct {
	name, text string
	phases     []string // in which it is open; nil for all
	outOfTurn  bool
	free       bool
	pick       *pick
	zones      []string // whose objects are its choices

	// The chosen object runs these tasks, or else its own script for this trigger. It is listed only if it can pay.
	tasks   *script.Block
	trigger string
	place   place
	table   *lua.LTable

	when, choices, check, sample, apply *lua.LFunction
}

type pick struct {
	zone     string
	min, max int
}

var (
	actionSchema = schemaOf("name", "string", "text", "string?", "phase", "any?", "out_of_turn", "boolean?",
		"free", "boolean?", "when", "function?", "choices", "any?", "pick", "table?",
		"check", "function?", "sample", "function?", "apply", "function?", "tasks", "table?", "script", "string?")
	pickSchema = schemaOf("zone", "string", "min", "integer?", "max", "integer?")
)

func (l *loader) readActions(p place, actions *lua.LTable) {
	taken := []string{"", "answer", "decline", "cancel", "undo"}
	for _, earlier := range l.game.actions {
		taken = append(taken, earlier.name)
	}
	for at, table := range l.records(p, actions, actionSchema) {
		name := text(table, "name")
		if slices.Contains(taken, name) {
			l.failKey(at.at("name"), fmt.Sprintf("cannot be %q, which is taken", name))
		}
		taken, l.game.actions = append(taken, name), append(l.game.actions, l.readAction(at, name, table))
	}
}

func (l *loader) readAction(at place, name string, table *lua.LTable) *action {
	a := &action{
		name: name, phases: texts(field(table, "phase")),
		outOfTurn: flag(table, "out_of_turn"), free: flag(table, "free"),
		when: function(table, "when"), choices: function(table, "choices"), apply: function(table, "apply"),
		check: function(table, "check"), sample: function(table, "sample"),
	}
	a.text = cmp.Or(text(table, "text"), script.Capitalise(strings.ReplaceAll(a.name, "_", " ")))
	for _, phase := range a.phases {
		if !slices.Contains(l.game.phases, phase) {
			l.failKey(at.at("phase"), fmt.Sprintf("names an unknown phase %q%s", phase, report.Hint(phase, l.game.phases)))
		}
	}
	a.pick = l.readPick(at.at("pick"), subtable(table, "pick"))
	listed := field(table, "choices") != lua.LNil
	if listed && a.choices == nil {
		a.zones = l.readZoneNames(at.at("choices"), field(table, "choices"))
	}
	if listed && (a.pick != nil || a.sample != nil) {
		l.failKey(at, "lists its choices, so it cannot have pick or sample too")
	} else if a.check != nil && !listed && a.pick == nil && a.sample == nil && !a.free {
		l.failKey(at, "has a check, so it needs a sample = function(game, seat, random) for bots")
	}
	a.place, a.table, a.trigger = at, table, text(table, "script")
	switch scripted := a.trigger != "" || field(table, "tasks") != lua.LNil; {
	case scripted && !listed:
		l.failKey(at, "runs a script, so it needs choices: the objects that may run it")
	case a.trigger != "" && field(table, "tasks") != lua.LNil:
		l.failKey(at, "has tasks, so it cannot have a script too: end them with execute_scripts")
	case !scripted && a.apply == nil:
		l.failKey(at.at("apply"), "must be a function, but is missing")
	}
	return a
}

func (l *loader) compileActions() {
	for _, a := range l.game.actions {
		if why := script.SignalName.Refuse(l.registry, a.trigger); a.trigger != "" && why != "" {
			l.failKey(a.place.at("script"), why)
		}
		if tasks := field(a.table, "tasks"); tasks != lua.LNil {
			c := script.Compiler{Registry: l.registry, Owner: script.Owner{Variables: l.registry.Properties}}
			a.tasks = c.Block(a.place.path.At("tasks"), script.Manual, fromLua(tasks))
			l.adopt(a.place.in, c.Problems)
		}
	}
}

// runScript has a chosen object run an action's tasks or its own script, and reports whether it paid for them.
func (r *referee) runScript(a *action, seat int, choice plain.Value, onlyCheck bool) (bool, error) {
	if a.tasks == nil && a.trigger == "" {
		return true, nil
	}
	id, _ := choice.(plain.Ref)
	object := r.world.Object(id)
	if object == nil {
		return false, r.locate(a.place.at("choices"), fmt.Sprintf("action %q runs a script, so its choices must be objects", a.name))
	}
	var outcome script.Outcome
	var err error
	e := r.entity(object)
	call := script.Call{Source: e, Trigger: cmp.Or(a.trigger, script.Manual), OnlyCostCheck: onlyCheck}
	if a.tasks != nil {
		outcome, err = r.engine.Perform(e, seat, a.tasks, call)
	} else {
		outcome, err = r.engine.Activate(e, call)
	}
	return outcome == script.Paid, err
}

func (l *loader) readZoneNames(p place, value lua.LValue) []string {
	zones := texts(value)
	if len(zones) == 0 {
		l.failKey(p, "must be a function, the name of a zone or a list of those")
	}
	for _, zone := range zones {
		l.checkZone(p, zone)
	}
	return zones
}

func (l *loader) readPick(p place, table *lua.LTable) *pick {
	if table == nil || !l.checkFields(p, table, pickSchema) {
		return nil
	}
	least := number(table, "min", 1)
	picked := &pick{zone: text(table, "zone"), min: int(least), max: int(number(table, "max", least))}
	l.checkZone(p.at("zone"), picked.zone)
	if picked.min < 0 || picked.max < picked.min {
		l.failKey(p, "needs a min from 0 up to its max")
	}
	return picked
}

// Offers implements match.Referee.
func (r *referee) Offers(seat int) (offers []match.Offer, err error) {
	offers = make([]match.Offer, 0, len(r.game.actions)/2)
	err = r.inspect(func() error {
		for _, a := range r.game.actions {
			if seat != r.world.Turn() && !a.outOfTurn || a.phases != nil && !slices.Contains(a.phases, r.world.Phase()) {
				continue
			}
			offer, open, err := r.offer(a, seat)
			if err != nil {
				return err
			}
			if open {
				offers = append(offers, offer)
			}
		}
		return nil
	})
	r.census.noteOffers(seat, offers)
	return offers, err
}

func (r *referee) offer(a *action, seat int) (offer match.Offer, open bool, err error) {
	offer = match.Offer{Name: a.name, Text: a.text, Free: a.free}
	if a.when != nil {
		if allowed, err := r.call(a.when, r.self, dialect.Integer(seat)); err != nil || lua.LVIsFalse(allowed) {
			return offer, false, err
		}
	}
	if a.choices != nil || a.zones != nil {
		if offer.Choices, err = r.listChoices(a, seat); a.check != nil || a.tasks != nil || a.trigger != "" {
			offer.Allows = func(choice plain.Value) (bool, error) { return r.allows(a, seat, choice) }
		}
		if a.check != nil {
			offer.WhyNot = func(choice plain.Value) (string, error) {
				_, reason, err := r.check(a, seat, choice)
				return reason, err
			}
		}
		return offer, len(offer.Choices) > 0, err
	}
	if a.check != nil {
		offer.Check = func(choice plain.Value) (string, error) {
			refused, reason, err := r.check(a, seat, choice)
			if refused && reason == "" {
				reason = fmt.Sprintf("%s is not a choice for %q", plain.Format(choice), a.name)
			}
			return reason, err
		}
	}
	if a.sample != nil {
		offer.Sample = func(stream *random.Stream) (plain.Value, error) { return r.sample(a, seat, stream) }
	}
	if a.pick != nil {
		zone, err := r.world.Zone(a.pick.zone, seat)
		if err != nil || len(zone.Objects()) < a.pick.min {
			return offer, false, err
		}
		offer.Pick = &match.Pick{Zone: zone, Min: a.pick.min, Max: a.pick.max}
	}
	return offer, true, nil
}

func (r *referee) listChoices(a *action, seat int) (choices []plain.Value, _ error) {
	if a.choices != nil {
		listed, err := r.call(a.choices, r.self, dialect.Integer(seat))
		if err == nil {
			choices, err = r.readChoices(listed)
		}
		if err != nil {
			return nil, placeAt(a.choices, err)
		}
	}
	for _, name := range a.zones {
		zone, err := r.world.Zone(name, seat)
		if err != nil {
			return nil, err
		}
		choices = slices.Grow(choices, len(zone.Objects()))
		for _, object := range zone.Objects() {
			choices = append(choices, object.ID())
		}
	}
	return choices, nil
}

// allows reports whether a listed choice passes its action's check, and can pay for its script.
func (r *referee) allows(a *action, seat int, choice plain.Value) (allowed bool, err error) {
	err = r.inspect(func() (err error) {
		if a.check != nil {
			if verdict, err := r.call(a.check, r.self, dialect.Integer(seat), r.writer.Write(choice)); err != nil || lua.LVIsFalse(verdict) {
				return err
			}
		}
		allowed, err = r.runScript(a, seat, choice, true)
		return err
	})
	return allowed && err == nil, err
}

// readChoices reads a list of choices, or a zone as the list of its objects.
func (r *referee) readChoices(listed lua.LValue) ([]plain.Value, error) {
	table, err := r.messageReader(nil).ReadTable("the list of choices", listed)
	if err == nil && len(table.Fields()) > 0 {
		err = fmt.Errorf("the choices must be a list, but have the key %s", plain.Format(table.Fields()[0].Key))
	}
	return table.Items(), err
}

func (r *referee) check(a *action, seat int, choice plain.Value) (refused bool, reason string, err error) {
	err = r.inspect(func() error {
		results, err := r.state.Call(a.check, r.self, dialect.Integer(seat), r.choiceOf(a, choice))
		refused = err == nil && (len(results) == 0 || lua.LVIsFalse(results[0]))
		if refused && len(results) > 1 {
			given, _ := results[1].(lua.LString)
			reason = string(given)
		}
		return r.explainGlobal(err)
	})
	return refused, reason, err
}

func (r *referee) sample(a *action, seat int, stream *random.Stream) (choice plain.Value, err error) {
	err = r.inspect(func() error {
		drawn, err := r.call(a.sample, r.self, dialect.Integer(seat), r.newDice(ownStream(stream)))
		if err == nil {
			choice, err = r.messageReader(nil).Read("the sample", drawn)
		}
		return placeAt(a.sample, err)
	})
	return choice, err
}

// Apply implements match.Referee.
func (r *referee) Apply(seat int, sent match.Action) error {
	a := r.game.actions[slices.IndexFunc(r.game.actions, func(a *action) bool { return a.name == sent.Name })]
	defer r.census.duringAction(a, seat, sent.Choice)()
	return r.traced(func() error {
		chosen := r.choiceOf(a, sent.Choice) // before a script can destroy it
		paid, err := r.runScript(a, seat, sent.Choice, false)
		if err != nil || !paid || a.apply == nil {
			return cmp.Or(err, r.storeStates())
		}
		_, err = r.call(a.apply, r.self, dialect.Integer(seat), chosen)
		return placeAt(a.apply, cmp.Or(err, r.storeStates()))
	})
}

func (r *referee) choiceOf(a *action, choice plain.Value) lua.LValue {
	value := r.writer.Write(choice)
	if list, ok := value.(*lua.LTable); ok && a.pick != nil {
		list.Metatable = r.listClass
	}
	return value
}
