// Package sim has bots play many matches, and sums them up.
//
// Play and Merge both yield the runs of a Study in order, and all else is worked out from that one stream.
// So no result depends on how many goroutines or machines played.
package sim

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/match"
)

// Study says what is played. Each run is one seed, which every version plays.
type Study struct {
	Runs int `json:"runs"`
	// Seed is the root of the runs' seeds: run 7 has the seed "SEED-7".
	Seed  string   `json:"seed"`
	Seats int      `json:"seats"`
	Bots  []string `json:"bots"`
	Set   []string `json:"set,omitempty"`
	Give  []string `json:"give,omitempty"`
	// Sweep is the ID.KEY or the option that the versions after the first change. Without one, a second version is another mod.
	Sweep string `json:"sweep,omitempty"`
	// Swept is the place of that definition among the Definitions.
	Swept    int       `json:"swept,omitempty"`
	Versions []Version `json:"versions"`
}

// SeedOf returns the seed of a run. They count from 1.
func (s *Study) SeedOf(run int) string { return s.Seed + "-" + strconv.Itoa(run) }

// SweepsDefinition reports whether there is a Sweep, and not of an option.
func (s *Study) SweepsDefinition() bool { return strings.Contains(s.Sweep, ".") }

// Values returns those of the sweep, with commas between.
func (s *Study) Values() string {
	var values []string
	for _, version := range s.Versions[1:] {
		values = append(values, version.Value)
	}
	return strings.Join(values, ",")
}

// Label returns what tells a version from the others.
func (s *Study) Label(version int) string {
	switch v := s.Versions[version]; {
	case s.Sweep == "":
		return v.Location
	case version == 0:
		return "as it is"
	default:
		return s.Sweep + "=" + v.Value
	}
}

// Version is a mod as it is played.
type Version struct {
	// Location and With are the mod and its add-ons as the user named them.
	Location string   `json:"location"`
	With     []string `json:"with,omitempty"`
	Value    string   `json:"value,omitempty"` // of the sweep

	Mods        []match.Mod  `json:"mods"`
	Content     string       `json:"content"` // a hash of the rules' files
	TickRate    float64      `json:"tick_rate,omitempty"`
	Metrics     []Metric     `json:"metrics"`
	Definitions []Definition `json:"definitions"`
}

// Metric is a number that a finished match has.
type Metric struct {
	Name string `json:"name"`
	Seat int    `json:"seat,omitempty"` // 0 if it is the whole match's
	Text string `json:"text"`
}

// WinRate returns a seat's wins as a metric.
func WinRate(seat int) Metric { return Metric{Name: "wins", Seat: seat, Text: "Win rate"} }

// Same reports whether two versions' metrics measure one thing.
func (m Metric) Same(other Metric) bool { return m.Name == other.Name && m.Seat == other.Seat }

// Definition is a card, a joker or the like.
type Definition struct {
	Kind     string `json:"kind"`
	ID       string `json:"id"`
	Name     string `json:"name"`
	Scripted bool   `json:"scripted"`
}

// Run is one seed's matches.
type Run struct {
	Number   int       `json:"run"`
	Outcomes []Outcome `json:"outcomes"` // by version
}

// Outcome is how one match went. If it failed, it has only its length, its Error and perhaps a Replay.
type Outcome struct {
	Actions int    `json:"actions"`
	Ticks   int    `json:"ticks,omitempty"`
	Winners []int  `json:"winners,omitempty"`
	Result  string `json:"result,omitempty"`
	Hash    []byte `json:"hash,omitempty"` // of its final state
	// Metrics has one for each of its version's, or nil where it has no finite value.
	Metrics []*float64 `json:"metrics,omitempty"`
	Census

	Error  string          `json:"error,omitempty"`
	Replay json.RawMessage `json:"replay,omitempty"`
}

// Failed reports whether the match ended in an error.
func (o *Outcome) Failed() bool { return o.Error != "" }

func (o *Outcome) wonBy(seat int) bool { return slices.Contains(o.Winners, seat) }

// Census lists what a match did with its version's Definitions, by their places from 0.
type Census struct {
	Offered   []int   `json:"offered,omitempty"`
	Taken     []int   `json:"taken,omitempty"`
	Triggered []int   `json:"triggered,omitempty"`
	Held      [][]int `json:"held,omitempty"` // by seat: what it took
}

func (c *Census) holds(seat, definition int) bool {
	return seat <= len(c.Held) && slices.Contains(c.Held[seat-1], definition)
}
