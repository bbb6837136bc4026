package pack

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// tree is files by slash-separated path. A path that ends in a slash is a folder that must be there even if empty.
type tree map[string]file

type file struct {
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

func (t tree) names() []string { return slices.Sorted(maps.Keys(t)) }

// add puts other's files below dir.
func (t tree) add(dir string, other tree) {
	for name, file := range other {
		t[strings.TrimPrefix(dir+"/", "./")+name] = file
	}
}

// everyFilesTime is the earliest that a zip can hold in any time zone.
var everyFilesTime = time.Date(1980, time.January, 2, 0, 0, 0, 0, time.UTC)

// Deflating these gains nothing, and costs every start of the game.
var compressedAlready = []string{".png", ".jpg", ".jpeg", ".ogg", ".oga", ".mp3", ".zip", ".love", ".gz"}

// zip returns the tree as an archive whose comment is a mark.
func (t tree) zip(kind mark) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range t.names() {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: everyFilesTime}
		if slices.Contains(compressedAlready, strings.ToLower(path.Ext(name))) {
			header.Method = zip.Store
		}
		if header.SetMode(t[name].mode()); strings.HasSuffix(name, "/") {
			header.SetMode(fs.ModeDir | 0o755)
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(t[name].data)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot pack %s: %w", name, err)
		}
	}
	_ = archive.SetComment(kind.comment(0)) // it is short enough
	if err := archive.Close(); err != nil {
		return nil, err
	}
	data, comment := packed.Bytes(), kind.comment(packed.Len())
	copy(data[len(data)-len(comment):], comment)
	return data, nil
}
