package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/world"
)

// Entry is a definition as a list shows it.
type Entry struct {
	ID, Kind   string
	Name, Text string
	File       string
	Line       int
}

func (d *definition) entry() Entry {
	return Entry{ID: d.id, Kind: d.kind.id, Name: d.name, File: d.file, Line: d.line}
}

// Catalogue lists every definition, in load order, with its text as it reads in that match.
// Each ID is the shortest that GiveDefinition takes for it.
func Catalogue(m *match.Match) (entries []Entry) {
	var definitions []*definition
	_ = look(m, func(r *referee) error { definitions = r.definitions; return nil })
	for _, d := range definitions {
		_ = look(m, func(r *referee) error { // each has a budget of its own, and one whose text fails has none
			entry := d.entry()
			entry.Text, _ = r.handle(d).text()
			for _, entry.ID = range []string{d.key, d.id, d.kind.id + " " + d.key, d.uid} {
				if meant, _ := r.findDefinitionToGive(entry.ID); meant == d {
					break
				}
			}
			entries = append(entries, entry)
			return nil
		})
	}
	return entries
}

// GiveDefinition spawns a definition for seat 1, in the zone that its kind names. The id may follow a kind and a space.
func GiveDefinition(m *match.Match, id string) error {
	return arrange(m, "gave "+id, func(r *referee) error { return r.giveDefinition(1, id) })
}

// GiveInPlay is GiveDefinition as a cheat, for any seat.
func GiveInPlay(m *match.Match, seat int, id string) error {
	note := "gave " + id
	if seat != 1 {
		note += fmt.Sprintf(" to seat %d", seat)
	}
	return cheat(m, note, func(r *referee) error { return r.giveDefinition(seat, id) })
}

func (r *referee) giveDefinition(seat int, id string) error {
	if seat < 1 || seat > r.world.Seats() {
		return match.Refusal(fmt.Sprintf("there is no seat %d", seat))
	}
	d, err := r.findDefinitionToGive(id)
	if err == nil {
		err = r.whyNoGift(d)
	}
	if err != nil {
		return match.Refusal(err.Error())
	}
	var zone *world.Zone
	if d.kind.zone != "" {
		if zone, err = r.world.Zone(d.kind.zone, seat); err != nil {
			return err
		}
	}
	_, err = r.spawn(zone, r.handle(d).self, nil)
	return err
}

func (r *referee) findDefinitionToGive(id string) (*definition, error) {
	if kindID, name, found := strings.Cut(id, " "); found && r.kinds[kindID] != nil {
		if d, err := r.findGift(name, func(k *kind) bool { return k.id == kindID }); err == nil && d.kind.id == kindID {
			return d, nil
		}
		return r.find(name, kindID)
	}
	d, err := r.findGift(id, func(k *kind) bool { return k.zone != "" })
	if err != nil && len(r.byName[id]) == 0 {
		if at := slices.IndexFunc(r.definitions, func(d *definition) bool { return strings.EqualFold(d.name, id) }); at >= 0 {
			return r.definitions[at], nil
		}
	}
	return d, err
}

// whyNoGift refuses a definition whose object would lie in no zone and do nothing, and says how it is used instead.
func (r *referee) whyNoGift(d *definition) error {
	k := d.kind
	if k.zone != "" || k.id == plainKind {
		return nil
	}
	refuse := func(format string, args ...any) error {
		return fmt.Errorf("the %s %q cannot be given: %s", k.id, d.key, fmt.Sprintf(format, args...))
	}
	for _, option := range r.game.spec.Options {
		if option.Choices != nil && option.Choices.Kind == k.id {
			return refuse("start a match with --set %s=%s", option.Name, d.key)
		}
	}
	for _, id := range sortedKeys(r.kinds) {
		for _, trait := range r.kinds[id].traits {
			if r.kinds[id].properties[trait].name == k.id {
				return refuse("it is the %s of a %s, so set that property of one", trait, id)
			}
		}
	}
	if len(d.blocks) == 0 && cmp.Or(d.retrieveScripts, d.executeScripts) == nil {
		return refuse("it has no scripts, and its kind names no zone to put one in")
	}
	return nil
}
