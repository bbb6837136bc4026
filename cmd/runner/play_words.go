package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// wordView draws a view as text. A game can word its own status as info.summary, and a card as its label.
// What the player has read in the view before, if there is one, may be cut short.
func wordView(view, before *match.View) string {
	lines := []string{cmp.Or(view.Info.Text("summary"), wordStatus(view))}
	for _, zone := range view.Zones {
		if isBackground(view, before, zone) {
			lines = append(lines, wordZoneBriefly(view, zone))
		} else if len(zone.Cards) > 0 {
			lines = append(lines, wordZone(view, zone))
		}
	}
	for _, grid := range view.Grids {
		if grid.Count > 0 {
			lines = append(lines, wordGrid(view, grid))
		}
	}
	if view.Prompt != nil {
		lines = append(lines, wordPrompt(view.Prompt))
	}
	if view.Result != nil {
		lines = append(lines, view.Result.Text)
	}
	if direct := wordDirectAnswers(view); direct != nil {
		return strings.Join(append(lines, direct...), "\n")
	}
	for i, action := range view.Actions {
		if action.Name == answerAction {
			action.Text = wordAnswer(view, action)
		}
		line := fmt.Sprintf("%3d) %s", i+1, action.Text)
		if pick := action.Pick; pick != nil {
			line += fmt.Sprintf(": type %s and %s to %s of %s",
				action.Name, plain.Format(pick.Get("min")), plain.Format(pick.Get("max")), pick.Text("zone"))
		} else if action.Name == match.ActionTick && view.Tick.Rate > 0 {
			line += fmt.Sprintf(`: type "tick INPUT", "tick INPUT x5" for five, or "wait %s" for a second`, plain.Format(view.Tick.Rate))
		} else if action.Open && !strings.Contains(action.Text, action.Name+" ") { // or its text shows how
			line += ": " + action.Name + " and its choice"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func wordStatus(view *match.View) string {
	var parts []string
	if view.Spectator {
		parts = append(parts, "you are watching")
	} else if view.Seats > 1 {
		parts = append(parts, fmt.Sprintf("you are seat %d", view.Seat))
	}
	if view.Seats > 1 {
		parts = append(parts, fmt.Sprintf("turn of seat %d", view.Turn))
	}
	if view.Phase != "" {
		parts = append(parts, "phase "+view.Phase)
	}
	for name, value := range view.State.Merge(view.Info).Named() {
		parts = append(parts, name+" "+plain.Format(value))
	}
	for _, counter := range view.Counters {
		parts = append(parts, withSeat(view, counter.Name, counter.Seat)+" "+plain.Format(counter.Value))
	}
	return strings.Join(parts, ", ")
}

func withSeat(view *match.View, name string, seat int) string {
	if seat == 0 || seat == view.Seat && !view.Spectator {
		return name
	}
	return fmt.Sprintf("%s of seat %d", name, seat)
}

// wordAction words what a bot chose.
func wordAction(view *match.View, action match.Action) string {
	for _, listed := range view.Actions {
		switch {
		case listed.Name != action.Name:
		case listed.Pick != nil:
			return listed.Text + " " + match.Label(cardsByID(pickCards(view, listed.Pick), action.Choice))
		case action.Count() > 1:
			return fmt.Sprintf("%s %s x%d", listed.Text, plain.Format(cmp.Or(action.Choice, view.Tick.Idle)), action.Count())
		case listed.Open:
			return listed.Text + " " + plain.Format(action.Choice)
		case plain.Equal(listed.Choice, action.Choice):
			return listed.Text
		}
	}
	return action.Name + " " + plain.Format(action.Choice)
}

func cardsByID(cards []*plain.Table, ids plain.Value) plain.Value {
	list, _ := ids.(*plain.Table)
	return plain.ListOf(list.Items(), func(id plain.Value) plain.Value {
		if at := slices.IndexFunc(cards, func(card *plain.Table) bool { return card.Get("id") == id }); at >= 0 {
			return cards[at]
		}
		return id
	})
}
