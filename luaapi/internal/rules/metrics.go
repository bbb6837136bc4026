package rules

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/match"
	"hotdeck/engine/script"
)

// metric is a number that a balance report reads off each finished match.
type metric struct {
	name, text string
	perSeat    bool
	read       func(r *referee, seat int) (float64, error) // NaN if the match has none
}

var metricSchema = schemaOf("name", "string", "text", "string?", "per_seat", "boolean?", "measure", "function")

func (l *loader) readMetrics(p place, metrics *lua.LTable) {
	for at, table := range l.records(p, metrics, metricSchema) {
		name, measure := text(table, "name"), function(table, "measure")
		if name == "" || slices.ContainsFunc(l.game.metrics, func(other metric) bool { return other.name == name }) {
			l.failKey(at.at("name"), "must be a name that no other metric has")
		}
		l.game.metrics = append(l.game.metrics, metric{name, text(table, "text"), flag(table, "per_seat"),
			func(r *referee, seat int) (float64, error) { return r.measure(name, measure, seat) }})
	}
}

func (r *referee) measure(name string, measure *lua.LFunction, seat int) (value float64, err error) {
	err = r.inspect(func() error {
		returned, err := r.call(measure, r.self, lua.LNumber(seat))
		switch number, isNumber := returned.(lua.LNumber); {
		case err != nil, returned == lua.LFalse:
		case isNumber:
			value = float64(number)
		case returned == lua.LTrue:
			value = 1
		case returned == lua.LNil:
			value = math.NaN()
		default:
			err = fmt.Errorf("metric %q must return a number, a boolean or nil, not %s", name, describe(returned))
		}
		return placeAt(measure, err)
	})
	return value, err
}

// metrics returns those that are declared or, with none, the game's counters and the numbers in its state.
func (r *Rules) metrics() []metric {
	if len(r.game.metrics) > 0 {
		return r.game.metrics
	}
	var found []metric
	for _, counter := range r.game.spec.Layout.Counters {
		found = append(found, metric{name: counter.Name, perSeat: counter.PerSeat, read: func(r *referee, seat int) (float64, error) {
			return r.world.Counter(counter.Name, seat)
		}})
	}
	for name, start := range r.game.state.Named() {
		if _, isNumber := start.(float64); !isNumber || slices.ContainsFunc(found, func(m metric) bool { return m.name == name }) {
			continue
		}
		found = append(found, metric{name: name, read: func(r *referee, _ int) (float64, error) {
			if value, isNumber := r.world.State().Get(name).(float64); isNumber {
				return value, nil
			}
			return math.NaN(), nil
		}})
	}
	return found
}

// Gauge is a metric, or one seat's share of one that each seat has.
type Gauge struct {
	Name, Text string
	Seat       int // 0 if it is the whole match's
	metric     metric
}

// Gauges lists what can be measured in a match of so many seats.
func (r *Rules) Gauges(seats int) (gauges []Gauge) {
	for _, m := range r.metrics() {
		gauge := Gauge{Name: m.name, Text: cmp.Or(m.text, script.Capitalise(strings.ReplaceAll(m.name, "_", " "))), metric: m}
		if !m.perSeat || seats == 1 {
			gauges = append(gauges, gauge)
			continue
		}
		for gauge.Seat = 1; gauge.Seat <= seats; gauge.Seat++ {
			gauges = append(gauges, gauge)
		}
	}
	return gauges
}

// Read measures a match of the gauge's rules, and changes nothing. NaN means that it has no such value.
func (g Gauge) Read(m *match.Match) (value float64, err error) {
	err = m.Look(func(of match.Referee) (err error) {
		value, err = g.metric.read(of.(*referee), max(g.Seat, 1))
		return err
	})
	return value, err
}
