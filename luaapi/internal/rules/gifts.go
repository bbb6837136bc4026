package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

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

// GiveDefinition gives seat 1 a definition, by its kind's give or else in its zone. The id may follow a kind and a space.
func GiveDefinition(m *match.Match, id string) error {
	return arrange(m, "gave "+id, func(r *referee) error {
		defer r.census.duringGift(1)()
		return r.giveDefinition(1, id)
	})
}

// GiveForTrial is GiveDefinition for one of the Giveable. If its kind refuses, it goes in the kind's zone, so that its scripts are tried.
func GiveForTrial(m *match.Match, id string) error {
	err := GiveDefinition(m, id)
	if _, refused := errors.AsType[match.Refusal](err); !refused {
		return err
	}
	return arrange(m, "gave "+id, func(r *referee) error {
		d, err := r.findDefinitionToGive(id)
		if err != nil {
			return err
		}
		return r.placeGift(1, d)
	})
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
	if err == nil && d.kind.give == nil {
		err = r.whyNoGift(d)
	}
	switch {
	case err != nil:
		return match.Refusal(err.Error())
	case d.kind.give == nil:
		return r.placeGift(seat, d)
	}
	why, err := r.call(d.kind.give, r.handle(d).self, r.self, lua.LNumber(seat))
	if reason, refused := why.(lua.LString); err == nil && refused {
		return match.Refusal(d.noGift(string(reason)).Error())
	}
	return placeAt(d.kind.give, err)
}

func (d *definition) noGift(reason string) error {
	return fmt.Errorf("the %s %q cannot be given: %s", d.kind.id, d.key, reason)
}

func (r *referee) placeGift(seat int, d *definition) (err error) {
	var zone *world.Zone
	if name := r.giftZone(d.kind); name != "" {
		if zone, err = r.world.Zone(name, seat); err != nil {
			return err
		}
	}
	if zone != nil && d.kind.zone == "" {
		for _, old := range slices.Clone(zone.Objects()) {
			if old.Body().Kind == d.kind.id {
				r.world.Destroy(old)
			}
		}
	}
	_, err = r.spawn(zone, r.handle(d).self, nil)
	return err
}

// giftZone returns the zone that a kind names, or else the one of its own name, as "hero" is.
// In that one a gift takes the place of the last.
func (r *referee) giftZone(k *kind) string {
	if k.zone == "" && slices.Contains(r.registry.Zones, k.id) && k.stateExec != "" {
		return k.id
	}
	return k.zone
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
	if r.giftZone(k) != "" || k.id == plainKind {
		return nil
	}
	refuse := func(format string, args ...any) error { return d.noGift(fmt.Sprintf(format, args...)) }
	for _, option := range r.game.spec.Options {
		if option.Choices != nil && option.Choices.Kind == k.id {
			return refuse("start a match with --set %s=%s", option.Name, d.key)
		}
	}
	for _, id := range sortedKeys(r.kinds) {
		for _, trait := range r.kinds[id].traits {
			if r.kinds[id].properties[trait].name == k.id {
				return refuse("it is a property of a %s, so set one's %s to %s", id, trait, d.key)
			}
		}
	}
	if len(d.blocks) == 0 && cmp.Or(d.retrieveScripts, d.executeScripts) == nil {
		return refuse("it has no scripts, and its kind names no zone to put one in")
	}
	return nil
}
