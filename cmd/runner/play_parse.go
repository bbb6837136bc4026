package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// parseAction reads an action's number, its text, or its name, and then any choice.
func parseAction(view *match.View, line string) (match.Action, error) {
	if ticks, isTicks, err := parseTicks(view, line); isTicks {
		return ticks, err
	}
	if answer, isAnswer, err := parseAnswer(view, line); isAnswer {
		return answer, err
	}
	if at := slices.IndexFunc(view.Actions, func(a match.ActionView) bool { return strings.EqualFold(a.Text, line) }); at >= 0 {
		return view.Actions[at].Action, nil
	}
	first, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	at := slices.IndexFunc(view.Actions, func(a match.ActionView) bool { return strings.EqualFold(a.Name, first) })
	if number, err := strconv.Atoi(first); err == nil {
		if number < 1 || number > len(view.Actions) {
			return match.Action{}, fmt.Errorf("there is no action %d", number)
		}
		if at = number - 1; rest == "" {
			return view.Actions[at].Action, nil
		}
	}
	if at < 0 { // the match knows best why not
		action := match.Action{Name: first}
		if rest != "" {
			action.Choice = rest
		}
		return action, nil
	}

	listed := view.Actions[at]
	action := match.Action{Name: listed.Name}
	switch {
	case listed.Pick != nil:
		choice, err := parsePick(view, listed.Pick, rest)
		return match.Action{Name: listed.Name, Choice: choice}, err
	case listed.Open:
		action.Choice = parseOpenChoice(splitChoice(rest))
	case rest != "":
		action.Choice = parseListedChoice(view, listed.Name, rest)
	case slices.ContainsFunc(view.Actions[at+1:], func(a match.ActionView) bool { return a.Name == listed.Name }):
		return action, fmt.Errorf("%s which? Type the number of the action", listed.Name)
	default:
		action.Choice = listed.Choice
	}
	return action, nil
}

// parsePick reads cards by name, or by their numbers as shown.
func parsePick(view *match.View, pick *plain.Table, typed string) (plain.Value, error) {
	cards, words := pickCards(view, pick), splitChoice(typed)
	if slices.ContainsFunc(cards, func(card *plain.Table) bool { return strings.EqualFold(card.Text("name"), typed) }) && typed != "" {
		words = []string{typed} // one name with spaces in it
	}
	picked := make([]plain.Value, len(words))
	for i, word := range words {
		number, err := strconv.Atoi(word)
		switch {
		case err != nil:
			picked[i] = word
		case pick.Get("zone") != nil:
			picked[i] = pick.Only([]string{"zone", "seat"}).With("position", float64(number))
		case number < 1 || number > len(cards):
			return nil, fmt.Errorf("there is no card %d", number)
		case cards[number-1].Get("id") != nil:
			picked[i] = cards[number-1].Get("id")
		default:
			picked[i] = cards[number-1].Only([]string{"zone", "seat", "position"})
		}
	}
	return plain.List(picked...), nil
}

// parseListedChoice takes a choice by its label. The match reads anything else: a card's name, or its place in its zone.
func parseListedChoice(view *match.View, name, typed string) plain.Value {
	for _, listed := range view.Actions {
		if listed.Name == name && strings.EqualFold(match.Label(listed.Shown), typed) {
			return listed.Choice
		}
	}
	return typed
}

// parseOpenChoice reads one value, or several as a table in which KEY=VALUE is a field.
func parseOpenChoice(words []string) plain.Value {
	var items []plain.Value
	var fields *plain.Table
	for _, word := range words {
		if key, value, isField := strings.Cut(word, "="); isField {
			fields = fields.With(key, parseWord(value))
		} else {
			items = append(items, parseWord(word))
		}
	}
	if len(items) == 1 && fields == nil {
		return items[0]
	}
	return plain.List(items...).Merge(fields)
}

// splitChoice splits at commas if there are any, since a name may hold spaces.
func splitChoice(text string) []string {
	if !strings.Contains(text, ",") {
		return strings.Fields(text)
	}
	words := strings.Split(text, ",")
	for i, word := range words {
		words[i] = strings.TrimSpace(word)
	}
	return words
}

// parseWord leaves as text a row of digits that a number would round.
func parseWord(word string) plain.Value {
	n, err := strconv.ParseFloat(word, 64)
	if rounded := n >= 1<<53 && strings.Trim(word, "0123456789") == ""; err == nil && !rounded && !math.IsNaN(n) && !math.IsInf(n, 0) {
		return n
	}
	return word
}
