package main

import (
	"errors"
	"fmt"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/luaapi"
)

// textReplay is a replay in the terminal.
type textReplay struct {
	*console
	viewer *luaapi.Viewer
	seat   int
}

// tell plays the replay to its end at once, as text or to verify it.
func (r *replayCommand) tell(c *console, mod *luaapi.Mod, recording *match.Recording) error {
	notify := c.notifier(nil)
	viewer, err := mod.NewViewer(recording, luaapi.ViewerOptions{Seat: r.Seat, Strict: r.Verify, Notify: func(key string, notice *luaapi.Notice) {
		if notice != nil && notice.Level != luaapi.Error { // an error is told with its action
			notify(key, notice)
		}
	}})
	t := &textReplay{console: c, viewer: viewer, seat: r.Seat}
	if err == nil {
		defer viewer.Close()
		if _, length := viewer.Playback().Progress(); r.Verify {
			err = viewer.Advance(length)
		} else {
			c.print("%s, seed %s.", mod.Name(), viewer.Playback().Match().Seed())
			err = t.narrate()
		}
	}
	divergence, differs := errors.AsType[*match.Divergence](err)
	switch {
	case differs && r.Verify:
		c.print("%s: %s", r.File, t.wordDivergence(divergence))
		return exitStatus(statusFailed)
	case differs:
		return r.failure(errors.New(t.wordDivergence(divergence)))
	case err != nil:
		return r.failure(err)
	case recording.Failure() != "":
		c.print("%s: it plays through, and no longer meets its error: %s", r.File, recording.Failure())
	case r.Verify:
		c.print("%s: today's rules play %s the same", r.File, wordLength(viewer.Playback()))
	}
	return nil
}

func wordLength(playback *match.Playback) string {
	switch _, length := playback.Progress(); {
	case length == 0:
		return "its setup"
	case length == 1:
		return "its one action"
	case playback.Match().Tick().Rate > 0:
		return fmt.Sprintf("all %d ticks and actions", length)
	default:
		return fmt.Sprintf("all %d actions", length)
	}
}

// narrate prints the first view, each action with its answers and events, and the last view. It keeps quiet about ticks, as a game has thousands.
func (t *textReplay) narrate() error {
	playback := t.viewer.Playback()
	m := playback.Match()
	playback.BeforeAnswer = t.printAnswer
	err := t.printView()
	for played, length := playback.Progress(); err == nil && played < length; played, _ = playback.Progress() {
		drift := playback.Drift()
		seat, action := playback.Next()
		if seat != 0 && !m.IsTick(action) {
			t.print("> %s", wordTurn(m, seat, action))
		}
		err = t.viewer.Advance(action.Count())
		if t.printNews(); playback.Drift() != drift {
			t.say("warning: %v; the replay goes on", playback.Drift())
		}
	}
	if err != nil {
		return err
	}
	return t.printView()
}

func (t *textReplay) printAnswer(seat int, answer match.Action) {
	t.printNews()
	m := t.viewer.Playback().Match()
	if view, err := m.View(seat); err == nil && view.Prompt != nil {
		t.print("  %s > %s", wordPrompt(view.Prompt), wordTurn(m, seat, answer))
	}
}

func (t *textReplay) printNews() {
	playback := t.viewer.Playback()
	for _, event := range playback.Match().Events(t.seat) {
		if line := wordEvent(event, t.seat); line != "" && event.Text("name") != "undone" { // that tells a view to redraw
			t.print("  %s", line)
		}
	}
	for _, note := range playback.Notes() {
		t.print("* %s", note)
	}
}

func (t *textReplay) printView() error {
	t.printNews()
	view, err := t.viewer.Playback().Match().View(t.seat)
	if err == nil {
		still := *view
		still.Actions = nil
		t.print("\n%s\n", wordView(&still, nil))
	}
	return err
}

func wordTurn(m *match.Match, seat int, action match.Action) string {
	if m.Seats() > 1 {
		return fmt.Sprintf("seat %d: %s", seat, wordRecorded(m, seat, action))
	}
	return wordRecorded(m, seat, action)
}

// wordRecorded words an action that is about to be played.
func wordRecorded(m *match.Match, seat int, action match.Action) string {
	view, err := m.View(seat)
	if err != nil {
		return action.Name
	}
	return strings.TrimSuffix(wordAction(view, action), " nil")
}

// wordDivergence goes back to just before the action, where its cards can be named.
func (t *textReplay) wordDivergence(d *match.Divergence) string {
	text := d.Error()
	if d.Seat != 0 && t.viewer.Seek(d.Played) == nil {
		if seat, action := t.viewer.Playback().Next(); seat != 0 {
			text = d.Worded(fmt.Sprintf("%q", wordRecorded(t.viewer.Playback().Match(), seat, action)))
		}
	}
	if d.Reloaded {
		text += "\nThe rules were reloaded later in that match, so this was played under an earlier edit."
	}
	return text
}
