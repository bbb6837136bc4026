package scaffold

import (
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const longestID = 48

var (
	unwritten = regexp.MustCompile(`[\p{Mn}'’]`) // accents and apostrophes, which do not end a word
	idWord    = regexp.MustCompile(`[a-z0-9_]*[a-z0-9]`)
)

// idOf returns a mod's id for a folder's name, such as "bobs-cafe" for "Bob's Café".
func idOf(name string, taken func(id string) bool) string {
	words := idWord.FindAllString(unwritten.ReplaceAllString(strings.ToLower(norm.NFKD.String(name)), ""), -1)
	id := strings.TrimLeft(strings.Join(words, "-"), "_")
	id = strings.TrimRight(id[:min(len(id), longestID)], "-")
	if id == "" {
		id = fmt.Sprintf("mod-%08x", crc32.ChecksumIEEE([]byte(name)))
	}
	for taken(id) {
		id = "my-" + id
	}
	return id
}

// titleOf returns what players call a folder, such as "Night Market" for "night-market". Capitals of its own are kept.
func titleOf(name string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(name, " "), func(r rune) bool {
		return r == '-' || r == '_' || unicode.IsSpace(r) || unicode.IsControl(r)
	})
	if len(words) == 0 {
		return "Untitled"
	}
	if name == strings.ToLower(name) {
		for i, word := range words {
			letters := []rune(word)
			letters[0] = unicode.ToTitle(letters[0])
			words[i] = string(letters)
		}
	}
	return strings.Join(words, " ")
}

// newIdentity returns the name of a save folder that no other game has, not even one of the same id.
func newIdentity(id string) string {
	const length = 6
	return id + "-" + strings.ToLower(rand.Text()[:length])
}

// luaString quotes text that has no control characters.
func luaString(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}
