package rules

import (
	"cmp"
	"errors"
	"slices"

	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// roster indexes entities by what they answer in their present state, so that a signal costs only as much as it has listeners.
// With it a referee is a script.Roster.
type roster struct {
	listeners map[string][]*entity
	alterers  map[script.Altered][]*entity
	open      []*entity // whose scripts are not known beforehand
	loose     []*entity // in no zone
	// propertyAlterers counts those that may change what a number reads as. Most games have none.
	propertyAlterers int
}

// listing is what an entity answers.
type listing struct {
	signals []string
	alters  []script.Altered
}

var openListing = &listing{}

// listingIn returns nil if the definition answers nothing in a state. A state of "" stands for any.
func (d *definition) listingIn(state string) *listing {
	if known, ok := d.listings[state]; ok {
		return known
	}
	l := new(listing)
	for _, trigger := range sortedKeys(d.blocks) {
		for _, s := range d.blocks[trigger].Scripts {
			if state != "" && s != d.blocks[trigger].For(state) {
				continue
			}
			for _, alterant := range s.Alterants {
				if !slices.Contains(l.alters, alterant.Altered) {
					l.alters = append(l.alters, alterant.Altered)
				}
			}
			if trigger != script.Alterants && !slices.Contains(l.signals, trigger) {
				l.signals = append(l.signals, trigger)
			}
		}
	}
	if len(l.signals)+len(l.alters) == 0 {
		l = nil
	}
	if d.listings == nil {
		d.listings = map[string]*listing{}
	}
	d.listings[state] = l
	return l
}

func (e *entity) listing() *listing {
	switch {
	case e.object.Destroyed():
		return nil
	case e.hasOpenScripts():
		return openListing
	case e.definition == nil:
		return nil
	case e.hasOwnStates():
		return e.definition.listingIn("")
	}
	return e.definition.listingIn(e.defaultStateExec())
}

func (r *referee) notePresence(object *world.Object, present bool) {
	if !present {
		r.departed = append(r.departed, object)
	}
	if body := object.Body(); body.Definition != "" || body.Properties.Get(ownScriptsKey) != nil || object.Zone() == nil || len(r.loose) > 0 {
		r.index(r.entity(object))
	}
}

func (r *referee) index(e *entity) {
	if loose := e.object.Zone() == nil && !e.object.Destroyed(); loose != e.loose {
		e.loose, r.loose = loose, enrol(r.loose, e, loose)
	}
	if now := e.listing(); now != e.listed {
		r.file(e, false)
		e.listed = now
		r.file(e, true)
	}
}

func enrol(list []*entity, e *entity, in bool) []*entity {
	if in {
		return append(list, e)
	}
	at := slices.Index(list, e)
	return slices.Delete(list, at, at+1)
}

// file puts an entity in the index under its listing, or takes it out.
func (r *referee) file(e *entity, in bool) {
	if e.listed == nil {
		return
	}
	change := -1
	if in {
		change = 1
	}
	if e.listed == openListing {
		r.open, r.propertyAlterers = enrol(r.open, e, in), r.propertyAlterers+change
	}
	for _, signal := range e.listed.signals {
		r.listeners[signal] = enrol(r.listeners[signal], e, in)
	}
	for _, value := range e.listed.alters {
		if r.alterers[value] = enrol(r.alterers[value], e, in); value.Name == script.GetProperty {
			r.propertyAlterers += change
		}
	}
}

// forgetDeparted lets go of destroyed objects, once no running script can hold them.
func (r *referee) forgetDeparted() {
	for _, object := range r.departed {
		if object.Destroyed() {
			delete(r.entities, object)
		}
	}
	r.departed = nil
}

// Member implements script.Roster.
func (r *referee) Member(object *world.Object) script.Member { return r.entity(object) }

func (r *referee) members(into []script.Member, objects []*world.Object) []script.Member {
	into = slices.Grow(into, len(objects))
	for _, object := range objects {
		into = append(into, r.entity(object))
	}
	return into
}

func objectsOf(members []script.Member) []*world.Object {
	objects := make([]*world.Object, len(members))
	for i, m := range members {
		objects[i] = m.Object()
	}
	return objects
}

// Hears implements script.Roster.
func (r *referee) Hears(signal string) bool {
	return len(r.listeners[signal])+len(r.open) > 0 || r.game.scriptables != nil || r.fallsBack(signal) && len(r.listeners[script.AnySignal]) > 0
}

// Listeners implements script.Roster.
func (r *referee) Listeners(into []script.Listener, signal string) ([]script.Listener, error) {
	if r.game.scriptables != nil {
		return r.chosenListeners(into)
	}
	first := len(into)
	into = appendListeners(appendListeners(into, r.listeners[signal]...), r.open...)
	if hearingAll := r.listeners[script.AnySignal]; len(hearingAll) > 0 && r.fallsBack(signal) {
		for _, e := range hearingAll {
			if e.definition.blocks[signal] == nil {
				into = appendListeners(into, e)
			}
		}
	}
	if sortListeners(into[first:]); r.engine.Tracing() {
		r.traceIdle(signal)
	}
	return into, nil
}

// traceIdle says which cards in hand or in play have a script for a signal, but not for where they are.
func (r *referee) traceIdle(signal string) {
	for _, zone := range r.world.Zones() {
		for _, object := range zone.Objects() {
			if zone.State() == "pile" {
				break
			}
			if e := r.entity(object); e.definition != nil && e.definition.blocks[signal] != nil && !e.hasOpenScripts() && !slices.Contains(r.listeners[signal], e) {
				r.engine.NoteIdle(e, signal, e.defaultStateExec(), e.definition.blocks[signal])
			}
		}
	}
}

// Alters implements script.Roster.
func (r *referee) Alters(value script.Altered) bool {
	switch {
	case len(r.open) > 0 || r.game.scriptables != nil:
		return true
	case value.Name == script.GetProperty && r.propertyAlterers == 0:
		return false
	}
	return len(r.alterers[value]) > 0 || value.About != "" && len(r.alterers[script.Altered{Name: value.Name}]) > 0
}

// Alterers implements script.Roster.
func (r *referee) Alterers(into []script.Listener, value script.Altered) ([]script.Listener, error) {
	if r.game.scriptables != nil {
		return r.chosenListeners(into)
	}
	first := len(into)
	into = appendListeners(appendListeners(into, r.alterers[value]...), r.open...)
	if value.About != "" {
		into = appendListeners(into, r.alterers[script.Altered{Name: value.Name}]...)
	}
	sortListeners(into[first:])
	return into[:first+len(slices.Compact(into[first:]))], nil
}

func appendListeners(into []script.Listener, entities ...*entity) []script.Listener {
	for _, e := range entities {
		listener := script.Listener{Member: e}
		if !e.hasOwnStates() {
			listener.State = e.defaultStateExec()
		}
		into = append(into, listener)
	}
	return into
}

func sortListeners(listeners []script.Listener) {
	slices.SortFunc(listeners, func(a, b script.Listener) int { return inSignalOrder(a.Member.(*entity), b.Member.(*entity)) })
}

func inSignalOrder(a, b *entity) int {
	if order := world.ComparePlaces(a.object, b.object); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.CanonicalName(), b.CanonicalName()), a.compareAge(b))
}

