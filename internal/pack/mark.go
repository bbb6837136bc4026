package pack

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"

	"hotdeck/engine/modfs"
)

// mark starts the comment of each zip that is written here, and the zip's size follows it. As a comment ends its file, that
// tells an earlier output from a person's own file, and finds the game at the end of an executable.
type mark string

const (
	archiveMark mark = "Hotdeck game, bytes: "
	folderMark  mark = "Hotdeck folder, bytes: " // an app or a site, zipped

	sizeDigits = 12
)

func (m mark) comment(size int) string { return fmt.Sprintf("%s%0*d", m, sizeDigits, size) }

// find returns where the marked zip lies in a file. A little may follow it, as a signature does in a signed executable.
func (m mark) find(file io.ReaderAt, size int64) (start, length int64, found bool) {
	const endRecord, endSignature = 22, "PK\x05\x06" // what a zip has just before its comment
	tail := make([]byte, min(size, math.MaxUint16))
	tailStart := size - int64(len(tail))
	if _, err := file.ReadAt(tail, tailStart); err != nil {
		return 0, 0, false
	}
	at := bytes.LastIndex(tail, []byte(m))
	end := at + len(m) + sizeDigits
	if at < endRecord || end > len(tail) || !bytes.HasPrefix(tail[at-endRecord:], []byte(endSignature)) {
		return 0, 0, false
	}
	length, err := strconv.ParseInt(string(tail[end-sizeDigits:end]), 10, 64)
	start = tailStart + int64(end) - length
	return start, length, err == nil && length > 0 && start >= 0
}

// isOutputFile reports whether a file was written by an earlier pack. A person's zip that merely holds one does not end in a mark.
func isOutputFile(files fs.FS, name string) bool {
	file, err := files.Open(name)
	if err != nil {
		return false // what cannot be read is not known to be ours
	}
	defer func() { _ = file.Close() }() // it is only read
	info, err := file.Stat()
	reader, onDisk := file.(io.ReaderAt)
	return err == nil && onDisk && slices.ContainsFunc([]mark{archiveMark, folderMark}, func(m mark) bool {
		start, length, found := m.find(reader, info.Size())
		return found && start+length == info.Size()
	})
}

// archiveFile is the game's archive in an app's resources, and in a site.
const archiveFile = "game.love"

// isOutputFolder reports whether dir is an app or a site that an earlier pack wrote.
func isOutputFolder(files fs.FS, dir string) bool {
	if _, err := fs.Stat(files, path.Join(dir, pageFile)); err != nil {
		dir = path.Join(dir, appResources)
	}
	notices, _ := fs.ReadFile(files, path.Join(dir, noticesFile)) // as above
	_, err := fs.Stat(files, path.Join(dir, modfs.PackManifestFile))
	return isEarlierNotices(noticesFile, notices) && err != nil // or it is a game's archive, unzipped
}
