package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"

	"hotdeck/internal/build"
)

// packedAt is the time of every file, so that no clock reaches an archive. A zip can hold none much earlier.
var packedAt = time.Date(1980, time.February, 1, 0, 0, 0, 0, time.UTC)

type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// pack returns the archive that the target's users can open, with the files in one folder.
func pack(target build.Target, files []file) (file, error) {
	folder := "hotdeck-" + target.String()
	write, extension := writeTar, ".tar.gz"
	if target.OS == "windows" || target == build.Web {
		write, extension = writeZip, ".zip"
	}
	var archive bytes.Buffer
	err := write(&archive, folder, files)
	return file{name: folder + extension, data: archive.Bytes()}, err
}

func writeTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: packedAt}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: packedAt}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
