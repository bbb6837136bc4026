package modfs

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxArchiveEntries = 100_000
	maxArchiveBytes   = 1 << 30 // both packed and unpacked
	zipEncrypted      = 0x1     // a bit of zip.FileHeader.Flags
)

var errArchiveTooBig = fmt.Errorf("the archive holds more than %d MiB; unpack it and give its folder", maxArchiveBytes>>20)

func isArchiveName(name string) bool {
	ext := filepath.Ext(name)
	return strings.EqualFold(ext, ".love") || strings.EqualFold(ext, ".zip")
}

// readArchive loads a zip into memory and checks all of it, so that damage shows at once and not in mid-game.
func readArchive(file string, info fs.FileInfo) (fs.FS, error) {
	if info.Size() > maxArchiveBytes {
		return nil, errArchiveTooBig
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, cause(err)
	}
	archive, err := unzip(data)
	if err != nil {
		return nil, err
	}
	for _, entry := range archive.File {
		if err := verify(entry); err != nil {
			return nil, err
		}
	}
	isLove := strings.EqualFold(filepath.Ext(file), ".love")
	if !isLove { // packers may give every version of a file the same time, which would hide an edit
		for _, entry := range archive.File {
			entry.Modified = info.ModTime()
		}
	}
	switch inner := nestedMods(archive); {
	case len(inner) == 0:
		return archive, nil
	case len(inner) > 1:
		return nil, fmt.Errorf("it holds several mods, such as %q and %q; unpack it, or zip each by itself", inner[0], inner[1])
	case isLove: // LÖVE itself would not run it
		return nil, fmt.Errorf("its files sit inside the folder %q; zip that folder's contents, not the folder", inner[0])
	default:
		return fs.Sub(archive, inner[0])
	}
}

// unzip opens a zip that is in memory, if it is within the limits and its names are sound.
func unzip(data []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // tidyEntries judges the names
		return nil, errors.New("it is damaged or not a zip archive; download or pack it again")
	}
	if err := checkLimits(archive.File); err != nil {
		return nil, err
	}
	if archive.File, err = tidyEntries(archive.File); err != nil {
		return nil, err
	}
	if name := fileAndFolder(archive.File); name != "" {
		return nil, fmt.Errorf("%q is both a file and a folder in the archive; pack it again", name)
	}
	return archive, nil
}

// checkLimits can trust the declared sizes, because package zip fails a read that passes one.
func checkLimits(entries []*zip.File) error {
	if len(entries) > maxArchiveEntries {
		return fmt.Errorf("the archive holds more than %d files; unpack it and give its folder", maxArchiveEntries)
	}
	room := uint64(maxArchiveBytes)
	for _, entry := range entries {
		if entry.UncompressedSize64 > room {
			return errArchiveTooBig
		}
		room -= entry.UncompressedSize64
	}
	return nil
}

// tidyEntries gives each entry a clean slash-separated name. Of two with one name the later stays, as in unpacking.
func tidyEntries(entries []*zip.File) ([]*zip.File, error) {
	var kept []*zip.File
	seen := map[string]bool{".": true}
	for _, entry := range slices.Backward(entries) {
		written := strings.ReplaceAll(validName(entry.Name), `\`, "/")
		name := path.Clean(strings.TrimLeft(written, "/"))
		if !fs.ValidPath(name) {
			return nil, fmt.Errorf("the entry %q leads out of the archive; pack it again from inside the mod's folder", written)
		}
		if seen[name] {
			continue
		}
		seen[name] = true
		if strings.HasSuffix(written, "/") || entry.Mode().IsDir() {
			name += "/"
		}
		entry.Name = name
		kept = append(kept, entry)
	}
	return kept, nil
}

// validName spells out the bytes of a name that is in some local code page, so that two such names stay apart.
func validName(name string) string {
	var valid strings.Builder
	for i, r := range name {
		if r == utf8.RuneError && !strings.HasPrefix(name[i:], string(utf8.RuneError)) {
			fmt.Fprintf(&valid, "%%%02X", name[i])
		} else {
			valid.WriteRune(r)
		}
	}
	return valid.String()
}

// fileAndFolder returns the name of a file that has entries below it, or "".
func fileAndFolder(entries []*zip.File) string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	slices.Sort(names)
	for _, name := range names {
		if i, _ := slices.BinarySearch(names, name+"/"); i < len(names) && strings.HasPrefix(names[i], name+"/") {
			return name
		}
	}
	return ""
}

func verify(entry *zip.File) error {
	switch {
	case entry.Mode().IsDir():
		return nil
	case entry.Flags&zipEncrypted != 0:
		return errors.New("the archive has a password; pack it again without one")
	case entry.Mode()&fs.ModeSymlink != 0 && !slices.ContainsFunc(strings.Split(entry.Name, "/"), Ignored):
		return fmt.Errorf("the entry %q is a link; pack the real file in its place", entry.Name)
	}
	contents, err := entry.Open()
	if err == nil {
		_, err = io.Copy(io.Discard, contents)
		err = errors.Join(err, contents.Close())
	}
	return entryError(entry.Name, err)
}

// entryError puts a failure to unpack an entry into a player's words.
func entryError(name string, err error) error {
	switch {
	case errors.Is(err, zip.ErrAlgorithm):
		return fmt.Errorf("the entry %q uses an unusual compression method; pack it again with Deflate", name)
	case err != nil:
		return fmt.Errorf("the archive is damaged at %q; download or pack it again", name)
	default:
		return nil
	}
}

// nestedMods returns the top folders that hold a mod, if files is not one itself.
func nestedMods(files fs.FS) (inner []string) {
	if looksLikeMod(files, ".") {
		return nil
	}
	entries, _ := fs.ReadDir(files, ".") // what cannot be listed holds no mod
	for _, entry := range entries {
		if entry.IsDir() && !Ignored(entry.Name()) && looksLikeMod(files, entry.Name()) {
			inner = append(inner, entry.Name())
		}
	}
	return inner
}
