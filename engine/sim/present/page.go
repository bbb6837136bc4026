package present

import (
	"embed"
	"html/template"
	"io"
	"maps"
	"slices"

	"hotdeck/engine/sim"
	"hotdeck/engine/sim/stats"
	"hotdeck/internal/terminal"
)

//go:embed page
var pageFiles embed.FS

// leastForColour keeps a lucky run or two from marking a definition as strong.
const leastForColour = 10

// page is what the template shows.
type page struct {
	Findings
	Title, Caveat, Command, Played string
	Seats                          []seatRow
	EvenShare                      float64 // the mean of the seats' win rates
	Histograms                     []histogram
	Compared                       []comparison
	Curves                         []curve
	Rows                           []definitionRow
	Kinds, Untracked               []string
	Idle, Untried                  int // never triggered, though taken or not
	Failures                       []failure
}

type seatRow struct {
	Seat, Wins int
	Bot        string
	Rate       stats.Estimate
	Whisker    *whisker
}

type comparison struct {
	sim.Comparison
	Verdict string
	Changes []change
}

type definitionRow struct {
	sim.Usage
	Idleness string
	Whisker  *whisker
}

// WritePage writes the findings as one HTML file that needs no other.
func (f Findings) WritePage(out io.Writer) error {
	layout, err := template.New("page.html").Funcs(template.FuncMap{
		"number": number, "percent": percent, "grouped": grouped, "line": oneLine, "plural": terminal.Plural,
		"percents": func(e stats.Estimate) string { return interval(e, percent) },
		"numbers":  func(e stats.Estimate) string { return interval(e, number) },
		"share":    f.share,
	}).ParseFS(pageFiles, "page/*")
	if err != nil {
		return err
	}
	p := &page{Findings: f, Caveat: caveat(f.Report), Command: command(f.Study), Played: f.played(), Failures: f.failures()}
	if mods := f.Study.Versions[0].Mods; len(mods) > 0 {
		p.Title = mods[0].ID
	}
	p.addSeats()
	p.addComparisons()
	p.addDefinitions()
	for _, m := range f.Metrics {
		p.Histograms = append(p.Histograms, newHistogram(m, f.Study.Seats))
	}
	return layout.Execute(out, p)
}

func (p *page) addSeats() {
	for _, rate := range p.WinRates {
		p.EvenShare += rate.Value / float64(p.Study.Seats)
	}
	for i, rate := range p.WinRates {
		row := seatRow{Seat: i + 1, Wins: p.Wins[i], Rate: rate, Whisker: rates.whisker(rate, p.EvenShare, "plain")}
		if bots := p.Study.Bots; len(bots) > 0 {
			row.Bot = bots[i%len(bots)]
		}
		p.Seats = append(p.Seats, row)
	}
}

func (p *page) addComparisons() {
	for _, c := range p.Comparisons {
		c.Subject, c.Baseline = oneLine(c.Subject), oneLine(baseline(p.Study, c))
		p.Compared = append(p.Compared, comparison{c, verdict(c, p.Study.Seats), changes(c, p.Study.Seats)})
	}
	if p.Study.Sweep != "" && len(p.Compared) > 0 {
		p.Curves = curves(p.Study, p.Compared)
	}
}

func (p *page) addDefinitions() {
	tracked, untracked := map[string]bool{}, map[string]bool{}
	for _, u := range p.Definitions {
		row := definitionRow{Usage: u, Idleness: idleness(u)}
		if rate := u.WinRate; rate != nil {
			above, below := rate.Low > p.EvenShare, rate.High < p.EvenShare
			row.Whisker = rates.whisker(*rate, p.EvenShare, toneOf(above, (above || below) && u.Held >= leastForColour))
		}
		if u.NeverTriggered() && u.Taken > 0 {
			p.Idle++
		} else if u.NeverTriggered() {
			p.Untried++
		}
		p.Rows, tracked[u.Kind] = append(p.Rows, row), true
	}
	for _, d := range p.Study.Versions[0].Definitions {
		if !tracked[d.Kind] {
			untracked[d.Kind] = true
		}
	}
	p.Kinds, p.Untracked = slices.Sorted(maps.Keys(tracked)), slices.Sorted(maps.Keys(untracked))
}
