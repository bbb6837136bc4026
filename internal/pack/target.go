package pack

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"hotdeck/internal/build"
)

// Target is a kind of output.
type Target string

// The targets.
const (
	Love    Target = "love"
	Linux   Target = "linux"
	Windows Target = "windows"
	MacOS   Target = "macos"
	Web     Target = "web"
)

// targets has for each the GOOS of its runtime, and what follows the game's name in its usual output.
var targets = map[Target]struct{ os, suffix string }{
	Love:    {"", ".love"},
	Linux:   {"linux", "-linux"},
	Windows: {"windows", ".exe"},
	MacOS:   {"darwin", ".app"},
	Web:     {build.Web.OS, "-web"},
}

// ParseTarget returns the target of that name. With none, it is the one that out's extension implies, or else this machine's.
func ParseTarget(name, out string) (Target, error) {
	if name != "" {
		for target, facts := range targets {
			if strings.EqualFold(name, string(target)) || strings.EqualFold(name, facts.os) {
				return target, nil
			}
		}
		return "", fmt.Errorf("there is no target %q; choose love, linux, windows, macos or web", name)
	}
	native := Love
	for target, facts := range targets {
		if hasExtension(out, facts.suffix) {
			return target, nil
		} else if facts.os == runtime.GOOS {
			native = target
		}
	}
	return native, nil
}

func hasExtension(name, extension string) bool {
	return strings.EqualFold(filepath.Ext(filepath.Clean(name)), extension)
}

// Runtime says where the program that runs a packed game comes from.
type Runtime struct {
	Path string // an executable, a release archive or its folder; "" to take this program, or build one
	Arch string // "" for that of Path, or else the target's usual one

	// Building hears that one is about to be built, which takes a while. It may be nil.
	Building func(platform string)
}

// Refusal is an error in what was asked for, rather than in the game.
type Refusal struct{ error }

func refuse(format string, args ...any) error { return Refusal{fmt.Errorf(format, args...)} }

// platform is what the target's runtime is built for.
func (t Target) platform(arch string) build.Target {
	usual := "amd64"
	switch {
	case t == Web:
		return build.Web
	case targets[t].os == runtime.GOOS:
		usual = runtime.GOARCH
	case t == MacOS:
		usual = "arm64"
	}
	return build.Target{OS: targets[t].os, Arch: cmp.Or(arch, usual)}
}

// Write makes the target at out, which may be "", or a folder to make it in. It returns the path that it wrote.
// Nothing but an earlier output is replaced, and that only once the new one is whole.
func (g *Game) Write(ctx context.Context, target Target, out string, from Runtime) (string, error) {
	place, err := findPlace(target, out, g.Name)
	if err != nil {
		return "", err
	}
	files, err := g.wrap(ctx, target, from)
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return "", err
	}
	return place.path, place.write(files)
}

// soleFile is the name, in its tree, of an output that is one file.
const soleFile = "."

func (g *Game) wrap(ctx context.Context, target Target, from Runtime) (tree, error) {
	switch target {
	case Love:
		return tree{soleFile: {data: g.Archive}}, nil
	case Web:
		return g.site(ctx, from, false)
	}
	program, err := from.program(ctx, target)
	if err != nil {
		return nil, err
	}
	if target == MacOS {
		return g.app(program), nil
	}
	return tree{soleFile: {data: append(program, g.Archive...), executable: true}}, nil
}
