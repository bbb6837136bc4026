package luaapi

import (
	"fmt"
	"strings"
	"time"

	"hotdeck/engine/report"
)

// The keys of a session's notices.
const (
	reloadNotice  = "reload"
	faultNotice   = "fault"
	warningNotice = "warning"
	otherNotice   = "other"
)

const (
	infoLifetime    = 3 * time.Second
	warningLifetime = 10 * time.Second
	// A notice stays readable: past these it counts the rest.
	maxProblemsShown = 5
	maxFilesNamed    = 3
)

func (s *Session) tell(key string, notice *Notice) {
	if s.options.Notify != nil {
		s.options.Notify(key, notice)
	}
	switch {
	case s.game == nil:
	case notice == nil:
		s.game.Hide(key)
	default:
		s.game.Show(key, *notice)
	}
}

func (s *Session) tellReload(done Reloaded, err error, took time.Duration) {
	wasRefused := s.refused
	s.refused = err != nil
	switch {
	case err != nil:
		s.tell(reloadNotice, &Notice{
			Level: Error, Title: "Nothing was reloaded; the previous version is still running.",
			Lines: s.problemLines(report.ProblemsOf(err)),
		})
	case len(done.Files) > 0:
		title := fmt.Sprintf("Reloaded %s in %d ms", nameFiles(done.Files), took.Milliseconds())
		s.tell(reloadNotice, &Notice{Title: title, Lifetime: infoLifetime})
		s.tellWarnings(done.Warnings)
	case wasRefused:
		s.tell(reloadNotice, &Notice{Title: "The files match the running version again", Lifetime: infoLifetime})
	}
}

func (s *Session) tellWarnings(warnings []report.Problem) {
	if len(warnings) == 0 {
		s.tell(warningNotice, nil)
		return
	}
	s.tell(warningNotice, &Notice{Level: Warning, Title: "Warning", Lines: s.problemLines(warnings), Lifetime: warningLifetime})
}

func (s *Session) tellFault() {
	fault := s.match.Fault()
	if fault == s.told {
		return
	}
	if s.told = fault; fault == nil {
		s.tell(faultNotice, nil)
		return
	}
	notice := &Notice{Level: Error, Title: "The rules failed; nothing was lost. Save a fix to go on.", Lines: s.problemLines(report.ProblemsOf(fault))}
	if fault.Undone() {
		notice.Title = "The action was undone; nothing was lost. Save a fix and it is tried again."
	}
	if _, name := fault.Culprit(); name != "" {
		notice.Buttons = []Button{{Label: "Disable " + name, Key: "f8", Press: func() { s.Disable() }}}
	}
	s.tell(faultNotice, notice)
}

func (s *Session) tellBotError(err error) {
	s.tell(otherNotice, &Notice{
		Level: Warning, Title: "A bot failed, so its seat played at random",
		Lines: s.problemLines(report.ProblemsOf(err)), Lifetime: warningLifetime,
	})
}

func (s *Session) tellStale(files []string) {
	if len(files) > 0 {
		title := "Restart to see " + nameFiles(files) + ": only rules and content reload"
		s.tell(otherNotice, &Notice{Level: Warning, Title: title, Lifetime: warningLifetime})
	}
}

func (s *Session) tellWatchTrouble(message string) {
	s.tell(otherNotice, &Notice{Level: Warning, Title: message, Lifetime: warningLifetime})
}

func nameFiles(files []string) string {
	if len(files) > maxFilesNamed {
		return fmt.Sprintf("%s and %d more files", files[0], len(files)-1)
	}
	return strings.Join(files, ", ")
}

// problemLines gives each problem with the line of source that it is about.
func (s *Session) problemLines(problems []report.Problem) (lines []NoticeLine) {
	for i, problem := range problems {
		if i == maxProblemsShown {
			return append(lines, NoticeLine{Text: fmt.Sprintf("and %d more, which runner check lists", len(problems)-i)})
		}
		lines = append(lines, NoticeLine{Text: problem.Error()})
		if source := s.rules.mod.sourceLine(problem); source != "" {
			lines = append(lines, NoticeLine{Text: source, Code: true})
		}
	}
	return lines
}
