package main

import (
	"fmt"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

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
