package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"hotdeck/internal/build"
)

// extra has the notices of data whose module holds no licence file for it.
//
//go:embed extra
var extra embed.FS

// licenceFiles are the patterns of a module's licences. Those deeper in it are of examples, tests and cgo.
var licenceFiles = []string{"LICEN[CS]E*", "COPYING*", "NOTICE*", "PATENTS", "THIRD_PARTY_LICENSES/*"}

// embedders lists each module that embeds data, with the files that hold the data's terms. A module that is not
// here stops the tool, so that somebody reads them.
var embedders = map[string]struct{ own, extra []string }{
	"github.com/go-fonts/dejavu":           {}, // LICENSE-DejaVu is among its licence files
	"github.com/hajimehoshi/bitmapfont/v4": {own: []string{"README.md"}, extra: []string{"extra/bitmapfont.txt"}},
	"github.com/hajimehoshi/ebiten/v2":     {extra: []string{"extra/gamecontrollerdb.txt"}},
}

// notice is one licence file of one work.
type notice struct{ work, file, text string }

type module struct {
	version, dir string
	embeds       bool
}

func gather(ctx context.Context, source build.Source) ([]notice, error) {
	notices, err := read("Hotdeck", os.DirFS(source.Dir), "LICENSE", "mods/*/assets/fonts/OFL.txt")
	if err != nil {
		return nil, err
	}
	// Distributions move GOROOT/LICENSE, and every golang.org/x module has the same text.
	modules, err := linked(ctx, source)
	if err != nil {
		return nil, err
	}
	ofGo, err := read("Go and its standard library", os.DirFS(modules["golang.org/x/sys"].dir), "LICENSE", "PATENTS")
	if err != nil {
		return nil, err
	}
	notices = append(notices, ofGo...)
	for _, path := range slices.Sorted(maps.Keys(modules)) {
		more, err := modules[path].notices(path)
		if err != nil {
			return nil, err
		}
		notices = append(notices, more...)
	}
	return notices, nil
}

// linked returns the modules that any target's runtime links, by path.
func linked(ctx context.Context, source build.Source) (map[string]module, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{len $.EmbedFiles}}\n{{end}}{{end}}"
	modules := map[string]module{}
	for _, target := range build.Targets() {
		packages, err := source.Go(ctx, target, "list", "-deps", "-pgo=off", "-buildvcs=false", "-f", format, "./cmd/...")
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(packages, "\n") {
			if f := strings.Split(line, "\t"); len(f) == 4 {
				modules[f[0]] = module{version: f[1], dir: f[2], embeds: modules[f[0]].embeds || f[3] != "0"}
			}
		}
	}
	return modules, nil
}

func (m module) notices(path string) ([]notice, error) {
	data, known := embedders[path]
	if m.embeds && !known {
		return nil, fmt.Errorf("%s embeds data: read its terms, and add the module to embedders in tools/licences", path)
	}
	work := path + " " + m.version
	notices, err := read(work, os.DirFS(m.dir), slices.Concat(licenceFiles, data.own)...)
	if err != nil || data.extra == nil {
		return notices, err
	}
	more, err := read(work, extra, data.extra...)
	for _, n := range more {
		notices = append(notices, notice{work, "the data in it", n.text})
	}
	return notices, err
}

// read returns a notice for each file that matches, of which there must be one.
func read(work string, files fs.FS, patterns ...string) ([]notice, error) {
	var notices []notice
	for _, pattern := range patterns {
		names, err := fs.Glob(files, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			notices = append(notices, notice{work, name, strings.Trim(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n")})
		}
	}
	if notices == nil {
		return nil, fmt.Errorf("%s has no licence file", work)
	}
	return notices, nil
}
