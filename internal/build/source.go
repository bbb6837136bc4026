package build

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// SourceVariable is the environment variable that names Hotdeck's source.
const SourceVariable = "HOTDECK_SOURCE"

// ErrNoSource means that no source was named, and the working folder is not inside it.
var ErrNoSource = errors.New("there is no source of Hotdeck here: work inside a clone of it, or set " + SourceVariable + " to one")

var moduleLine = regexp.MustCompile(`(?m)^module hotdeck\s*$`)

// Source is a checkout of Hotdeck.
type Source struct{ Dir string }

// FindSource returns the checkout that is named, or else the one in SourceVariable, or else the one around the working folder.
func FindSource(named string) (Source, error) {
	named = cmp.Or(named, os.Getenv(SourceVariable))
	dir, err := filepath.Abs(named)
	if err != nil {
		return Source{}, err
	}
	for !isSource(dir) {
		if named != "" {
			return Source{}, fmt.Errorf("%s is not the source of Hotdeck: name the folder of a clone, which holds go.mod and cmd/runner", named)
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return Source{}, ErrNoSource
		}
		dir = parent
	}
	return Source{dir}, nil
}

func isSource(dir string) bool {
	module, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && moduleLine.Match(module)
}
