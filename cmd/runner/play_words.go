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

// wordEvent returns "" for what the next view shows anyway, and for an event whose text is empty.
func wordEvent(event *plain.Table, seat int) string {
	name := event.Text("name")
	switch name {
	case "spawned", "reloaded":
		return ""
	case "destroyed":
		if event.Get("from_seat") == nil {
			return ""
		}
	case "moved":
		if event.Get("from_seat") == nil || event.Get("from_seat") == float64(seat) {
			return ""
		}
		return fmt.Sprintf("seat %s: %s to %s", plain.Format(event.Get("from_seat")), match.Label(event.Get("card")), event.Text("to"))
	}
	if event.Get("text") == "" {
		return ""
	}
	var subject string
	if card := event.Get("card"); card != nil {
		subject = match.Label(card) + ": "
	}
	if text := event.Text("text"); text != "" {
		return subject + text
	}
	if words := wordTaskEvent(event); words != "" {
		return subject + words
	}
	var details []string
	for key, value := range event.Named() {
		if key != "name" && key != "card" && key != "tags" {
			details = append(details, key+" "+match.Label(value))
		}
	}
	if len(details) > 0 {
		name += " (" + strings.Join(details, ", ") + ")"
	}
	return subject + name
}

// wordTaskEvent returns "" unless the event is one that the built-in tasks send.
func wordTaskEvent(event *plain.Table) string {
	detail := func(key string) string { return match.Label(event.Get(key)) }
	switch event.Text("name") {
	case "card_rotated":
		return "turned to " + detail("degrees") + " degrees"
	case "card_flipped":
		if event.Get("is_faceup") == true {
			return "turned face up"
		}
		return "turned face down"
	case "card_viewed":
		return "looked at"
	case "card_attached":
		return "attached to " + detail("host")
	case "card_unattached":
		return "taken off " + detail("host")
	case "card_targeted":
		return "targeted by " + detail("targeting_source")
	case "card_token_modified":
		return detail("token_name") + " " + detail("previous_count") + " to " + detail("new_count")
	case "counter_modified":
		return withOwner(detail("counter_name"), event) + " " + detail("previous_count") + " to " + detail("new_count")
	case "card_properties_modified":
		return detail("property_name") + " is now " + detail("new_property_value")
	case "shuffle_completed":
		return withOwner(detail("from"), event) + " shuffled"
	}
	return ""
}

func withOwner(name string, event *plain.Table) string {
	if event.Get("seat") == nil {
		return name
	}
	return name + " of seat " + plain.Format(event.Get("seat"))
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
