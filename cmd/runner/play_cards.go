package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
	"hotdeck/engine/world"
)

// isBackground reports whether a shared zone's cards have texts that were shown last time, and no action now points at one.
func isBackground(view, before *match.View, zone match.ZoneView) bool {
	if before == nil || zone.Seat != 0 || !slices.ContainsFunc(zone.Cards, hasText) {
		return false
	}
	pointsAtIt := func(action match.ActionView) bool {
		card, _ := action.Shown.(*plain.Table)
		return card.Text("zone") == zone.Name || action.Pick.Text("zone") == zone.Name
	}
	readsAlike := func(old match.ZoneView) bool { return wordZone(before, old) == wordZone(view, zone) }
	return !slices.ContainsFunc(view.Actions, pointsAtIt) && slices.ContainsFunc(before.Zones, readsAlike)
}

func hasText(card *plain.Table) bool { return card.Text("text") != "" }

func zoneTitle(view *match.View, zone match.ZoneView) string {
	return withSeat(view, strings.ReplaceAll(zone.Name, "_", " "), zone.Seat) + ":"
}

func wordZoneBriefly(view *match.View, zone match.ZoneView) string {
	names := make([]string, len(zone.Cards))
	for i, card := range zone.Cards {
		names[i] = match.Label(card)
	}
	return zoneTitle(view, zone) + " " + strings.Join(names, ", ")
}

func wordZone(view *match.View, zone match.ZoneView) string {
	title := zoneTitle(view, zone)
	if !slices.ContainsFunc(zone.Cards, func(card *plain.Table) bool { return card.Get("hidden") == nil || card.Get("position") != nil }) {
		return fmt.Sprintf("%s %d hidden", title, len(zone.Cards))
	}
	separator := "  "
	if slices.ContainsFunc(zone.Cards, hasText) {
		separator = "\n  "
	}
	parts := []string{title}
	for i, card := range zone.Cards {
		parts = append(parts, fmt.Sprintf("[%d] %s", i+1, wordCard(view, card)))
	}
	return strings.Join(parts, separator)
}

func wordCard(view *match.View, card *plain.Table) string {
	words := cmp.Or(card.Text("label"), match.Label(card))
	if marks := cardMarks(view, card); len(marks) > 0 {
		words += " (" + strings.Join(marks, ", ") + ")"
	}
	if text := card.Text("text"); text != "" {
		words += ": " + text
	}
	return words
}

// cardMarks lists how a card lies, and what lies on it.
func cardMarks(view *match.View, card *plain.Table) (marks []string) {
	if card.Get("inert") == true {
		marks = append(marks, "inert")
	}
	if card.Get("face_down") == true {
		marks = append(marks, "face down")
	}
	if degrees, turned := card.Get("rotation").(float64); turned {
		marks = append(marks, fmt.Sprintf("turned %v degrees", degrees))
	}
	if grid := card.Text("grid"); grid != "" {
		marks = append(marks, grid+" slot "+plain.Format(card.Get("slot")))
	}
	if host, attached := card.Get("host").(*plain.Table); attached {
		marks = append(marks, "attached to "+wordPlace(view, host))
	}
	tokens, _ := card.Get("tokens").(*plain.Table)
	for name, count := range tokens.Named() {
		marks = append(marks, name+" x"+plain.Format(count))
	}
	return marks
}

// wordPlace words a zone, seat and position as wordZone shows them.
func wordPlace(view *match.View, place *plain.Table) string {
	return fmt.Sprintf("%s [%s]", withSeat(view, place.Text("zone"), whole(place, "seat")), plain.Format(place.Get("position")))
}

// wordGrid shows a board's slots of one name, with a bar between one grid and the next.
func wordGrid(view *match.View, grid world.Grid) string {
	const mostSlotsShown = 100
	held, last := map[int]string{}, min(grid.Slots*grid.Count, mostSlotsShown)
	for _, zone := range view.Zones {
		for _, card := range zone.Cards {
			if slot := whole(card, "slot"); zone.Seat == grid.Seat && card.Text("grid") == grid.Name {
				held[slot], last = match.Label(card), max(last, min(slot, mostSlotsShown))
			}
		}
	}
	parts := []string{withSeat(view, grid.Name+" slots", grid.Seat) + ":"}
	for slot := 1; slot <= last; slot++ {
		if slot > 1 && !grid.Grows && grid.Slots > 0 && (slot-1)%grid.Slots == 0 {
			parts = append(parts, "|")
		}
		parts = append(parts, "["+cmp.Or(held[slot], " ")+"]")
	}
	return strings.Join(parts, " ")
}

// pickCards returns the cards that a pick lists, or else those of its zone.
func pickCards(view *match.View, pick *plain.Table) (cards []*plain.Table) {
	for _, zone := range view.Zones {
		if zone.Name == pick.Text("zone") && zone.Seat == whole(pick, "seat") {
			return zone.Cards
		}
	}
	listed, _ := pick.Get("cards").(*plain.Table)
	for _, item := range listed.Items() {
		card, _ := item.(*plain.Table)
		cards = append(cards, card)
	}
	return cards
}

// whole returns the number at a key, or 0.
func whole(t *plain.Table, key string) int {
	n, _ := t.Get(key).(float64)
	return int(n)
}
