package love

import (
	"io/fs"
	"path"
	"path/filepath"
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
	data           *latch // stands for the Data that it was made from, if any
	files          fs.FS
	own            bool // whether it is the game itself
	last           bool // whether it is searched after the game
}

// filesystemMount implements mount(path, ...), mount(fileData, ...) and mount(data, name, ...).
// For an archive that cannot be read, a message follows LÖVE's false.
func (h *Host) filesystemMount(L *lua.LState) int {
	var m mount
	var err error
	n := 2
	if name, ok := toString(L.Get(1)); ok {
		m, err = h.pathMount(name)
	} else if f, ok := toObject[*gameFile](L, L.Get(1)); ok && f.dropped != nil {
		m, err = h.dropMount(f.name, f.dropped)
	} else {
		data, _ := toObject[blob](L, L.Get(1))
		if data.kind != "FileData" || L.Get(3).Type() == lua.LTString {
			data.name, n = checkString(L, 2), 3
		}
		content := h.checkBytes(L, 1)
		m = mount{name: data.name, location: data.name, data: h.threading.handles.latchOf(L.CheckUserData(1))}
		m.files, err = h.unzip(m.name, content)
	}
	point, ok := resolve(checkString(L, n))
	if err != nil {
		return push(L, lua.LFalse, lua.LString("Could not mount "+m.name+": "+err.Error()))
	}
	if !ok || m.files == nil {
		return pushBool(L, false)
	}
	if m.last = L.ToBool(n + 1); point != "." {
		m.files = mountedAt{point, m.files}
	}
	h.files.rearrange(func(l *layout) {
		ok = slices.ContainsFunc(l.mounts, func(known mount) bool { return known.name == m.name })
		if !ok && len(l.mounts) < maxMounts {
			l.mounts, ok = append(l.mounts, m), true
		}
	})
	return pushBool(L, ok)
}

// pathMount has no files unless name is a folder or a zip that was saved or dropped, or the folder around a fused game.
func (h *Host) pathMount(name string) (m mount, err error) {
	if dropped := h.devices.drops[name]; dropped != nil {
		return h.dropMount(name, dropped)
	}
	if h.fused() && filepath.IsAbs(name) && name == filepath.Dir(h.source()) {
		around, err := modfs.Open(name, nil)
		if err != nil {
			return mount{name: name}, err
		}
		return mount{name: name, location: name, files: around.FS}, nil
	}
	save := h.layout().save
	resolved, ok := resolve(name)
	if !ok || resolved == "." || save == nil {
		return mount{}, nil
	}
	m = mount{name: name, location: path.Join(save.Dir(), resolved)}
	if info, missing := save.Stat(resolved); missing == nil && info.IsDir() {
		m.files, err = fs.Sub(save, resolved)
	} else if content, missing := modfs.ReadFile(save, resolved); missing == nil {
		m.files, err = h.unzip(name, string(content))
	}
	return m, err
}

func (h *Host) unzip(name, content string) (fs.FS, error) {
	h.state.Allocate(len(content))
	return modfs.MountArchive(name, []byte(content))
}

func (h *Host) filesystemUnmount(L *lua.LState) int {
	matches := func(m mount) bool { return L.Get(1) == lua.LString(m.name) }
	if handle, ok := L.Get(1).(*lua.LUserData); ok {
		data := h.threading.handles.latchOf(handle)
		matches = func(m mount) bool { return m.data == data }
	}
	i := -1
	h.files.rearrange(func(l *layout) {
		if i = slices.IndexFunc(l.mounts, matches); i >= 0 {
			l.mounts = slices.Delete(l.mounts, i, i+1)
		}
	})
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
