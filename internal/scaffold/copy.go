package scaffold

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi"
)

const (
	manifestFile = "mod.lua"
	confFile     = "conf.lua"
	mainFile     = "main.lua"
	luaLiteral   = `(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')`
)

var (
	nameKey     = regexp.MustCompile(`(\bname\s*=\s*)` + luaLiteral)
	titleKey    = regexp.MustCompile(`(\btitle\s*=\s*)` + luaLiteral)
	identityKey = regexp.MustCompile(`(\bidentity\s*=\s*)` + luaLiteral)
	identityUse = regexp.MustCompile(`(\bfilesystem\.setIdentity\s*\(?\s*)` + luaLiteral)
)

// copy takes the files of a mod, under the project's own id, title and save identity.
func (p *Project) copy(source *luaapi.Mod, isTemplate bool) (err error) {
	root := source.Set().RootMod()
	if p.files, err = readFiles(root.FS); err != nil {
		return err
	}
	if p.files[manifestFile] == nil && p.files[mainFile] == nil {
		return Refusal{fmt.Errorf("%s has no %s and no %s, so it is no mod to copy", root.Name, manifestFile, mainFile)}
	}
	p.about = "A copy of `" + root.Name + "`."
	if isTemplate {
		p.about = "A card game for two."
	}
	for _, folder := range root.Manifest.Content { // which must be there even if empty
		p.files[folder+"/"] = nil
	}
	identity := newIdentity(p.ID)
	for name, content := range p.files {
		if !slices.Contains([]string{modfs.LuaExtension, ".json"}, strings.ToLower(path.Ext(name))) {
			continue
		}
		if root.Manifest.ID != "" {
			content = renameUses(content, root.Manifest.ID, p.ID)
		}
		p.files[name] = setString(content, identityUse, identity)
	}
	if root.Manifest.ID != "" {
		ownID := regexp.MustCompile(`(\bid(?:["']\])?\s*=\s*)["']` + root.Manifest.ID + `["']`)
		p.files[manifestFile] = setString(setString(p.files[manifestFile], ownID, p.ID), nameKey, p.Title)
	}
	if root.IsGame() || root.Manifest.ID == "" { // an add-on saves with its game
		p.files[confFile] = configure(p.files[confFile], identity, p.Title)
	}
	return nil
}

// renameUses changes a mod's id where a string has it: in "id:name", a pattern for that, and "@id/path", and as
// hotdeck.mods takes it. A message such as "id: no cards" stays.
func renameUses(source []byte, old, id string) []byte {
	asPattern := strings.NewReplacer("-", "%-").Replace
	for _, use := range []struct{ before, old, after, id string }{
		{`["']\^`, asPattern(old), `:`, asPattern(id)},
		{`:(?:g?match|gsub)\s*\(?\s*["']`, asPattern(old), `:`, asPattern(id)},
		{`:find\s*\(\s*["']`, asPattern(old), `:[^"'\s]*["']\s*\)`, asPattern(id)}, // with more arguments, it may be plain
		{`["']`, old, `:\S`, id},
		{`["']@`, old, `/`, id},
		{`mods["']?\)?\.(?:version|path)\s*\(?\s*["']`, old, `["']`, id},
	} {
		pattern := regexp.MustCompile("(" + use.before + ")" + use.old + "(" + use.after + ")")
		source = pattern.ReplaceAll(source, []byte("${1}"+use.id+"${2}"))
	}
	return source
}

// setString puts text in place of each string that pattern finds after its one group.
func setString(source []byte, pattern *regexp.Regexp, text string) []byte {
	return pattern.ReplaceAll(source, []byte("${1}"+strings.ReplaceAll(luaString(text), "$", "$$")))
}

// configure gives a conf.lua, which may be empty, another title and identity.
func configure(conf []byte, identity, title string) []byte {
	conf = setString(conf, titleKey, title)
	if len(bytes.TrimSpace(conf)) == 0 {
		return fmt.Appendf(nil, "function love.conf(t)\n  t.identity = %s\n  t.window.title = %s\nend\n", luaString(identity), luaString(title))
	}
	// With none, the identity would be the folder's name, which another game may have.
	if live := regexp.MustCompile(`--.*`).ReplaceAll(conf, nil); identityKey.Match(live) {
		return setString(conf, identityKey, identity)
	}
	const wrapper = "local function original(...)\n%s\nend\noriginal(...)\n\n" +
		"local conf = love.conf\nfunction love.conf(t)\n  if conf then conf(t) end\n  t.identity = %s\nend\n"
	return fmt.Appendf(nil, wrapper, bytes.TrimPrefix(conf, []byte("\ufeff")), luaString(identity))
}

func readFiles(from fs.FS) (map[string][]byte, error) {
	names, err := modfs.FilesFunc(from, ".", func(string) bool { return true })
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, name := range names {
		if !filepath.IsLocal(filepath.FromSlash(name)) {
			return nil, fmt.Errorf("this system cannot have a file called %q", name)
		}
		if files[name], err = modfs.ReadFile(from, name); err != nil {
			return nil, err
		}
	}
	return files, nil
}
