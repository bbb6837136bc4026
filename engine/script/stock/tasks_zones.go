package stock

import (
	"cmp"
	"slices"

	"hotdeck/engine/plain"
	"hotdeck/engine/random"
	"hotdeck/engine/script"
	"hotdeck/engine/world"
)

// maxGrids is how many of one name a task may add at once.
const maxGrids = 1000

var (
	destContainer = required("dest_container", script.ZoneName, "")
	destSeat      = usually("dest_seat", script.Seat, "you", "whose zone that is")
	storeInteger  = optional("store_integer", script.Flag, "keeps the change for `retrieve_integer`")
	placingKeys   = keys(
		optional("grid_name", script.GridName.OrNone(), "each takes a free slot of the grids of this name"),
		optional("board_position", spot, "is kept for the view, as the card's `spot`"),
		destSeat,
	)
)

var zoneTasks = map[string]task{
	"move_card_to_container": {
		Doc: "Moves cards to a zone. It fails only if that is full. A card that leaves the board is detached, frees its attachments and loses its tokens.",
		Keys: keys(destContainer,
			optional("dest_seat", script.Seat, "whose zone that is; by default each card's own seat's, or else yours"),
			usually("dest_index", script.Integer.Or("top", "bottom", "random"), "top", "counted from 1 at the bottom, or from -1 at the top"),
			optional("store_integer", script.Flag, "keeps the number of subjects for `retrieve_integer`")),
		Traits: script.NeedsSubjects | script.Consumes,
		Build:  buildMoveToContainer,
	},
	"move_card_to_board": {
		Doc:  "Puts cards into play. It fails, and moves none, if a grid that cannot grow has too few free slots.",
		Keys: placingKeys, Traits: script.NeedsSubjects | script.Consumes,
		Build: func(s *script.Source) (script.Effect, string) {
			p := readPlacing(s)
			return func(r *script.Run) (script.Result, error) {
				board, slots, err := p.find(r, len(r.Subjects))
				if err != nil || p.grid != "" && len(slots) < len(r.Subjects) {
					return script.Failed, err
				}
				result, err := By(r).Move(r.Subjects, To(board, 0))
				for i, card := range r.Subjects {
					if inPlay(card) && card.Object().Zone() == board {
						p.place(r, card, slots, i)
					}
				}
				return result, err
			}, "put " + s.SubjectWords + " into play" + p.words
		},
	},
	"destroy_card": {
		Doc:    "Takes cards out of the match for good.",
		Traits: script.NeedsSubjects | script.Consumes,
		Build: func(s *script.Source) (script.Effect, string) {
			return func(r *script.Run) (script.Result, error) { return By(r).Destroy(r.Subjects) }, "destroy " + s.SubjectWords
		},
	},
	"shuffle_container": {
		Doc:  "Shuffles a zone.",
		Keys: keys(destContainer, destSeat),
		Build: func(s *script.Source) (script.Effect, string) {
			name, seat := s.Text("dest_container"), s.Seat("dest_seat")
			return func(r *script.Run) (script.Result, error) {
				for _, zone := range zonesOf(r, []string{name}, seat) {
					order := slices.Clone(zone.Objects())
					err := r.Draw(func(stream *random.Stream) { random.Shuffle(stream, order) })
					if err = cmp.Or(err, r.World.Arrange(zone, order), By(r).Shuffled(zone)); err != nil {
						return script.Failed, err
					}
				}
				return script.Changed, nil
			}, "shuffle " + whose(s, seat) + " " + name
		},
	},
	"add_grid": {
		Doc:  "Gives a board more grids of a declared name.",
		Keys: keys(required("grid_name", script.GridName, ""), usually("object_count", script.Amount, 1.0, "how many"), destSeat),
		Build: func(s *script.Source) (script.Effect, string) {
			name, count, seat := s.Text("grid_name"), s.Operand("object_count"), s.Seat("dest_seat")
			return func(r *script.Run) (script.Result, error) {
				board, err := r.World.Board(r.OneSeat(seat))
				n, countErr := count.Int(r)
				if err = cmp.Or(err, countErr); err != nil || n <= 0 {
					return script.Same, err
				}
				r.World.AddGrids(board, name, min(n, maxGrids))
				return script.Changed, nil
			}, "add " + count.Words + " " + name + "(s) to " + whose(s, seat) + " board"
		},
	},
}

