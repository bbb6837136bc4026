package stubs

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hotdeck/engine/report"
	"hotdeck/luaapi/internal/outline"
)

// Drift finds where the written classes say of a kind or a signal what the rules do not.
func Drift(game outline.Outline, written Classes) []report.Problem {
	var kinds []outline.Word
	for _, kind := range game.Kinds {
		kinds = append(kinds, kind.Word)
	}
	return slices.Concat(
		drift(written, "kind", kindPrefix, kinds, written.Names("hotdeck.Definition")),
		drift(written, "signal", eventPrefix, game.Signals, written.Names("hotdeck.BaseEvent")),
	)
}

// drift checks the classes whose names have a prefix. Each may have the common members too.
func drift(written Classes, what, prefix string, words []outline.Word, common []string) (found []report.Problem) {
	declared := map[string]outline.Word{}
	for _, word := range words {
		declared[nameOf(prefix, word.ID)] = word
	}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		word, known := declared[name]
		if class := written[name]; !known && strings.HasPrefix(name, prefix) {
			message := fmt.Sprintf("the class %s describes no %s of the rules%s", name, what, report.Hint(name, slices.Sorted(maps.Keys(declared))))
			found = append(found, report.Problem{File: class.File, Line: class.Line, Message: message})
		}
		if !known || word.Open {
			continue
		}
		for _, member := range written.Members(name) {
			if why := refuse(member, word.Keys, what == "kind"); why != "" && !slices.Contains(common, member.Name) {
				message := fmt.Sprintf("%s %q %s", what, word.ID, why)
				found = append(found, report.Problem{File: member.File, Line: member.Line, Message: message})
			}
		}
	}
	return found
}

// refuse says why a member does not fit the keys. Of a table that modders fill in, it may not demand more than they do.
func refuse(member Member, keys []outline.Key, filledIn bool) string {
	var names []string
	for _, key := range keys {
		switch {
		case key.Name != member.Name:
			names = append(names, key.Name)
		case filledIn && member.Required && key.Optional:
			return fmt.Sprintf("does not need its field %q: write %s?", key.Name, key.Name)
		default:
			return ""
		}
	}
	return fmt.Sprintf("declares no field %q%s", member.Name, report.Hint(member.Name, names))
}

// Alike reports whether two files of annotations accept the same code: comments and the ids of definitions do not count.
func Alike(a, b []byte) bool { return slices.Equal(demands(a), demands(b)) }

func demands(source []byte) (lines []string) {
	inIDs := false
	for line := range strings.Lines(string(source)) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " # ")
		isChoice := strings.HasPrefix(line, "---|")
		if !isChoice {
			inIDs = strings.HasPrefix(line, "---@alias "+idPrefix)
		}
		if isChoice && !inIDs || strings.HasPrefix(line, "---@") {
			lines = append(lines, line)
		}
	}
	return lines
}
