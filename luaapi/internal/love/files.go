package love

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
)

// defaultIdentity makes "my_game" of "my.game.love".
func defaultIdentity(name string) string {
	name = strings.TrimLeft(name, ".")
	if name = strings.TrimSuffix(name, path.Ext(name)); name == "" {
		return "lovegame"
	}
	return strings.ReplaceAll(name, ".", "_")
}

// useIdentity is setIdentity for a save folder that is searched before the game.
func (h *Host) useIdentity(identity string) { _ = h.setIdentity(identity, false) }

// setIdentity chooses the save folder. A game that cannot have one hears the error again when it writes.
func (h *Host) setIdentity(identity string, searchLast bool) (err error) {
	if h.files == nil {
		h.files = newStorage(h.source(), h.options.Files, h.saveOpener())
	}
	h.files.rearrange(func(l *layout) {
		l.save, err = h.files.saveFolder(h.options.SaveDir, identity)
		l.identity, l.saveLast, l.saveErr = identity, searchLast, err
	})
	return err
}

// searchSavedFirst has require look in the save folder and the mounts, before it looks where it did.
func (h *Host) searchSavedFirst() {
	unsaved := h.state.Searcher()
	h.state.SetSearcher(func(path string) (string, []byte, error) {
		source, err := h.readSaved(path)
		if errors.Is(err, fs.ErrNotExist) && unsaved != nil {
			return unsaved(path)
		}
		return path, source, err
	})
}

// readSaved reads a file that comes from the save folder or a mount. For any other, the error is fs.ErrNotExist.
func (h *Host) readSaved(name string) ([]byte, error) {
	layers := h.layout().layers()
	for i, layer := range slices.Backward(layers) {
		if layer.own && i == 0 { // it makes no difference whether the game has it
			break
		}
		if _, err := fs.Stat(layer.files, name); err == nil && layer.own {
			break
		} else if err == nil {
			return modfs.ReadFile(layer.files, name)
		}
	}
	return nil, fs.ErrNotExist
}

// resolve turns a game's path into one for io/fs. Extra slashes are dropped; "." and ".." are refused.
func resolve(name string) (resolved string, ok bool) {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' })
	if len(parts) == 0 {
		return ".", true
	}
	return strings.Join(parts, "/"), !slices.Contains(parts, ".") && !slices.Contains(parts, "..")
}

func (h *Host) stat(name string) (fs.FileInfo, bool) {
	resolved, ok := resolve(name)
	if !ok {
		return nil, false
	}
	info, err := fs.Stat(h.files, resolved)
	return info, err == nil
}

func (h *Host) readFile(name string) ([]byte, error) {
	resolved, ok := resolve(name)
	if ok {
		content, err := modfs.ReadFile(h.files, resolved)
		if err == nil {
			h.noteRead(resolved, content)
			return content, nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, fileError{name, cause(err) + "."}
		}
	}
	reason := "Does not exist."
	if meant, found := h.respelt(name); found {
		reason += fmt.Sprintf(" (did you mean %q?)", meant)
	}
	return nil, fileError{name, reason}
}

// fileError is worded as LÖVE's is, since games show it and match it.
type fileError struct{ name, reason string }

func (e fileError) Error() string { return "Could not open file " + e.name + ". " + e.reason }

// cause leaves out the operation and the path, which the caller words itself.
func cause(err error) string {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return err.Error()
}

// respelt finds the file that name would open on a system which ignores case and takes any slash.
func (h *Host) respelt(name string) (string, bool) {
	found := "."
	for part := range strings.SplitSeq(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/") {
		entries, _ := fs.ReadDir(h.files, found) // a folder that cannot be read has no match
		i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
		if i < 0 {
			return "", false
		}
		found = path.Join(found, entries[i].Name())
	}
	return found, true
}

// changeSaved does something to a path in the save folder.
func (h *Host) changeSaved(name string, change func(saveFolder, string) error) error {
	resolved, ok := resolve(name)
	if !ok {
		return fileError{name, `A path cannot contain "." or "..".`}
	}
	l := h.layout()
	err := l.saveErr
	if err == nil {
		err = change(l.save, resolved)
	}
	if err != nil {
		return fileError{name, "(" + cause(err) + ")"}
	}
	return nil
}

func (h *Host) writeFile(name string, content []byte, appending bool) error {
	return h.changeSaved(name, func(save saveFolder, resolved string) error {
		if appending {
			return save.AppendFile(resolved, content)
		}
		return save.WriteFile(resolved, content)
	})
}

// isFile reports whether argument n is a file's name, a File or a FileData.
func isFile(L *lua.LState, n int) bool {
	data, _ := toObject[blob](L, L.Get(n))
	_, ok := toObject[*gameFile](L, L.Get(n))
	return ok || data.kind == "FileData" || L.Get(n).Type() == lua.LTString
}

// fileName is the name of whatever isFile accepts, and "" for any other object.
func fileName(L *lua.LState, n int) string {
	switch file := objectAt(L, n).(type) {
	case blob:
		return file.name
	case *gameFile:
		return file.name
	}
	name, _ := toString(L.Get(n))
	return name
}

// decodeArgument is decodeFile for whatever isFile accepts.
func decodeArgument[T any](L *lua.LState, h *Host, n int, decode func([]byte) (T, error)) T {
	if data, ok := toObject[blob](L, L.Get(n)); ok {
		return decodeContent(L, h, data.name, []byte(data.content), decode)
	}
	if f, ok := toObject[*gameFile](L, L.Get(n)); ok {
		content, err := h.contentOf(f)
		must(L, err)
		return decodeContent(L, h, f.name, content, decode)
	}
	return decodeFile(L, h, checkString(L, n), decode)
}

// decodeFile loads an asset. Every failure is a Lua error that names the file.
func decodeFile[T any](L *lua.LState, h *Host, name string, decode func([]byte) (T, error)) T {
	content, err := h.readFile(name)
	must(L, err)
	return decodeContent(L, h, name, content, decode)
}

func decodeContent[T any](L *lua.LState, h *Host, name string, content []byte, decode func([]byte) (T, error)) T {
	h.state.Allocate(len(content))
	asset, err := decode(content)
	if err != nil {
		L.RaiseError("Could not load %s: %v", name, err)
	}
	return asset
}

func hasExtension(name, extension string) bool { return strings.EqualFold(path.Ext(name), extension) }
