package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"hotdeck/internal/build"
	"hotdeck/internal/licences"
)

const sumsFile = "SHA256SUMS"

// manual matches the files of the source that go into every archive.
var manual = []string{"LICENSE", "README.md", "docs/[^.]*.*", "mods/*/README.md"}

type release struct {
	source         build.Source
	quick          bool
	stdout, stderr io.Writer
}

// write builds everything before it writes anything, so that a failure leaves no mix of two releases.
func (r release) write(ctx context.Context, dir string, targets []build.Target) error {
	var outputs []file
	var sums strings.Builder
	for _, target := range targets {
		fmt.Fprintln(r.stderr, "Building", target)
		files, err := r.contents(ctx, target)
		if err != nil {
			return err
		}
		archive, err := pack(target, files)
		if err != nil {
			return err
		}
		outputs = append(outputs, archive)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, output := range append(outputs, file{name: sumsFile, data: []byte(sums.String())}) {
		path := filepath.Join(dir, output.name)
		if err := os.WriteFile(path, output.data, 0o666); err != nil {
			return err
		}
		fmt.Fprintln(r.stdout, path)
	}
	return nil
}

func (r release) contents(ctx context.Context, target build.Target) ([]file, error) {
	program, err := r.source.Runtime(ctx, target, r.buildFlags(target)...)
	if err != nil {
		return nil, err
	}
	files := []file{
		{name: target.Program(), data: program, executable: target != build.Web},
		{name: licences.File, data: []byte(licences.Notices())},
	}
	if target == build.Web {
		loader, err := r.source.WasmExec(ctx)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: "wasm_exec.js", data: loader})
	}
	tree := os.DirFS(r.source.Dir)
	for _, pattern := range manual {
		names, err := fs.Glob(tree, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			data, err := fs.ReadFile(tree, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: name, data: data})
		}
	}
	return files, nil
}

func (r release) buildFlags(target build.Target) []string {
	const commit = "-buildvcs=auto" // for runner --version
	switch {
	case !r.quick:
		return []string{commit, "-pgo=auto", "-gcflags=all="} // whatever GOFLAGS says
	case target == build.Web || target == build.Target{OS: runtime.GOOS, Arch: runtime.GOARCH}:
		return []string{commit, "-pgo=off"} // as the tests build them, so they are in the cache
	}
	return []string{commit, "-pgo=off", "-gcflags=all=-N -l -dwarf=false"}
}
