package scaffold

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi"
)

const (
	addOnFolder = "addon"   // in a game: the first files of an add-on for it
	tryFile     = "try.txt" // in that: the flags that bring its definition into play
	testFolder  = "tests"
	idMark      = "ADDON_ID" // in its Lua: the new id, as a name
)

const addOnManifest = `return {
  id = %q,
  name = %s,
  version = "0.1.0",
  api = 1,
  depends = { [%q] = "^%d.%d" },
  content = { %s }, -- every Lua file in these folders is loaded
}
`

// startAddOn takes the files that base offers to add-ons, or else some that suit any game.
func (p *Project) startAddOn(base *luaapi.Mod) error {
	if !base.HasRules() {
		return Refusal{fmt.Errorf("%s has no rules, so it cannot take add-ons; --from copies it", base.Name())}
	}
	offered, err := fs.Sub(offerer(base), addOnFolder)
	if err == nil {
		p.files, err = readFiles(offered)
	}
	if err != nil {
		return err
	}
	p.try = strings.Fields(strings.TrimPrefix(string(p.files[tryFile]), "\ufeff"))
	delete(p.files, tryFile)

	folders := map[string]bool{}
	for name, content := range p.files {
		if !strings.HasSuffix(name, modfs.LuaExtension) {
			continue
		}
		p.files[name] = []byte(strings.ReplaceAll(string(content), idMark, strings.ReplaceAll(p.ID, "-", "_")))
		if folder, _, inside := strings.Cut(name, "/"); inside && folder != testFolder && folder != "locale" {
			folders[luaString(folder)] = true
		}
	}
	manifest := rootOf(base).Manifest
	version := semver.MustParse(manifest.Version) // it has been checked
	p.files[manifestFile] = fmt.Appendf(nil, addOnManifest, p.ID, luaString(p.Title), manifest.ID, version.Major(), version.Minor(),
		strings.Join(slices.Sorted(maps.Keys(folders)), ", "))
	p.AddOnFor, p.about = manifest.ID, "An add-on for `"+manifest.ID+"`."
	return nil
}

// offerer returns the files that have the addOnFolder: the last mod's that has one, or else the runner's.
func offerer(base *luaapi.Mod) fs.FS {
	for _, mod := range slices.Backward(base.Set().Mods) {
		if files, _ := modfs.LuaFiles(mod.FS, addOnFolder); len(files) > 0 && !slices.Contains(mod.Manifest.Content, addOnFolder) {
			return mod.FS
		}
	}
	return templates
}
