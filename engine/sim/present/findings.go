package present

import (
	"fmt"

	"hotdeck/engine/report"
	"hotdeck/engine/sim"
	"hotdeck/internal/terminal"
)

// Findings is all that there is to present.
type Findings struct {
	Study *sim.Study
	sim.Report
	// ReplayFiles has the path of each of the Failures' replays, or "" where none was written.
	ReplayFiles []string
}

type failure struct{ Heading, Message, Command string }

func (f Findings) failures() (all []failure) {
	for i, failed := range f.Failures {
		version := f.Study.Versions[failed.Version]
		heading := fmt.Sprintf("run %d (--seed %s)", failed.Run, failed.Seed)
		if failed.Version > 0 {
			heading += " of " + f.Study.Label(failed.Version)
		}
		swept := f.Study.Sweep != "" && failed.Version > 0
		words := []string{"runner", "replay", f.ReplayFiles[i], version.Location}
		if f.ReplayFiles[i] == "" {
			words = setupFlags([]string{"runner", "play", version.Location, "--seed", failed.Seed}, f.Study)
			if swept && !f.Study.SweepsDefinition() {
				words = append(words, "--set", f.Study.Label(failed.Version))
			}
		}
		line := terminal.Command(repeatFlag(words, "--with", version.With)...)
		if f.ReplayFiles[i] == "" && swept && f.Study.SweepsDefinition() {
			line += "  # once the mod has " + oneLine(f.Study.Label(failed.Version))
		}
		all = append(all, failure{oneLine(heading), report.Printable(failed.Message), line})
	}
	return all
}

// FailureLines names each of the Failures, and the command that shows it.
func (f Findings) FailureLines() (lines []string) {
	for _, failed := range f.failures() {
		lines = append(lines, failed.Heading+": "+failed.Message, "    see it with: "+failed.Command)
	}
	if more := f.Failed - len(f.Failures); more > 0 {
		lines = append(lines, fmt.Sprintf("%d more failed; --csv lists them all", more))
	}
	return lines
}
