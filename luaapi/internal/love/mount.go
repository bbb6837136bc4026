package love

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/modfs"
)

const maxMounts = 256

// mount is a zip or a saved folder that shows among the game's files.
type mount struct {
	name, location string
	handle         lua.LValue // the Data that it was made from, if any
	files          fs.FS
	own            bool // whether it is the game itself
	last           bool // whether it is searched after the game
}

// layers lists where files are sought, the first place last.
func (h *Host) layers() []mount {
	all := []mount{{location: h.source(), files: h.options.Files, own: true}}
	if h.save != nil {
		all = append(all, mount{location: h.save.Dir(), files: h.save})
	}
	for _, m := range h.mounts {
		if m.last {
			all = slices.Insert(all, 0, m)
		} else {
			all = append(all, m)
		}
	}
	return all
}

func (h *Host) stackLayers() {
	var stack []fs.FS
	for _, layer := range h.layers() {
		stack = append(stack, layer.files)
	}
	h.files = modfs.Layers(stack...)
}

// holder finds the layer that a file comes from.
func (h *Host) holder(name string) (mount, bool) {
	for _, layer := range slices.Backward(h.layers()) {
		if _, err := fs.Stat(layer.files, name); err == nil {
			return layer, true
		}
	}
	return mount{}, false
}

// filesystemMount implements mount(path, ...), mount(fileData, ...) and mount(data, name, ...).
func (h *Host) filesystemMount(L *lua.LState) int {
	var m mount
	n := 2
	if name, ok := toString(L.Get(1)); ok {
		m = h.savedMount(name)
	} else {
		data, _ := toObject[blob](L, L.Get(1))
		if data.kind != "FileData" || L.Get(3).Type() == lua.LTString {
			data.name, n = checkString(L, 2), 3
		}
		m = mount{name: data.name, location: data.name, handle: L.Get(1), files: h.unzip(h.checkBytes(L, 1))}
	}
	point, ok := resolve(checkString(L, n))
	if !ok || m.files == nil || len(h.mounts) == maxMounts {
		return pushBool(L, false)
	}
	if !slices.ContainsFunc(h.mounts, func(known mount) bool { return known.name == m.name }) {
		if m.last = L.ToBool(n + 1); point != "." {
			m.files = mountedAt{point, m.files}
		}
		h.mounts = append(h.mounts, m)
		h.stackLayers()
	}
	return pushBool(L, true)
}

// savedMount has no files unless name is a folder or a zip in the save folder.
func (h *Host) savedMount(name string) mount {
	resolved, ok := resolve(name)
	if !ok || resolved == "." || h.save == nil {
		return mount{}
	}
	m := mount{name: name, location: path.Join(h.save.Dir(), resolved)}
	if info, err := h.save.Stat(resolved); err == nil && info.IsDir() {
		m.files, _ = fs.Sub(h.save, resolved) // nil on an error
	} else if content, err := modfs.ReadFile(h.save, resolved); err == nil {
		m.files = h.unzip(string(content))
	}
	return m
}

func (h *Host) unzip(content string) fs.FS {
	h.state.Allocate(len(content))
	archive, err := modfs.Unzip([]byte(content))
	if err != nil {
		return nil
	}
	return archive
}

func (h *Host) filesystemUnmount(L *lua.LState) int {
	i := slices.IndexFunc(h.mounts, func(m mount) bool { return L.Get(1) == m.handle || L.Get(1) == lua.LString(m.name) })
	if i >= 0 {
		h.mounts = slices.Delete(h.mounts, i, i+1)
		h.stackLayers()
	}
	return pushBool(L, i >= 0)
}

// mountedAt shows files inside a folder.
type mountedAt struct {
	point string
	files fs.FS
}

func (m mountedAt) Open(name string) (fs.File, error) {
	if inner, inside := strings.CutPrefix(name+"/", m.point+"/"); inside {
		return m.files.Open(path.Clean(inner))
	}
	return fstest.MapFS{m.point: {Mode: fs.ModeDir}}.Open(name) // the folders that lead to the point
}
