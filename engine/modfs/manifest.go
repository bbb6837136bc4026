package modfs

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
)

const (
	manifestFile = "mod.lua"
	currentAPI   = 1
	idRule       = `lower-case letters, digits, "-" and "_", starting with a letter or digit`
)

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)

// Manifest is what a mod's mod.lua declares.
type Manifest struct {
	ID      string
	Version string            // a semantic version, such as "1.0.0"
	API     int               // the version of the runner's API that the mod is written for
	Rules   string            // the file that declares the rules; "" in an add-on
	Content []string          // the folders of definitions
	Depends map[string]string // the range of versions needed, by mod id
}

// ManifestError is a fault in one key of a manifest.
type ManifestError struct {
	Key     string // as mod.lua spells it: "id", "version", "api", "rules", "content" or "depends"
	Message string // names the key itself
}

// Error returns the message.
func (e *ManifestError) Error() string { return e.Message }

func badKey(key, format string, args ...any) error {
	return &ManifestError{Key: key, Message: fmt.Sprintf(format, args...)}
}

// Validate returns the manifest's first fault as a [*ManifestError], or nil. It does not look at the mod's files.
func (m Manifest) Validate() error {
	// The API comes first: a newer one may allow what the other checks refuse.
	for _, check := range []func() error{m.checkAPI, m.checkID, m.checkVersion, m.checkPaths, m.checkDepends} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (m Manifest) checkAPI() error {
	switch {
	case m.API > currentAPI:
		return badKey("api", "this mod needs a newer runner: its api is %d, and this runner has api %d", m.API, currentAPI)
	case m.API != currentAPI:
		return badKey("api", "api is missing or wrong; write api = %d", currentAPI)
	default:
		return nil
	}
}

func (m Manifest) checkID() error {
	switch {
	case m.ID == "":
		return badKey("id", `id is missing; write one such as id = "my-mod"`)
	case !idPattern.MatchString(m.ID):
		return badKey("id", "id %q must be %s", m.ID, idRule)
	default:
		return nil
	}
}

func (m Manifest) checkVersion() error {
	if m.Version == "" {
		return badKey("version", `version is missing; write one such as version = "1.0.0"`)
	}
	if _, err := semver.StrictNewVersion(m.Version); err != nil {
		example := "1.0.0"
		if loose, err := semver.NewVersion(m.Version); err == nil {
			example = loose.String()
		}
		return badKey("version", "version %q must be three numbers, such as %q", m.Version, example)
	}
	return nil
}

func (m Manifest) checkPaths() error {
	if m.Rules != "" {
		if err := checkPath("rules", m.Rules); err != nil {
			return err
		}
	}
	for i, dir := range m.Content {
		if err := checkPath("content", dir); err != nil {
			return err
		}
		for _, other := range m.Content[:i] {
			if strings.HasPrefix(dir+"/", other+"/") || strings.HasPrefix(other, dir+"/") {
				return badKey("content", "content lists %q and %q, so some files would load twice; keep one", other, dir)
			}
		}
	}
	return nil
}

func checkPath(key, name string) error {
	clean := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	switch {
	case !fs.ValidPath(clean) || clean == "." || strings.Contains(clean, ":"):
		return badKey(key, "%s path %q must name something inside the mod's folder", key, name)
	case clean != name:
		return badKey(key, "%s path %q must be written %q", key, name, clean)
	default:
		return nil
	}
}

func (m Manifest) checkDepends() error {
	for _, id := range slices.Sorted(maps.Keys(m.Depends)) {
		if !idPattern.MatchString(id) {
			return badKey("depends", "depends names %q, but an id must be %s", id, idRule)
		}
		if id == m.ID {
			return badKey("depends", "depends names %q, which is this mod's own id; an add-on needs an id of its own", id)
		}
		if _, err := semver.NewConstraint(m.Depends[id]); err != nil {
			return badKey("depends", `depends gives %q the range %q; write one such as "^1.0", ">=1.2" or "*"`, id, m.Depends[id])
		}
	}
	return nil
}
