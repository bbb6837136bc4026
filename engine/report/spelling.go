package report

import (
	"fmt"
	"slices"
	"strings"
)

// maxListed is how many known names a hint spells out when none is close.
const maxListed = 12

// Nearest returns the known name that word most likely misspells, or "" if none is close.
func Nearest(word string, known []string) string {
	typed := []rune(strings.ToLower(word))
	best, bestEdits := "", max(1, len(typed)/3)+1
	for _, name := range known {
		meant := []rune(strings.ToLower(name))
		if name == word || abs(len(meant)-len(typed)) > bestEdits {
			continue
		}
		n := edits(typed, meant)
		if n < len(typed) && (n < bestEdits || n == bestEdits && best != "" && name < best) {
			best, bestEdits = name, n
		}
	}
	return best
}

// Hint returns the ending for a message about an unknown word: the nearest spelling, or else
// the known names if they are few, or else nothing.
func Hint(word string, known []string) string {
	if nearest := Nearest(word, known); nearest != "" {
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	if len(known) == 0 || len(known) > maxListed {
		return ""
	}
	return " (known: " + strings.Join(slices.Compact(slices.Sorted(slices.Values(known))), ", ") + ")"
}

// edits is the Levenshtein distance, except that swapping two neighbours counts once:
// that is the commonest slip, and the usual libraries count it twice.
func edits(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := old[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

func abs(n int) int { return max(n, -n) }