func whose(s *script.Source, seat script.SeatChoice) string {
	if seat == script.You {
		return s.Your
	}
	return seat.Possessive()
}

// zonesOf returns the zones of some names that are shared, or belong to the chosen seats.
func zonesOf(r *script.Run, names []string, seats script.SeatChoice) (zones []*world.Zone) {
	for _, zone := range r.World.Zones() {
		if slices.Contains(names, zone.Name()) && (zone.Seat() == 0 || r.Includes(seats, zone.Seat())) {
			zones = append(zones, zone)
		}
	}
	return zones
}

func buildMoveToContainer(s *script.Source) (script.Effect, string) {
	name, seat, ownSeat := s.Text("dest_container"), s.Seat("dest_seat"), !s.Has("dest_seat")
	index, stores := s.Operand("dest_index"), s.Flag("store_integer")
	where, owner := " to ", whose(s, seat)
	switch index.Constant {
	case "top", -1.0:
	case "bottom":
		where = " to the bottom of "
	case "random":
		where = " to a random place in "
	default:
		if where = " to position " + index.Words + " of "; index.Negative {
			where = " to position " + index.Words + " from the top of "
		}
	}
	if ownSeat {
		owner = "the"
	}
	return func(r *script.Run) (script.Result, error) {
		place, err := index.Get(r)
		if err != nil {
			return script.Failed, err
		}
		if stores {
			r.Stored = float64(len(r.Subjects))
		}
		return By(r).Move(r.Subjects, func(card script.Member) (zone *world.Zone, position int, err error) {
			owner := r.OneSeat(seat)
			if ownSeat {
				owner = cmp.Or(script.SeatOf(card), owner)
			}
			if zone, err = r.World.Zone(name, owner); err != nil {
				return nil, 0, err
			}
			switch place {
			case "top":
			case "bottom":
				position = 1
			case "random":
				err = r.Draw(func(stream *random.Stream) { position = 1 + stream.Below(len(zone.Objects())+1) })
			default:
				position = positionIn(zone, card, int(place.(float64)))
			}
			return zone, position, err
		})
	}, "move " + s.SubjectWords + where + owner + " " + name
}

// positionIn gives the place from the bottom at which a card is to lie. An index below 0 counts from the top.
func positionIn(zone *world.Zone, card script.Member, index int) int {
	if index < 0 {
		if index += len(zone.Objects()) + 1; card.Object().Zone() != zone {
			index++
		}
	}
	return max(1, index)
}

// placing is where on a board a task puts cards.
type placing struct {
	grid, words string
	spot        *plain.Table
	seat        script.SeatChoice
}

func readPlacing(s *script.Source) placing {
	p := placing{grid: s.Text("grid_name"), seat: s.Seat("dest_seat")}
	if p.spot, _ = s.Constant("board_position").(*plain.Table); p.seat != script.You {
		p.words = " on " + p.seat.Possessive() + " side"
	}
	return p
}

func (p placing) find(r *script.Run, cards int) (board *world.Zone, slots []int, err error) {
	if board, err = r.World.Board(r.OneSeat(p.seat)); err == nil && p.grid != "" {
		slots = r.World.FreeSlots(board, p.grid, cards)
	}
	return board, slots, err
}

func (p placing) place(r *script.Run, card script.Member, slots []int, nth int) {
	pose := card.Object().Pose()
	if pose.Grid, pose.Slot, pose.Spot = p.grid, 0, p.spot; p.grid != "" {
		pose.Slot = slots[nth]
	}
	if pose != card.Object().Pose() {
		r.World.SetPose(card.Object(), pose)
	}
}
