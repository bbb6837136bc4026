package stock

import (
	"cmp"
	"slices"
	"strings"

	"hotdeck/engine/random"
	"hotdeck/engine/script"
)

var (
	srcSeat      = usually("src_seat", script.Seat, "you", "whose zone that is")
	excludeSelf  = optional("filter_exclude_self", script.Flag, "leaves the owner out")
	subjectCount = optional("subject_count", script.Amount.Or("all"), "how many: 1 by default, but all for a count or a selection")
	searchKeys   = keys(subjectCount, excludeSelf,
		optional("up_to", script.Flag, "takes fewer if there are, so long as there is one"),
		usually("sort_by", script.OneOf("node_index", "random", "property", "token"), "node_index", "which come first; `node_index` is by zone, from the bottom"),
		optional("sort_name", script.Text, "the property or token, whose lowest comes first"),
		optional("sort_descending", script.Flag, "reverses that"))
)

// howMany is a subject_count.
type howMany struct {
	script.Operand
	all bool
}

func readCount(s *script.Source) howMany {
	if !s.Has("subject_count") {
		return howMany{script.Operand{Constant: 1.0, Words: "1"}, s.TakesAll}
	}
	count := s.Operand("subject_count")
	return howMany{count, count.Constant == "all"}
}

// of returns how many are wanted of so many.
func (h *howMany) of(r *script.Run, there int) (int, error) {
	value, err := h.Get(r)
	if n, isNumber := value.(float64); isNumber && !h.all {
		return int(min(max(n, 0), float64(there+1))), err
	}
	return there, err
}

// area is where a search looks.
type area struct {
	zones       []string // nil for the board
	seats       script.SeatChoice
	excludeSelf bool
	words       string
}

func readArea(s *script.Source, onBoard bool) area {
	a := area{zones: s.Texts("src_container"), seats: s.Seat("src_seat"), excludeSelf: s.Flag("filter_exclude_self")}
	if !onBoard {
		a.words = whose(s, a.seats) + " " + strings.Join(a.zones, " or ")
	}
	return a
}

func (a area) members(r *script.Run) (found []script.Member, err error) {
	if a.zones == nil {
		found, err = r.Host.Board(make([]script.Member, 0, usualSearch))
	} else {
		found = make([]script.Member, 0, usualSearch)
		for _, zone := range r.World.Zones() {
			if slices.Contains(a.zones, zone.Name()) && a.covers(r, zone.Seat()) {
				for _, object := range zone.Objects() {
					found = append(found, r.Host.Member(object))
				}
			}
		}
	}
	return slices.DeleteFunc(found, func(m script.Member) bool {
		return a.excludeSelf && m == r.Owner || r.Claimed(m) || !a.covers(r, script.SeatOf(m))
	}), err
}

const usualSearch = 8

func (a area) covers(r *script.Run, seat int) bool { return seat == 0 || r.Includes(a.seats, seat) }

// adjectives are what the area adds to a noun on the board.
func (a area) adjectives() (words string) {
	if a.excludeSelf {
		words = "other "
	}
	switch {
	case a.words != "":
	case a.seats == script.You:
		words += "friendly "
	case a.seats == script.Opponent, a.seats == script.EachOpponent:
		words += "enemy "
	}
	return words
}

func buildSearch(s *script.Source, filterKey string) (script.Finder, string) {
	fits, noun := s.StateFilter(filterKey)
	a, count, upTo := readArea(s, filterKey == "filter_state_seek"), readCount(s), s.Flag("up_to")
	order := readOrder(s)
	s.Several = count.all || count.Words != "1"

	words := order.adjective + a.adjectives() + noun.Word(s.Several)
	switch {
	case count.all:
		words = "all " + words
	case order.after != "":
		words = "the " + strings.TrimPrefix(count.Words+" ", "1 ") + words + order.after
	case count.Words == "1":
		words = script.Indefinite(words)
	case upTo:
		words = "up to " + count.Words + " " + words
	default:
		words = count.Words + " " + words
	}
	if a.words != "" && count.all {
		words += " in " + a.words
	} else if a.words != "" {
		words += " from " + a.words
	}
	return func(r *script.Run) ([]script.Member, bool, error) {
		found, err := a.members(r)
		if err == nil {
			found, err = keep(r, found, fits)
		}
		n, countErr := count.of(r, len(found))
		if err = cmp.Or(err, countErr); err != nil || n > len(found) && (!upTo || len(found) == 0) {
			return nil, false, err
		}
		return found[:min(n, len(found))], true, order.sort(r, found)
	}, words
}

type ordering struct {
	by, name         string
	descending       bool
	adjective, after string
}

func readOrder(s *script.Source) ordering {
	o := ordering{by: s.Text("sort_by"), name: s.Text("sort_name"), descending: s.Flag("sort_descending")}
	names, least, most := script.PropertyName, "lowest ", "highest "
	switch o.by {
	case "random":
		o.adjective = "random "
	case "token":
		names, least, most = script.TokenName, "least ", "most "
		fallthrough
	case "property":
		if why := names.Refuse(s.Registry, s.Written("sort_name")); why != "" {
			s.Fail("sort_name", why)
		}
		if o.after = " with the " + least + script.Spoken(o.name); o.descending {
			o.after = " with the " + most + script.Spoken(o.name)
		}
	}
	return o
}

