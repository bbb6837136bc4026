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
  api = %d,
  depends = { [%q] = "^%d.%d" },
  content = { %s }, -- every Lua file in these folders is loaded
}
`

// startAddOn takes the files that base offers to add-ons, or else some that suit any game.
func (p *Project) startAddOn(base *luaapi.Mod) error {
	if !base.HasRules() {
		return Refusal{fmt.Errorf("%s has no rules, so it cannot take add-ons; --from copies it", base.Name())}
	}
	var marks []string
	var err error
	if offering, ok := offerer(base); ok {
		p.files, err = readFolder(offering, addOnFolder)
		p.try = strings.Fields(strings.TrimPrefix(string(p.files[tryFile]), "\ufeff"))
		delete(p.files, tryFile)
	} else {
		marks, err = p.startStockAddOn(base)
	}
	if err != nil {
		return err
	}

	fill, folders := strings.NewReplacer(append(marks, idMark, p.luaName())...), map[string]bool{}
	for name, content := range p.files {
		if !strings.HasSuffix(name, modfs.LuaExtension) {
			continue
		}
		p.files[name] = []byte(fill.Replace(string(content)))
		if folder, _, inside := strings.Cut(name, "/"); inside && folder != testFolder && folder != "locale" {
			folders[luaString(folder)] = true
		}
	}
	manifest := base.Set().RootMod().Manifest
	version := semver.MustParse(manifest.Version) // it has been checked
	p.files[manifestFile] = fmt.Appendf(nil, addOnManifest, p.ID, luaString(p.Title), luaapi.APIVersion,
		manifest.ID, version.Major(), version.Minor(), strings.Join(slices.Sorted(maps.Keys(folders)), ", "))
	p.AddOnFor, p.about = manifest.ID, "An add-on for `"+manifest.ID+"`."
	return nil
}

func (p *Project) luaName() string { return strings.ReplaceAll(p.ID, "-", "_") }

// offerer returns the files of the last of the mods that has an addOnFolder.
func offerer(base *luaapi.Mod) (_ fs.FS, ok bool) {
	for _, mod := range slices.Backward(base.Set().Mods) {
		if files, _ := modfs.LuaFiles(mod.FS, addOnFolder); len(files) > 0 && !slices.Contains(mod.Manifest.Content, addOnFolder) {
			return mod.FS, true
		}
	}
	return nil, false
}

// startStockAddOn takes a variant of a definition of the game's commonest kind or, with none, a query.
// It returns the marks in those files, each followed by what it stands for.
func (p *Project) startStockAddOn(base *luaapi.Mod) (marks []string, _ error) {
	rules, err := base.LoadRules()
	if err != nil {
		return nil, err
	}
	defer rules.Close()
	var kind, original string
	most := 0
	for _, each := range rules.Outline().Kinds {
		if !each.BuiltIn && len(each.Definitions) > most {
			kind, original, most = each.ID, each.Definitions[0].ID, len(each.Definitions)
		}
	}
	if most == 0 {
		p.files, err = readFolder(templates, "addons/query")
		return nil, err
	}
	if _, err := rules.NewMatch(luaapi.MatchOptions{Give: []string{original}}); err == nil {
		p.try = []string{"--give", p.luaName() + "_variant"}
	}
	p.files, err = readFolder(templates, "addons/variant")
	return []string{"BASE_KIND", kind, `"BASE_DEFINITION"`, luaString(original)}, err
}

func readFolder(files fs.FS, folder string) (map[string][]byte, error) {
	inside, err := fs.Sub(files, folder)
	if err != nil {
		return nil, err
	}
	return readFiles(inside)
}
