package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/luaapi"
)

// wordView draws a view as text. A game can word its own status as info.summary, and a card as its label.
func wordView(view *match.View) string {
	lines := []string{cmp.Or(view.Info.Text("summary"), wordStatus(view))}
	for _, zone := range view.Zones {
		if len(zone.Cards) > 0 {
			lines = append(lines, wordZone(view, zone))
		}
	}
	if view.Prompt != nil {
		lines = append(lines, view.Prompt.Text)
	}
	if view.Result != nil {
		lines = append(lines, view.Result.Text)
	}
	for i, action := range view.Actions {
		line := fmt.Sprintf("%3d) %s", i+1, action.Text)
		if pick := action.Pick; pick != nil {
			line += fmt.Sprintf(": %s and %s to %s of %s",
				action.Name, plain.Format(pick.Get("min")), plain.Format(pick.Get("max")), pick.Text("zone"))
		} else if action.Open && !strings.Contains(action.Text, action.Name+" ") { // or its text shows how
			line += ": " + action.Name + " and its choice"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func wordStatus(view *match.View) string {
	var parts []string
	if view.Seats > 1 {
		parts = append(parts, fmt.Sprintf("you are seat %d", view.Seat), fmt.Sprintf("turn of seat %d", view.Turn))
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
	if seat == 0 || seat == view.Seat {
		return name
	}
	return fmt.Sprintf("%s of seat %d", name, seat)
}

func wordZone(view *match.View, zone match.ZoneView) string {
	title := withSeat(view, zone.Name, zone.Seat) + ":"
	if !slices.ContainsFunc(zone.Cards, func(card *plain.Table) bool { return card.Get("hidden") == nil }) {
		return fmt.Sprintf("%s %d hidden", title, len(zone.Cards))
	}
	separator := "  "
	if slices.ContainsFunc(zone.Cards, func(card *plain.Table) bool { return card.Text("text") != "" }) {
		separator = "\n  "
	}
	parts := []string{title}
	for i, card := range zone.Cards {
		part := fmt.Sprintf("[%d] %s", i+1, cmp.Or(card.Text("label"), match.Label(card)))
		if card.Get("inert") == true {
			part += " (inert)"
		}
		if text := card.Text("text"); text != "" {
			part += ": " + text
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, separator)
}

// wordEvent returns "" for what the next view shows anyway.
func wordEvent(event *plain.Table) string {
	name := event.Text("name")
	switch name {
	case "spawned", "reloaded":
		return ""
	case "moved":
		if event.Get("from_seat") == nil || event.Get("from_seat") == float64(luaapi.PlayerSeat) {
			return ""
		}
		return fmt.Sprintf("seat %s: %s to %s", plain.Format(event.Get("from_seat")), match.Label(event.Get("card")), event.Text("to"))
	}
	var subject string
	if card := event.Get("card"); card != nil {
		subject = match.Label(card) + ": "
	}
	if text := event.Text("text"); text != "" {
		return subject + text
	}
	var details []string
	for key, value := range event.Named() {
		if key != "name" && key != "card" {
			details = append(details, key+" "+match.Label(value))
		}
	}
	if len(details) > 0 {
		name += " (" + strings.Join(details, ", ") + ")"
	}
	return subject + name
}

// wordAction words what a bot chose.
func wordAction(view *match.View, action match.Action) string {
	for _, listed := range view.Actions {
		switch {
		case listed.Name != action.Name:
		case listed.Pick != nil:
			return listed.Text + " " + match.Label(cardsByID(pickZone(view, listed), action.Choice))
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

func pickZone(view *match.View, action match.ActionView) []*plain.Table {
	seat, _ := action.Pick.Get("seat").(float64)
	return view.Zones[slices.IndexFunc(view.Zones, func(zone match.ZoneView) bool {
		return zone.Name == action.Pick.Text("zone") && zone.Seat == int(seat)
	})].Cards
}
