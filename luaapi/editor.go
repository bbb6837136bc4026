package luaapi

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"hotdeck/engine/modfs"
	"hotdeck/luaapi/lib"
)

// EditorSettings is the name of lua-language-server's settings in a mod's folder.
const EditorSettings = ".luarc.json"

// ErrNotAFolder is wrapped by the error for writing to a bundled mod or an archive.
var ErrNotAFolder = errors.New("is not a folder")

// The runner takes nothing under a name with a leading dot as part of a mod.
const (
	editorFolder     = ".hotdeck"
	editorStubs      = editorFolder + "/stubs"
	editorModules    = editorFolder + "/modules" // a root for require
	editorVocabulary = editorStubs + "/vocabulary.lua"
	ownStubs         = "stubs.lua" // what a mod's author adds
)

// editorSettings is the same for every mod, so that it need never be written twice.
const editorSettings = `{
  "runtime.version": "LuaJIT",
  "runtime.path": ["?.lua", "?/init.lua"],
  "runtime.pathStrict": true,
  "workspace.library": ["` + editorStubs + `", "` + editorModules + `"],
  "workspace.ignoreDir": ["/` + editorFolder + `", "*` + testSuffix + `"],
  "workspace.checkThirdParty": "Disable",
  "diagnostics.ignoredFiles": "Disable",
  "diagnostics.libraryFiles": "Disable"
}
`

// editorFiles returns what lua-language-server needs in the mod's folder, by slash-separated path: its settings, and
// under .hotdeck/ the stubs, the hotdeck.* modules and the Lua of the mods that this one depends on.
// It loads the rules for their vocabulary. If they have faults, the error is a report.Problems.
func (m *Mod) editorFiles() (map[string][]byte, error) {
	files := map[string][]byte{EditorSettings: []byte(editorSettings), editorFolder + "/.gitignore": []byte("*\n")}
	err := errors.Join(
		eachLuaFile(lib.Stubs, func(name string, source []byte) { files[path.Join(editorFolder, name)] = source }),
		eachLuaFile(lib.Files, func(name string, source []byte) { files[path.Join(editorModules, name)] = source }),
	)
	for _, mod := range m.set.Mods {
		err = errors.Join(err, eachLuaFile(mod.FS, func(name string, source []byte) {
			switch {
			case mod.Source == m.set.Root:
			case name == ownStubs:
				files[path.Join(editorStubs, "mods", mod.Manifest.ID+modfs.LuaExtension)] = source
			case !strings.HasSuffix(name, testSuffix): // an add-on's tests may use the game's helpers
				files[path.Join(editorModules, name)] = source
			}
		}))
	}
	if err == nil && m.HasRules() {
		files[editorVocabulary], err = m.vocabularyStubs()
	}
	if err != nil {
		return nil, err
	}
	return files, nil
}

func eachLuaFile(files fs.FS, visit func(name string, source []byte)) error {
	names, err := modfs.LuaFiles(files, ".")
	if err != nil {
		return err
	}
	for _, name := range names {
		source, err := modfs.ReadFile(files, name)
		if err != nil {
			return err
		}
		visit(name, source)
	}
	return nil
}

// WriteEditorFiles puts what lua-language-server needs in the mod's folder, in place of older ones, but keeps any settings that are there.
func (m *Mod) WriteEditorFiles() error {
	if m.set.Root.Dir == "" {
		return fmt.Errorf("%s %w", m.Name(), ErrNotAFolder)
	}
	files, err := m.editorFiles()
	if err != nil {
		return err
	}
	folder, err := os.OpenRoot(m.set.Root.Dir) // so that a link in a stranger's mod leads nowhere else
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	if _, err := folder.Lstat(EditorSettings); err == nil {
		delete(files, EditorSettings)
	}
	if err := errors.Join(folder.RemoveAll(editorStubs), folder.RemoveAll(editorModules)); err != nil {
		return err
	}
	const folderMode, fileMode = 0o755, 0o644
	for name, content := range files {
		if err := folder.MkdirAll(path.Dir(name), folderMode); err != nil {
			return err
		}
		if err := folder.WriteFile(name, content, fileMode); err != nil {
			return err
		}
	}
	return nil
}
