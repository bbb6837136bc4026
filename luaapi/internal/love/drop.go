package love

import (
	"io/fs"

	lua "github.com/yuin/gopher-lua"

	"hotdeck/engine/input"
	"hotdeck/engine/modfs"
)

// receiveDrop lets the game read what the player has dropped on its window, and nothing beside it.
func (h *Host) receiveDrop(e input.Event) {
	if h.devices.drops == nil {
		h.devices.drops = map[string]fs.FS{}
	}
	h.devices.drops[e.Text] = e.Files
	if e.Kind == input.FolderDrop {
		h.post("directorydropped", lua.LString(e.Text))
	} else {
		h.post("filedropped", h.wrap(&gameFile{name: e.Text, dropped: e.Files}))
	}
}

// contentOf reads the whole of a File or a DroppedFile.
func (h *Host) contentOf(f *gameFile) ([]byte, error) {
	if f.dropped == nil {
		return h.readFile(f.name)
	}
	content, err := modfs.ReadFile(f.dropped, ".")
	if err != nil {
		return nil, fileError{f.name, cause(err) + "."}
	}
	return content, nil
}

// infoOf is stat for a File or a DroppedFile.
func (h *Host) infoOf(f *gameFile) (fs.FileInfo, bool) {
	if f.dropped == nil {
		return h.stat(f.name)
	}
	info, err := fs.Stat(f.dropped, ".")
	return info, err == nil
}

// dropMount shows a dropped folder, or the content of a dropped zip.
func (h *Host) dropMount(path string, dropped fs.FS) (mount, error) {
	m := mount{name: path, location: path, files: dropped}
	info, err := fs.Stat(dropped, ".")
	if err != nil || info.IsDir() {
		return m, err
	}
	content, err := modfs.ReadFile(dropped, ".")
	if err == nil {
		m.files, err = h.unzip(path, string(content))
	}
	return m, err
}
