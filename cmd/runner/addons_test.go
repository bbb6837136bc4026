package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"

	"github.com/rogpeppe/go-internal/testscript"
)

// zipFolder implements "zip ARCHIVE FOLDER TOP", which packs a folder's files under TOP, with the litter that macOS adds.
func zipFolder(ts *testscript.TestScript, _ bool, args []string) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	ts.Check(fs.WalkDir(os.DirFS(ts.MkAbs(args[1])), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		for _, entry := range []string{path.Join(args[2], name), path.Join("__MACOSX", args[2], name)} {
			file, err := archive.Create(entry)
			ts.Check(err)
			_, err = file.Write([]byte(ts.ReadFile(path.Join(args[1], name))))
			ts.Check(err)
		}
		return nil
	}))
	ts.Check(archive.Close())
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o600))
}
