package terminal

import "fmt"

// Plural words a count of a noun whose plural ends in s, as in "1 run" and "2 runs".
func Plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