func (o ordering) sort(r *script.Run, members []script.Member) (err error) {
	switch {
	case len(members) < 2:
	case o.by == "random":
		return r.Draw(func(stream *random.Stream) { random.Shuffle(stream, members) })
	case o.after != "":
		values := make(map[script.Member]script.Value, len(members))
		for i := 0; err == nil && i < len(members); i++ {
			if m := members[i]; o.by == "token" {
				values[m], err = r.Tokens(m, o.name)
			} else {
				values[m], err = r.Property(m, o.name)
			}
		}
		slices.SortStableFunc(members, func(a, b script.Member) int {
			if o.descending {
				a, b = b, a
			}
			x, _ := values[a].(float64)
			y, _ := values[b].(float64)
			first, _ := values[a].(string)
			second, _ := values[b].(string)
			return cmp.Or(cmp.Compare(x, y), cmp.Compare(first, second))
		})
	case o.descending:
		slices.Reverse(members)
	}
	return err
}

func buildTarget(s *script.Source) (script.Finder, string) {
	fits, noun := s.StateFilter("filter_state_subject")
	a := readArea(s, true)
	words := strings.Replace("target "+a.adjectives()+noun.Word(false), "target other", "another target", 1)
	if len(a.zones) == 1 && !slices.Contains(s.Boards, a.zones[0]) {
		words += " in " + script.Indefinite(a.zones[0])
	}
	return func(r *script.Run) ([]script.Member, bool, error) {
		found, err := a.members(r)
		if a.zones == nil {
			found = append(found, a.seenElsewhere(r)...)
		}
		if err == nil {
			found, err = keep(r, found, func(r *script.Run, m script.Member) (bool, error) { return r.Openly(fits, m) })
		}
		if err != nil || len(found) == 0 {
			return nil, false, err
		}
		choices := listOf(found).Items()
		answer, err := r.Prompt(script.Question{Text: cmp.Or(r.Task.Asks(), "choose a target"), Kind: "target", Choices: choices, Declinable: true})
		if err != nil || answer.Declined {
			return nil, false, err
		}
		target := found[answer.Index : answer.Index+1]
		if r.Wants(cardTargeted) {
			err = By(r).tell(target[0], target[0], cardTargeted, "targeting_source", r.Owner)
		}
		return target, true, err
	}, words
}

// seenElsewhere lists what the seat sees off the board.
func (a area) seenElsewhere(r *script.Run) (found []script.Member) {
	for _, zone := range r.World.Zones() {
		if zone.IsBoard() || !a.covers(r, zone.Seat()) {
			continue
		}
		for _, object := range zone.Objects() {
			if m := r.Host.Member(object); object.VisibleTo(r.Seat) && !r.Claimed(m) && (!a.excludeSelf || m != r.Owner) {
				found = append(found, m)
			}
		}
	}
	return found
}

func buildIndex(s *script.Source) (script.Finder, string) {
	name, seat, count, index := s.Text("src_container"), s.Seat("src_seat"), readCount(s), s.Operand("subject_index")
	cards, zone := count.Words+" card(s)", whose(s, seat)+" "+name
	if s.Several = count.all || count.Words != "1"; count.Words == "1" {
		cards = "card"
	}
	var words string
	switch {
	case count.all:
		words = "all cards in " + zone
	case index.Constant == "top", index.Constant == "bottom":
		words = "the " + index.Words + " " + cards + " of " + zone
	case index.Constant == "random":
		words = count.Words + " card(s) at random from " + zone
	default:
		words = "the " + cards + " at position " + index.Words + " of " + zone
	}
	return func(r *script.Run) ([]script.Member, bool, error) {
		zone, err := r.World.Zone(name, r.OneSeat(seat))
		if err != nil {
			return nil, false, err
		}
		objects := zone.Objects()
		at, step, err := startOf(r, &index, len(objects))
		n, countErr := count.of(r, len(objects))
		var found []script.Member
		for ; len(found) < n && at >= 0 && at < len(objects); at += step {
			if m := r.Host.Member(objects[at]); !r.Claimed(m) {
				found = append(found, m)
			}
		}
		strict := r.Task != nil && (r.Task.IsCost || r.Task.NeedsSubject) && !count.all
		return found, len(found) == n || !strict, cmp.Or(err, countErr)
	}, words
}

func startOf(r *script.Run, index *script.Operand, size int) (at, step int, _ error) {
	place, err := index.Get(r)
	switch n, _ := place.(float64); {
	case place == "bottom":
		return 0, 1, err
	case place == "top" || size == 0:
		at = size - 1
	case place == "random":
		err = r.Draw(func(stream *random.Stream) { at = stream.Below(size) })
	default:
		at = int(min(n, float64(size+1))) - 1
	}
	return at, -1, err
}
