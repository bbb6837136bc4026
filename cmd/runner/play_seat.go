package main

import (
	"errors"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// textTable is a match as text play has it, here or on a server.
type textTable interface {
	Revision() int
	View(seat int) (*match.View, error)
	Events(seat int) []*plain.Table
	Send(seat int, action match.Action) error
	// command carries out one of the table's own, whose word is in lower case, or returns errNoCommand.
	command(word, argument string) error
}

var (
	errQuit      = errors.New("quit")
	errNoCommand = errors.New("there is no such command")
)

// textSeat prints what a seat sees, and carries out the lines that are typed for it.
type textSeat struct {
	*console
	table textTable
	seat  int // that has the keyboard

	shown    int         // the revision of the match that was last printed
	lastView *match.View // as it was then; nil to have the next one printed in full
}

// obey carries out one line, and reports whether to go on.
func (s *textSeat) obey(line string) bool {
	err := s.carryOut(line)
	if errors.Is(err, errQuit) {
		return false
	}
	if _, told := errors.AsType[*match.Fault](err); err != nil && !told {
		s.say("%v", err)
	}
	return true
}

func (s *textSeat) carryOut(line string) error {
	typed, forced := strings.CutPrefix(line, "/")
	word, argument, _ := strings.Cut(typed, " ")
	word, argument = strings.ToLower(word), strings.TrimSpace(argument)
	if !forced && s.offers(word, line) {
		return s.playTyped(line)
	}
	switch strings.ToLower(typed) {
	case "":
		return nil
	case "quit", "exit":
		return errQuit
	case "look":
		s.shown, s.lastView = 0, nil
		return nil
	}
	if err := s.table.command(word, argument); !errors.Is(err, errNoCommand) {
		return err
	}
	return s.playTyped(line)
}

// offers reports whether the game lists an action of that name or text.
func (s *textSeat) offers(name, text string) bool {
	view, err := s.view()
	return err == nil && text != "" && slices.ContainsFunc(view.Actions, func(a match.ActionView) bool {
		return strings.EqualFold(a.Name, name) || strings.EqualFold(a.Text, text)
	})
}

func (s *textSeat) view() (*match.View, error) { return s.table.View(s.seat) }

func (s *textSeat) playTyped(line string) error {
	view, err := s.view()
	if err != nil {
		return err
	}
	action, err := parseAction(view, line)
	if err != nil {
		return err
	}
	return s.table.Send(s.seat, action)
}

func (s *textSeat) printEvents() {
	for _, event := range s.table.Events(s.seat) {
		if line := wordEvent(event, s.seat); line != "" {
			s.print("  %s", line)
		}
	}
}

// printView prints the view if the match has changed.
func (s *textSeat) printView() error {
	if s.table.Revision() == s.shown {
		return nil
	}
	s.shown = s.table.Revision()
	view, err := s.view()
	if err == nil {
		s.print("\n%s", wordView(view, s.lastView))
		s.lastView = view
	}
	return err
}
