package pack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"hotdeck/internal/build"
)

// maxRuntimeBytes is many times the size of any runtime.
const maxRuntimeBytes = 1 << 30

// readRelease returns the file of that name from a release, which is a folder, a .zip or a .tar.gz. Any other file is returned itself.
func readRelease(release string, platform build.Target, name string) ([]byte, error) {
	info, err := os.Stat(release)
	if err != nil {
		return nil, refuse("--runtime: %w", err)
	}
	var data []byte
	if info.IsDir() {
		data, err = readFromTree(os.DirFS(release), platform, name)
	} else if !info.Mode().IsRegular() {
		err = errors.New("it is a pipe, socket or device")
	} else if data, err = os.ReadFile(release); err == nil {
		data, err = readFromArchive(data, platform, name)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, refuse("--runtime: %s has no %s; give Hotdeck's release for %s", release, name, platform)
	case err != nil:
		return nil, refuse("--runtime: cannot read %s: %w", release, err)
	}
	return data, nil
}

func readFromArchive(data []byte, platform build.Target, name string) ([]byte, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK")):
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		return readFromTree(archive, platform, name)
	case bytes.HasPrefix(data, []byte("\x1f\x8b")):
		unpacked, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		return readFromTar(tar.NewReader(unpacked), name)
	default:
		return data, nil
	}
}

// readFromTree looks at the top and one folder down. Of several releases it takes the one that is named for the platform.
func readFromTree(files fs.FS, platform build.Target, name string) ([]byte, error) {
	below, _ := fs.Glob(files, "*/"+name) // the pattern is well formed
	if at := slices.IndexFunc(below, func(found string) bool { return strings.Contains(found, platform.String()) }); at >= 0 {
		below = below[at:]
	}
	for _, found := range append([]string{name}, below...) {
		if info, err := fs.Stat(files, found); err == nil && info.Mode().IsRegular() && info.Size() <= maxRuntimeBytes {
			return fs.ReadFile(files, found)
		}
	}
	return nil, fs.ErrNotExist
}

func readFromTar(archive *tar.Reader, name string) ([]byte, error) {
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil, fs.ErrNotExist
		case err != nil:
			return nil, err
		case header.Typeflag == tar.TypeReg && path.Base(header.Name) == name && header.Size <= maxRuntimeBytes:
			return io.ReadAll(archive)
		}
	}
}

// isReleaseName reports whether a name is that of a release's archive or folder.
func isReleaseName(name string) bool {
	name = strings.TrimSuffix(strings.TrimSuffix(name, ".zip"), ".tar.gz")
	return slices.ContainsFunc(build.Targets(), func(platform build.Target) bool { return name == "hotdeck-"+platform.String() })
}
