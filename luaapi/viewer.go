package luaapi

import (
	"cmp"
	"fmt"
	"io"

	"hotdeck/engine/match"
)

// ViewerOptions says how to watch a replay.
type ViewerOptions struct {
	// Seat is the one whose view is shown. Zero is the first.
	Seat int
	// Strict stops at the first action that the rules play differently. Otherwise the replay goes on while it can.
	Strict bool
	// SaveDir, Watch and Notify are as in SessionOptions. The view may write to SaveDir, so give it a copy of the player's.
	SaveDir string
	Watch   bool
	Notify  func(key string, notice *Notice)
}

// Viewer plays a replay under a mod's present rules. It belongs to one goroutine.
type Viewer struct {
	options   ViewerOptions
	recording *match.Recording
	session   *Session
}

// NewViewer loads the rules and sets up the replay's match. If they cannot do that as it was, the error is a *match.Divergence.
func (m *Mod) NewViewer(recording *match.Recording, options ViewerOptions) (*Viewer, error) {
	options.Seat = cmp.Or(options.Seat, PlayerSeat)
	if options.Seat < 1 || options.Seat > max(1, recording.Seats()) {
		return nil, OptionError{fmt.Errorf("this replay has seats 1 to %d, not %d", recording.Seats(), options.Seat)}
	}
	if recording.Tweak() != "" {
		m = m.tweakedIfItFits(recording.Tweak())
	}
	v := &Viewer{options: options, recording: recording}
	_, err := m.NewSession(SessionOptions{SaveDir: options.SaveDir, Watch: options.Watch, Notify: options.Notify, NoWorkbench: true, viewer: v})
	if err != nil {
		return nil, err
	}
	return v, nil
}

// begin takes the place of a session's first match.
func (v *Viewer) begin(s *Session) error {
	v.session = s
	return v.Seek(0)
}

// Close frees the rules.
func (v *Viewer) Close() { v.session.Close() }

// Playback returns the replay as far as it has been played. Play more of it with the Viewer's Advance.
func (v *Viewer) Playback() *match.Playback { return v.session.playback }

// Advance is match.Playback.Advance. Only the seat that is shown has events to take.
func (v *Viewer) Advance(count int) error {
	playback := v.Playback()
	err := playback.Advance(count)
	for seat := 1; seat <= playback.Match().Seats(); seat++ {
		if seat != v.options.Seat {
			playback.Match().Events(seat)
		}
	}
	return err
}

// Seek starts the replay again, and plays so many actions unseen, or as many as it can.
func (v *Viewer) Seek(played int) error {
	s, first := v.session, v.session.playback == nil
	everyone := attended(MatchOptions{}, min(v.recording.Seats(), s.rules.loaded.Spec().MaxSeats))
	playback, warnings, err := v.recording.Watch(s.rules.loaded, everyone.following(), !v.options.Strict)
	if first && len(warnings) > 0 {
		s.reloader.tell(misfitNotice, &Notice{
			Level: Warning, Title: "The mods have changed since this replay was made.",
			Lines: s.reloader.problemLines(warnings), Lifetime: warningLifetime,
		})
	}
	if err != nil {
		return err
	}
	if s.playback = playback; played > 0 {
		_ = v.Advance(played) // the playback keeps its error
		playback.Match().Events(v.options.Seat)
	}
	s.sitAt(playback.Match(), 1, botDice(playback.Match()), savePlace{})
	return nil
}

// tweakedIfItFits returns the mod with a sweep's value. If that has no place any more, the playback warns of it.
func (m *Mod) tweakedIfItFits(setting string) *Mod {
	loaded, err := m.loadRules(io.Discard)
	if err != nil {
		return m // the session tells of it
	}
	defer loaded.Close()
	tweaked := *m
	tweaked.tweak, _ = loaded.loaded.ParseTweak(setting)
	return &tweaked
}
