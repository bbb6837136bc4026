package modfs

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"

	"hotdeck/engine/report"
)

// API is the version of the runner's API, which a manifest must name.
const API = 1

const (
	manifestFile = "mod.lua"
	idRule       = `lower-case letters, digits, "-" and "_", starting with a letter or digit`
)

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]*$`)

// Manifest is what a mod's mod.lua declares.
type Manifest struct {
	ID      string
	Version string   // a semantic version, such as "1.0.0"
	API     int      // the version of the runner's API that the mod is written for
	Rules   string   // the file that declares the rules; "" in an add-on
	Content []string // the folders of definitions

	Name, Description string // for readers; may be empty

	// Ranges of versions, by mod id: of those that it needs, that it can use if they are there, and that it cannot load with.
	Depends, Optional, Conflicts map[string]string

	// Locate, if set, gives a message the file and line of a key, such as "depends", "duel".
	Locate func(message string, keys ...string) report.Problem
}

func (m Manifest) problem(message string, keys ...string) report.Problem {
	if m.Locate == nil {
		return report.Problem{File: manifestFile, Message: message}
	}
	return m.Locate(message, keys...)
}

// CompareVersion orders two valid manifests, the older first.
func (m Manifest) CompareVersion(other Manifest) int {
	return semver.MustParse(m.Version).Compare(semver.MustParse(other.Version))
}

// relation is one of a manifest's lists of other mods.
type relation struct {
	key    string
	ranges map[string]string
}

const conflictsKey = "conflicts"

func (m Manifest) relations() []relation {
	return []relation{{conflictsKey, m.Conflicts}, {"depends", m.Depends}, {"optional", m.Optional}}
}

func inRange(version, wanted string) bool {
	versions, rangeErr := semver.NewConstraint(wanted)
	parsed, versionErr := semver.NewVersion(version)
	if rangeErr != nil || versionErr != nil {
		return false
	}
	versions.IncludePrerelease = true // marking a game "1.1.0-dev" must not lock its add-ons out
	return versions.Check(parsed)
}

// ManifestError is a fault in one key of a manifest.
type ManifestError struct {
	Key     string // as mod.lua spells it: "id", "version" and so on
	Entry   string // the id under that key, if it lists other mods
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
	for _, check := range []func() error{m.checkAPI, m.checkID, m.checkVersion, m.checkPaths, m.checkRelations} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (m Manifest) checkAPI() error {
	switch {
	case m.API > API:
		return badKey("api", "this mod needs a newer runner: its api is %d, and this runner has api %d", m.API, API)
	case m.API != API:
		return badKey("api", "api is missing or wrong; write api = %d", API)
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

func (m Manifest) checkRelations() error {
	for _, relation := range m.relations() {
		for _, id := range sortedIDs(relation.ranges) {
			if why := m.refuseEntry(relation, id); why != "" {
				return &ManifestError{Key: relation.key, Entry: id, Message: relation.key + " " + why}
			}
		}
	}
	return nil
}

func (m Manifest) refuseEntry(r relation, id string) string {
	_, err := semver.NewConstraint(r.ranges[id])
	switch _, needed := m.Depends[id]; {
	case !idPattern.MatchString(id):
		return fmt.Sprintf("names %q, but an id must be %s", id, idRule)
	case id == m.ID:
		return fmt.Sprintf("names %q, which is this mod's own id; an add-on needs an id of its own", id)
	case err != nil:
		return fmt.Sprintf(`gives %q the range %q; write one such as "^1.0", ">=1.2" or "*"`, id, r.ranges[id])
	case needed && r.key == "optional":
		return fmt.Sprintf("names %q, and so does depends; keep one", id)
	default:
		return ""
	}
}