func (r *referee) chosenListeners(into []script.Listener) ([]script.Listener, error) {
	chosen, err := r.chosenScriptables()
	return appendListeners(into, chosen...), err
}

// chosenScriptables asks the game's own get_all_scriptables.
func (r *referee) chosenScriptables() (chosen []*entity, err error) {
	err = r.engine.Pure(func() error {
		returned, err := r.call(r.game.scriptables, r.self)
		if err != nil {
			return err
		}
		if why := r.refusal(parseType("list of object"), returned); why != "" {
			return placeAt(r.game.scriptables, errors.New("the result of get_all_scriptables "+why))
		}
		for _, item := range items(returned) {
			chosen = append(chosen, entityOf(item))
		}
		return nil
	})
	return chosen, err
}

// allScriptables is the default get_all_scriptables: every object, in the order that they hear signals.
func (r *referee) allScriptables() []*world.Object {
	objects := r.world.Objects()
	slices.SortFunc(objects, func(a, b *world.Object) int { return inSignalOrder(r.entity(a), r.entity(b)) })
	return objects
}

// Board implements script.Roster.
func (r *referee) Board(into []script.Member) ([]script.Member, error) {
	if r.game.scriptables != nil {
		chosen, err := r.chosenScriptables()
		for _, e := range chosen {
			if e.object != nil && !e.object.Destroyed() && (e.object.Zone() == nil || e.object.Zone().IsBoard()) {
				into = append(into, e)
			}
		}
		return into, err
	}
	for _, zone := range r.world.Zones() {
		if zone.IsBoard() {
			into = r.members(into, zone.Objects())
		}
	}
	for _, e := range slices.SortedFunc(slices.Values(r.loose), inSignalOrder) {
		if state, err := e.StateExec(); err != nil {
			return nil, script.Blame(e, err)
		} else if state == world.BoardState {
			into = append(into, e)
		}
	}
	return into, nil
}

// Definitions implements script.Roster. It leaves out those that are disabled.
func (r *referee) Definitions(kind string) (handles []script.Member) {
	if k := r.kinds[kind]; k != nil {
		handles = slices.Grow(handles, len(k.definitions))
		for _, d := range k.definitions {
			if e := r.handle(d); !e.inert() {
				handles = append(handles, e)
			}
		}
	}
	return handles
}
