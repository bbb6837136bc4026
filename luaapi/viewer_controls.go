package luaapi

import (
	"errors"
	"fmt"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/report"
)

// The keys of a replay's notices.
const (
	progressNotice = "replay"
	stopNotice     = "replay stop"
	driftNotice    = "replay drift"
)

const (
	slowestReplay, fastestReplay = 0.25, 16
	keysShownFor                 = 8 // seconds
)

// replayControls is what the person watching has chosen, and has been told.
type replayControls struct {
	paused bool
	speed  float64

	toldTitle string
	toldStop  error
	toldDrift *match.Divergence
}

// tellProgress keeps the notices up to date. That of the progress is for the window alone.
func (t *theatre) tellProgress() {
	if notice := t.progress(); notice.Title != t.toldTitle {
		t.toldTitle = notice.Title
		t.game.Show(progressNotice, notice)
	}
	if drift := t.playback.Drift(); drift != t.toldDrift {
		if t.toldDrift = drift; drift != nil {
			t.reloader.tell(driftNotice, &Notice{
				Level: Warning, Title: "From here, this is not quite the match that was recorded.",
				Lines: []NoticeLine{{Text: drift.Error()}}, Lifetime: warningLifetime,
			})
		}
	}
	if err := t.playback.Err(); err != t.toldStop { //nolint:errorlint // it is the very error or another
		t.toldStop = err
		t.reloader.tell(stopNotice, t.noticeOfStop(err))
	}
}

// noticeOfStop is nil for a fault, which the session tells of.
func (t *theatre) noticeOfStop(err error) *Notice {
	if _, failed := errors.AsType[*match.Fault](err); err == nil || failed && t.match.Fault() != nil {
		return nil
	}
	return &Notice{Level: Error, Title: replayStopped, Lines: []NoticeLine{{Text: err.Error()}}}
}

func (t *theatre) title() string {
	played, length := t.playback.Progress()
	parts := []string{fmt.Sprintf("Replay %d / %d", played, length)}
	if rate := t.match.Tick().Rate; rate > 0 {
		parts[0] = fmt.Sprintf("Replay %s / %s", minutes(float64(played)/rate), minutes(float64(length)/rate))
	}
	if t.speed != 1 {
		parts = append(parts, fmt.Sprintf("%g×", t.speed))
	}
	switch {
	case t.stopped():
		parts = append(parts, "stopped")
	case t.over():
		parts = append(parts, "the end")
	case t.paused:
		parts = append(parts, "paused")
	}
	return strings.Join(parts, " · ")
}

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

// progress names the keys only at first and while the replay stands, as it lies over the game.
func (t *theatre) progress() Notice {
	if !t.watching() { // the game needs its keys
		return Notice{Title: "The replay is over. This match is not kept.", Buttons: []Button{{Label: "Watch again", Press: t.startOver}}}
	}
	notice := Notice{Title: t.title(), shortcuts: []Button{
		{Key: "space", Press: func() { t.paused = !t.paused }},
		{Key: "right", Press: func() { t.paused = true; t.step() }},
		{Key: "down", Press: func() { t.speed = max(t.speed/2, slowestReplay) }},
		{Key: "up", Press: func() { t.speed = min(t.speed*2, fastestReplay) }},
		{Key: "r", Press: t.startOver},
	}}
	if t.now < keysShownFor || t.paused || t.over() || t.stopped() {
		notice.Lines = []NoticeLine{{Text: "Space pause · → step · ↑↓ speed · R restart"}}
	}
	return notice
}

// startOver restarts the view too, as it has followed the match this far.
func (t *theatre) startOver() {
	if t.seek(0) {
		t.begun, t.waited = false, 0
		t.game.askRestart()
	}
}

func (t *theatre) seek(played int) bool {
	err := t.viewer.Seek(played)
	if err != nil {
		t.reloader.tell(stopNotice, &Notice{Level: Error, Title: "The replay cannot start again.", Lines: t.reloader.problemLines(report.ProblemsOf(err))})
	} else {
		t.reloader.tell(stopNotice, nil)
	}
	return err == nil
}
