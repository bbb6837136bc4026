package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hotdeck/engine/match"
	"hotdeck/engine/plain"
)

// A prompt for a number or for cards takes what is typed as the answer itself, so its actions are not numbered.

const answerAction = "answer"

// answers returns the listed answers to the seat's own prompt, and the names of its other actions.
func answers(view *match.View) (listed []match.ActionView, others []string) {
	if view.Prompt == nil {
		return nil, nil
	}
	for _, action := range view.Actions {
		if action.Name == answerAction {
			listed = append(listed, action)
		} else {
			others = append(others, action.Name)
		}
	}
	return listed, others
}

// wordNumbers returns "" unless every answer is a number.
func wordNumbers(listed []match.ActionView) string {
	words, inRow := make([]string, len(listed)), len(listed) > 2
	for i, answer := range listed {
		n, isNumber := answer.Shown.(float64)
		if !isNumber {
			return ""
		}
		words[i], inRow = plain.Format(n), inRow && listed[0].Shown == n-float64(i)
	}
	if inRow {
		return words[0] + " to " + words[len(words)-1]
	}
	return strings.Join(words, ", ")
}

func wordPrompt(prompt *match.Prompt) string {
	if prompt.Source == nil || strings.Contains(prompt.Text, match.Label(prompt.Source)) {
		return prompt.Text
	}
	return match.Label(prompt.Source) + ": " + prompt.Text
}

// wordDirectAnswers returns nil unless the prompt is for a number or for cards.
func wordDirectAnswers(view *match.View) (lines []string) {
	listed, others := answers(view)
	var how string
	if numbers := wordNumbers(listed); numbers != "" {
		how = "Type a number: " + numbers
	} else if len(listed) == 1 && listed[0].Pick != nil {
		for i, card := range pickCards(view, listed[0].Pick) {
			lines = append(lines, fmt.Sprintf("  [%d] %s", i+1, wordCard(view, card)))
		}
		if !slices.ContainsFunc(pickCards(view, listed[0].Pick), hasText) && listed[0].Pick.Get("zone") != nil {
			lines = []string{strings.Join(lines, "")} // on one line, as the zone is
		}
		how = wordPicking(listed[0].Pick)
	} else {
		return nil
	}
	return append(lines, strings.Join(append([]string{how}, others...), "; or "))
}

func wordPicking(pick *plain.Table) string {
	least, most := plain.Format(pick.Get("min")), plain.Format(pick.Get("max"))
	switch {
	case most == "0":
		return "Type ok"
	case least == "0":
		return "Type up to " + most + " of them, by number or name; or none"
	case least != most:
		least += " to " + most
	}
	return "Type " + least + " of them, by number or name"
}

// wordAnswer words a listed answer with what tells it from the others: where a card lies, or what one not yet made does.
func wordAnswer(view *match.View, answer match.ActionView) string {
	card, _ := answer.Shown.(*plain.Table)
	switch {
	case card.Get("position") != nil:
		return answer.Text + " (" + wordPlace(view, card) + ")"
	case card.Text("name") != "" && card.Text("text") != "":
		return answer.Text + ": " + card.Text("text")
	}
	return answer.Text
}

// parseAnswer reads a line that stands for an answer to the seat's prompt, and reports whether it did.
func parseAnswer(view *match.View, line string) (_ match.Action, isAnswer bool, _ error) {
	listed, others := answers(view)
	if len(listed) == 0 || slices.Contains(others, strings.ToLower(line)) {
		return match.Action{}, false, nil
	}
	if first, rest, _ := strings.Cut(line, " "); strings.EqualFold(first, answerAction) {
		line = strings.TrimSpace(rest)
	}
	if pick := listed[0].Pick; pick != nil {
		if slices.Contains([]string{"ok", "none"}, strings.ToLower(line)) {
			line = ""
		}
		choice, err := parsePick(view, pick, line)
		return match.Action{Name: answerAction, Choice: choice}, true, err
	}
	meant := parseWord(line)
	if view.Prompt.Kind == "confirm" {
		meant = cmp.Or(map[string]string{"y": "Yes", "n": "No"}[strings.ToLower(line)], line)
	}
	if at := slices.IndexFunc(listed, func(a match.ActionView) bool { return a.Shown == meant }); at >= 0 {
		return listed[at].Action, true, nil
	}
	if numbers := wordNumbers(listed); numbers != "" {
		return match.Action{}, true, fmt.Errorf("%q is not one of the numbers: %s", line, numbers)
	}
	return match.Action{}, false, nil
}
