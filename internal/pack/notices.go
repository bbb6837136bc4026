package pack

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"unicode/utf8"

	"hotdeck/engine/modfs"
	"hotdeck/internal/licences"
	"hotdeck/luaapi"
)

const (
	noticesFile    = "LICENCE-NOTICES.txt"
	noticesHeading = "The licences of this game's parts, and of Hotdeck, which runs it.\n"
)

var licenceName = regexp.MustCompile(`(?i)^(.*[-_. ])?((un)?licen[cs]es?|copying|copyright|notices?|ofl|credits|authors)([-_ ][^.]*|[-_ ].*\d)?(\.(txt|md|rst|lesser))?$`)

// notices gathers the licence files of the mods, each of which stays in its place too, and the runtime's notices.
func notices(set modfs.Set, chosen []tree) []byte {
	text := []byte(noticesHeading)
	for i, files := range chosen {
		for _, name := range files.names() {
			data := files[name].data
			isLicence := licenceName.MatchString(path.Base(name)) || licenceName.MatchString(path.Base(path.Dir(name))) && path.Ext(name) == ".txt"
			if isLicence && len(data) > 0 && bytes.IndexByte(data, 0) < 0 {
				data = bytes.ToValidUTF8(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte(string(utf8.RuneError)))
				text = fmt.Appendf(text, "\n==== %s ====\n\n%s\n", set.Label(set.Mods[i], name), bytes.Trim(data, "\ufeff\n"))
			}
		}
	}
	return fmt.Appendf(text, "\n==== Hotdeck ====\n\n%s", licences.Notices())
}

// isEarlierNotices is true in a packed game that is packed again.
func isEarlierNotices(name string, data []byte) bool {
	return name == noticesFile && bytes.HasPrefix(data, []byte(noticesHeading))
}

// Notices returns the licence notices that a game was packed with.
func Notices(packed *luaapi.Mod) ([]byte, error) {
	return fs.ReadFile(packed.Set().Root.FS, noticesFile)
}
