package terminal

import (
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"hotdeck/engine/report"
)

var needsNoQuotes = regexp.MustCompile(`^[\pL\pN_./:+-][\pL\pN_./:+=,-]*$`)

// Command quotes a command for this system's shell.
func Command(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		switch {
		case needsNoQuotes.MatchString(filepath.ToSlash(word)):
			quoted[i] = word
		case runtime.GOOS == "windows":
			quoted[i] = `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
		default:
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return report.Printable(strings.Join(quoted, " "))
}
