package stock

import (
	"cmp"
	"slices"

	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// maxSpawned is how many cards one task may make.
const maxSpawned = 10_000

var objectCount = usually("object_count", script.Amount, 1.0, "how many")

var spawnTasks = map[string]task{
	spawnCard: {
		Doc:  "Makes cards on the board, which become `previous`. A grid takes only as many as fit.",
		Keys: slices.Concat(keys(required("card_name", script.DefinitionID, ""), objectCount), placingKeys),
		Build: func(s *script.Source) (script.Effect, string) {
			id, count, p, registry := s.Operand("card_name"), s.Operand("object_count"), readPlacing(s), s.Registry
			s.Several = count.Words != "1"
			return func(r *script.Run) (script.Result, error) {
				definition, err := id.Get(r)
				n, countErr := spawnCount(r, registry, spawnCard, &count, definition)
				board, slots, boardErr := p.find(r, n)
				if err = cmp.Or(err, countErr, boardErr); err != nil {
					return script.Failed, err
				}
				if p.grid != "" {
					n = len(slots)
				}
				return spawn(r, definition, board, n, func(card script.Member, nth int) { p.place(r, card, slots, nth) })
			}, "create " + count.Words + " " + id.Words + "(s)" + p.words
		},
	},
	spawnToContainer: {
		Doc: "Makes cards in a zone, which become `previous`: of one definition, or of a random one of those that fit.",
		Keys: keys(destContainer, destSeat, objectCount,
			optional("card_name", script.DefinitionID, ""),
			optional("card_filters", script.Table, "in place of that: a list as for `filter_cardfilters`, which definitions must fit"),
			optional("card_kind", script.KindName, "the kind of those definitions; the owner's by default"),
			usually("selection_choices_amount", script.Amount, 1.0, "how many of them the player is offered to choose from")),
		Build: buildSpawnToContainer,
	},
}

func spawnCount(r *script.Run, registry *script.Registry, task string, count *script.Operand, definition script.Value) (int, error) {
	n, err := count.Number(r)
	if err == nil {
		n, err = alter(r, script.Altered{Name: task}, n, func() []script.Value { return []script.Value{"card_name", nameOf(registry, definition)} })
	}
	return int(min(max(n, 0), maxSpawned)), err
}

// nameOf gives the name of a definition, or of the one with an id. Any other text is taken to be a name.
func nameOf(registry *script.Registry, definition script.Value) string {
	if id, ok := definition.(string); ok {
		if name, err := registry.Definition(id); err == nil {
			return name
		}
	}
	return script.Describe(definition)
}

func spawn(r *script.Run, definition script.Value, zone *world.Zone, count int, place func(script.Member, int)) (script.Result, error) {
	r.Subjects = nil
	for i := 0; i < count && !zone.Full(); i++ {
		card, err := r.Host.Spawn(definition, zone)
		if err != nil {
			return script.Failed, err
		}
		place(card, i)
		r.Subjects = append(r.Subjects, card)
		r.Note("%s is created in %s", card, zone.Name())
		if err := By(r).Spawned(card); err != nil {
			return script.Failed, err
		}
	}
	if len(r.Subjects) == 0 {
		return script.Failed, nil
	}
	return script.Changed, nil
}

func buildSpawnToContainer(s *script.Source) (script.Effect, string) {
	name, seat, count, id := s.Text("dest_container"), s.Seat("dest_seat"), s.Operand("object_count"), s.Operand("card_name")
	s.Several = count.Words != "1"
	pick, what, registry := id.Get, count.Words+" "+id.Words+"(s)", s.Registry
	if s.Has("card_name") == s.Has("card_filters") {
		s.Fail("card_name", "or else card_filters must be given")
	} else if s.Has("card_filters") {
		fits, words := cardFilters(s, "card_filters")
		kind, offered, noun := s.Text("card_kind"), s.Operand("selection_choices_amount"), script.Noun{words}
		pick = func(r *script.Run) (script.Value, error) { return pickDefinition(r, kind, fits, &offered) }
		if what = "a random " + noun.Word(false); offered.Words != "1" {
			what = "your choice among " + offered.Words + " random " + noun.Word(true)
		}
		if count.Words != "1" {
			what = count.Words + " copies of " + what
		}
	}
	return func(r *script.Run) (script.Result, error) {
		definition, err := pick(r)
		if err != nil || definition == nil {
			r.Subjects = nil
			return script.Same, err
		}
		n, err := spawnCount(r, registry, spawnToContainer, &count, definition)
		zone, zoneErr := r.World.Zone(name, r.OneSeat(seat))
		if err = cmp.Or(err, zoneErr); err != nil {
			return script.Failed, err
		}
		return spawn(r, definition, zone, n, func(script.Member, int) {})
	}, "add " + what + " to " + whose(s, seat) + " " + name
}

// pickDefinition returns nil if none fits.
func pickDefinition(r *script.Run, kind string, fits script.Test, offered *script.Operand) (script.Value, error) {
	found, err := keep(r, r.Host.Definitions(cmp.Or(kind, r.Owner.Kind())), fits)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	n, err := offered.Int(r)
	if err = cmp.Or(err, r.Draw(func(stream *random.Stream) { random.Shuffle(stream, found) })); err != nil {
		return nil, err
	}
	if found = found[:min(max(n, 1), len(found))]; len(found) == 1 {
		return found[0], nil
	}
	choices := listOf(found).Items()
	answer, err := r.Prompt(script.Question{Text: "choose a card", Kind: "choice", Choices: choices})
	return found[answer.Index], err
}
