package luaapi

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hotdeck/engine/report"
)

// The keys of the notices.
const (
	reloadNotice  = "reload"
	faultNotice   = "fault"
	warningNotice = "warning"
	unmovedNotice = "unmoved"
	skippedNotice = "skipped"
	otherNotice   = "other"
)

const replayStopped = "The replay stops here. Save a fix to go on."

const (
	infoLifetime    = 3 * time.Second
	warningLifetime = 10 * time.Second
	// A notice stays readable: past these it counts the rest.
	maxProblemsShown = 5
	maxFilesNamed    = 3
)

func (r *reloader) tell(key string, notice *Notice) {
	if r.notify != nil {
		r.notify(key, notice)
	}
	switch {
	case r.game == nil:
	case notice == nil:
		r.game.Hide(key)
	default:
		r.game.Show(key, *notice)
	}
}

func (r *reloader) tellReload(done Reloaded, err error, took time.Duration) {
	wasRefused := r.refused
	r.refused = err != nil
	switch {
	case err != nil:
		r.tell(reloadNotice, &Notice{
			Level: Error, Title: "Nothing was reloaded; the previous version is still running.",
			Lines: r.problemLines(report.ProblemsOf(err)),
		})
	case len(done.Files) > 0:
		title := fmt.Sprintf("Reloaded %s in %d ms", nameFiles(done.Files), took.Milliseconds())
		r.tell(reloadNotice, &Notice{Title: title, Lifetime: infoLifetime})
		r.tellWarnings(done.Warnings)
	case wasRefused:
		r.tell(reloadNotice, &Notice{Title: "The files match the running version again", Lifetime: infoLifetime})
	}
}

func (r *reloader) tellWarnings(warnings []report.Problem) {
	if len(warnings) == 0 || r.mod.options.Packed {
		r.tell(warningNotice, nil)
		return
	}
	r.tell(warningNotice, &Notice{Level: Warning, Title: "Warning", Lines: r.problemLines(warnings), Lifetime: warningLifetime})
}

// tellSkipped names the installed add-ons that are left out, unless it has said just that before.
func (r *reloader) tellSkipped() {
	skipped := r.mod.installed.skipped
	if !slices.EqualFunc(skipped, r.skipped, func(a, b Skipped) bool { return slices.Equal(a.Problems, b.Problems) }) {
		r.skipped = skipped
		r.tell(skippedNotice, r.skippedNotice())
	}
}

func (r *reloader) skippedNotice() *Notice {
	if len(r.skipped) == 0 {
		return nil
	}
	var names []string
	var lines []NoticeLine
	for _, addOn := range r.skipped {
		line := NoticeLine{Text: addOn.Problems[0].Error()}
		if names = append(names, addOn.Name); !slices.Contains(lines, line) { // the problem may be a dependency's
			lines = append(lines, line)
		}
	}
	return &Notice{Level: Warning, Title: "Add-ons left out: " + strings.Join(names, ", "), Lines: lines, Lifetime: warningLifetime}
}

// tellUnmoved says what of an edit the view could not take.
func (r *reloader) tellUnmoved(unmoved []report.Problem) {
	if len(unmoved) == 0 {
		r.tell(unmovedNotice, nil)
		return
	}
	r.tell(unmovedNotice, &Notice{
		Level: Warning, Title: "Part of the edit needs a restart", Lines: r.problemLines(unmoved), Lifetime: warningLifetime,
		Buttons: []Button{{Label: "Restart", Key: restartKey, Press: r.game.askRestart}},
	})
}

func (s *Session) tellFault() {
	fault := s.match.Fault()
	if fault == s.told {
		return
	}
	if s.told = fault; fault == nil {
		s.reloader.tell(faultNotice, nil)
		return
	}
	title, advice := "The rules failed; nothing was lost.", " Save a fix to go on."
	if fault.Undone() {
		title, advice = "The action was undone; nothing was lost.", " Save a fix and it is tried again."
	}
	notice := &Notice{Level: Error, Title: title, Lines: s.reloader.problemLines(report.ProblemsOf(fault))}
	if !s.reloader.mod.options.Packed {
		notice.Title += advice
	}
	if s.options.viewer == nil && s.Playback() == nil {
		notice.Lines = append(notice.Lines, s.reloader.mod.keepFault(s.disk.folder, fault)...)
	}
	if _, name := fault.Culprit(); s.Playback() != nil {
		notice.Title = replayStopped
	} else if name != "" {
		notice.Buttons = []Button{{Label: "Disable " + name, Key: "f8", Press: func() { s.Disable() }}}
	}
	s.reloader.tell(faultNotice, notice)
}

func (r *reloader) tellBotError(err error) {
	r.tell(otherNotice, &Notice{
		Level: Warning, Title: "A bot failed, so its seat played at random",
		Lines: r.problemLines(report.ProblemsOf(err)), Lifetime: warningLifetime,
	})
}

func (r *reloader) tellWatchTrouble(message string) {
	r.tell(otherNotice, &Notice{Level: Warning, Title: message, Lifetime: warningLifetime})
}

func nameFiles(files []string) string {
	if len(files) > maxFilesNamed {
		return fmt.Sprintf("%s and %d more files", files[0], len(files)-1)
	}
	return strings.Join(files, ", ")
}

// problemLines gives each problem with the line of source that it is about.
func (r *reloader) problemLines(problems []report.Problem) (lines []NoticeLine) {
	for i, problem := range problems {
		if i == maxProblemsShown {
			return append(lines, NoticeLine{Text: fmt.Sprintf("and %d more", len(problems)-i)})
		}
		lines = append(lines, NoticeLine{Text: problem.Error()})
		if source := r.mod.sourceLine(problem); source != "" {
			lines = append(lines, NoticeLine{Text: source, Code: true})
		}
	}
	return lines
}
