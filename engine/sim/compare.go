package sim

import (
	"slices"
	"strings"

	"hotdeck/engine/sim/stats"
)

// pairing is a Comparison in the making.
type pairing struct {
	subject, baseline int // versions
	pairs, diverged   int
	wins              []pairedWins // by seat
	winsWith          pairedWins
	swept             int
	metrics           []pairedMetric
}

type pairedWins struct{ pairs, both, onlySubject, onlyBaseline int }

func (w *pairedWins) add(subject, baseline bool) {
	switch w.pairs++; {
	case subject && baseline:
		w.both++
	case subject:
		w.onlySubject++
	case baseline:
		w.onlyBaseline++
	}
}

func (w *pairedWins) difference(of Metric) Difference {
	share := func(count int) float64 { return float64(count) / float64(max(w.pairs, 1)) }
	d := Difference{Metric: of, Pairs: w.pairs, Subject: share(w.both + w.onlySubject), Baseline: share(w.both + w.onlyBaseline)}
	d.Difference, d.P = stats.McNemar(w.onlySubject, w.onlyBaseline, w.pairs)
	return d
}

// pairedMetric is one that both versions have.
type pairedMetric struct {
	Metric
	inSubject, inBaseline         int
	subject, baseline, difference stats.Sample
}

func newPairing(study *Study, version int) *pairing {
	p := &pairing{subject: version, swept: study.Swept, wins: make([]pairedWins, study.Seats)}
	if study.Sweep == "" {
		p.subject, p.baseline = 0, version
	}
	for i, metric := range study.Versions[p.subject].Metrics {
		if at := slices.IndexFunc(study.Versions[p.baseline].Metrics, metric.Same); at >= 0 {
			p.metrics = append(p.metrics, pairedMetric{Metric: metric, inSubject: i, inBaseline: at})
		}
	}
	return p
}

func (p *pairing) add(run Run) {
	subject, baseline := &run.Outcomes[p.subject], &run.Outcomes[p.baseline]
	if subject.Failed() || baseline.Failed() {
		return
	}
	p.pairs++
	diverged := false
	for i := range p.wins {
		now, before := subject.wonBy(i+1), baseline.wonBy(i+1)
		p.wins[i].add(now, before)
		if subject.holds(i+1, p.swept) || baseline.holds(i+1, p.swept) {
			p.winsWith.add(now, before)
		}
		diverged = diverged || now != before
	}
	for i := range p.metrics {
		m := &p.metrics[i]
		now, before := subject.Metrics[m.inSubject], baseline.Metrics[m.inBaseline]
		if now == nil || before == nil {
			diverged = diverged || now != before
			continue
		}
		m.subject.Add(*now)
		m.baseline.Add(*before)
		difference := stats.Difference(*now, *before)
		m.difference.Add(difference)
		diverged = diverged || difference != 0
	}
	if diverged {
		p.diverged++
	}
}

func (p *pairing) comparison(study *Study, other Summary) Comparison {
	c := Comparison{Subject: study.Label(p.subject), Baseline: study.Label(p.baseline), Other: other, Pairs: p.pairs, Diverged: p.diverged}
	for i, wins := range p.wins {
		c.Wins = append(c.Wins, wins.difference(WinRate(i+1)))
	}
	if id, _, _ := strings.Cut(study.Sweep, "."); study.SweepsDefinition() {
		c.WinsWith = []Difference{p.winsWith.difference(Metric{Name: "wins_with", Text: "Win rate with " + id})}
	}
	for _, m := range p.metrics {
		c.Metrics = append(c.Metrics, Difference{
			Metric: m.Metric, Pairs: m.difference.Count, Subject: m.subject.Mean().Value, Baseline: m.baseline.Mean().Value,
			Difference: m.difference.Mean(), P: m.difference.PAgainstZero(),
		})
	}
	return c
}

// judge gives the verdicts. All the tests are one family, or a long sweep would always find something.
func judge(comparisons []Comparison) {
	var ps []float64
	for _, c := range comparisons {
		for _, d := range slices.Concat(c.Wins, c.WinsWith, c.Metrics) {
			ps = append(ps, d.P)
		}
	}
	adjusted := stats.Holm(ps)
	for i := range comparisons {
		c := &comparisons[i]
		for _, differences := range [][]Difference{c.Wins, c.WinsWith, c.Metrics} {
			for j := range differences {
				d := &differences[j]
				d.AdjustedP, d.BeyondNoise, adjusted = adjusted[0], adjusted[0] < stats.Alpha, adjusted[1:]
				c.BeyondNoise = c.BeyondNoise || d.BeyondNoise
			}
		}
	}
}
