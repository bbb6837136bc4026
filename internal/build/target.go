// Package build compiles Hotdeck's runtime for a platform, from Hotdeck's source and with the installed Go.
package build

import (
	"fmt"
	"strings"
)

// Target is a platform, in the names of GOOS and GOARCH.
type Target struct{ OS, Arch string }

// Web is the target of browsers.
var Web = Target{"js", "wasm"}

// Targets lists the platforms that Hotdeck is released for.
func Targets() []Target {
	return []Target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		Web,
	}
}

// String is the target's name in files and flags, such as "linux-amd64" or "web".
func (t Target) String() string {
	if t == Web {
		return "web"
	}
	return t.OS + "-" + t.Arch
}

// Select returns the targets that a name stands for: one, as in "linux-arm64" or "web", or all of a system's, as in "linux".
func Select(name string) ([]Target, error) {
	wanted := strings.NewReplacer("/", "-", "macos", "darwin").Replace(strings.ToLower(name))
	var chosen []Target
	var names []string
	for _, t := range Targets() {
		if wanted == t.String() || wanted == t.OS || wanted == t.OS+"-"+t.Arch {
			chosen = append(chosen, t)
		}
		names = append(names, t.String())
	}
	if chosen == nil {
		return nil, fmt.Errorf("there is no target %q: the targets are %s", name, strings.Join(names, ", "))
	}
	return chosen, nil
}

// Package is the runtime's main package, relative to the source.
func (t Target) Package() string {
	if t == Web {
		return "./cmd/web"
	}
	return "./cmd/runner"
}

// Program is the name of the runtime's file.
func (t Target) Program() string {
	switch {
	case t == Web:
		return "hotdeck.wasm"
	case t.OS == "windows":
		return "runner.exe"
	}
	return "runner"
}
