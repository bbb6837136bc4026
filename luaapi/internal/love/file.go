package love

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

type fileMode uint8

const (
	fileClosed fileMode = iota
	fileReading
	fileWriting
	fileAppending
)

var (
	fileModes   = enum[fileMode]{"file open mode", []string{"c", "r", "w", "a"}}
	bufferModes = enum[uint8]{"file buffer mode", []string{"none", "line", "full"}}
)

// gameFile is a File. It holds no descriptor, so one that a game forgets to close costs and loses nothing.
type gameFile struct {
	name       string
	mode       fileMode
	content    string // while reading
	position   int
	buffer     uint8
	bufferSize int
	dropped    fs.FS // for a DroppedFile, which is the "." of this
}

func checkFile(L *lua.LState) *gameFile { return checkObject[*gameFile](L, 1, "File") }

func (h *Host) filesystemNewFile(L *lua.LState) int {
	f := &gameFile{name: checkString(L, 1)}
	if err := h.openFile(f, fileModes.opt(L, 2, fileClosed)); err != nil {
		return pushFailure(L, err)
	}
	return push(L, h.wrap(f))
}

func (h *Host) filesystemNewFileData(L *lua.LState) int {
	if L.GetTop() > 1 {
		return push(L, h.wrap(blob{kind: "FileData", content: h.checkBytes(L, 1), name: checkString(L, 2)}))
	}
	f, ok := toObject[*gameFile](L, L.Get(1))
	if !ok {
		f = &gameFile{name: checkString(L, 1)}
	}
	return h.pushRead(L, f, true, -1, 1)
}

func (f *gameFile) types() []string {
	if f.dropped != nil {
		return []string{"DroppedFile", "File"}
	}
	return []string{"File"}
}

func (*gameFile) methods(h *Host) functions {
	return functions{
		"open": h.fileOpen, "read": h.fileRead, "write": h.fileWrite, "seek": fileSeek,
		"lines":        func(L *lua.LState) int { return h.pushLines(L, checkFile(L)) },
		"close":        func(L *lua.LState) int { return pushBool(L, checkFile(L).close()) },
		"isOpen":       func(L *lua.LState) int { return pushBool(L, checkFile(L).mode != fileClosed) },
		"getMode":      func(L *lua.LState) int { return push(L, fileModes.name(checkFile(L).mode)) },
		"getFilename":  func(L *lua.LState) int { return pushString(L, checkFile(L).name) },
		"getExtension": func(L *lua.LState) int { return pushExtension(L, checkFile(L).name) },
		"isEOF": func(L *lua.LState) int {
			f := checkFile(L)
			return pushBool(L, f.mode <= fileReading && f.position >= len(f.content))
		},
		"getSize": func(L *lua.LState) int {
			f := checkFile(L)
			if info, found := h.infoOf(f); found {
				return pushNumbers(L, float64(info.Size()))
			}
			return pushFailure(L, fileError{f.name, "Does not exist."})
		},
		"tell": func(L *lua.LState) int {
			if f := checkFile(L); f.mode != fileClosed {
				return pushNumbers(L, f.position)
			}
			return pushRefusal(L, "Invalid position.")
		},
		"flush": func(L *lua.LState) int {
			if checkFile(L).mode < fileWriting {
				return pushRefusal(L, "File is not opened for writing.")
			}
			return pushBool(L, true)
		},
		"setBuffer": func(L *lua.LState) int {
			f, mode, size := checkFile(L), bufferModes.check(L, 2), optInt(L, 3, 0)
			if size >= 0 {
				f.buffer, f.bufferSize = mode, size
			}
			return pushBool(L, size >= 0)
		},
		"getBuffer": func(L *lua.LState) int {
			f := checkFile(L)
			return push(L, bufferModes.name(f.buffer), lua.LNumber(f.bufferSize))
		},
	}
}

func pushRefusal(L *lua.LState, reason string) int { return push(L, lua.LNil, lua.LString(reason)) }

func (f *gameFile) close() (wasOpen bool) {
	wasOpen = f.mode != fileClosed
	f.mode, f.content, f.position = fileClosed, "", 0
	return wasOpen
}

func (h *Host) openFile(f *gameFile, mode fileMode) error {
	switch mode {
	case fileReading:
		content, err := h.contentOf(f)
		if err != nil {
			return err
		}
		h.state.Allocate(len(content))
		f.content = string(content)
	case fileWriting, fileAppending:
		if f.dropped != nil {
			return fileError{f.name, "A dropped file can only be read; write a copy to the save folder."}
		}
		if err := h.writeFile(f.name, nil, mode == fileAppending); err != nil {
			return err
		}
		if info, found := h.stat(f.name); found && mode == fileAppending {
			f.position = int(info.Size())
		}
	}
	f.mode = mode
	return nil
}

func (h *Host) fileOpen(L *lua.LState) int {
	f, mode := checkFile(L), fileModes.check(L, 2)
	if f.mode != fileClosed {
		return pushBool(L, mode == fileClosed)
	}
	if err := h.openFile(f, mode); err != nil {
		return pushFailure(L, err)
	}
	return pushBool(L, true)
}

func (h *Host) fileRead(L *lua.LState) int {
	if L.Get(2).Type() == lua.LTString {
		return h.pushRead(L, checkFile(L), containers.check(L, 2), optInt(L, 3, -1), 2)
	}
	return h.pushRead(L, checkFile(L), false, optInt(L, 2, -1), 2)
}

// pushRead gives what it read and, as a second result, how much. A closed file is opened for the while.
func (h *Host) pushRead(L *lua.LState, f *gameFile, asData bool, size, results int) int {
	if f.mode == fileClosed {
		if err := h.openFile(f, fileReading); err != nil {
			return pushFailure(L, err)
		}
		defer f.close()
	}
	if f.mode != fileReading {
		return pushRefusal(L, "File is not opened for reading.")
	}
	content := f.content[min(f.position, len(f.content)):]
	if size >= 0 {
		content = content[:min(size, len(content))]
	}
	f.position += len(content)
	values := []lua.LValue{lua.LString(content), lua.LNumber(len(content))}
	if asData {
		values[0] = h.wrap(blob{kind: "FileData", content: content, name: f.name})
	}
	return push(L, values[:results]...)
}

// checkWritten reads what to write, and how much of it.
func (h *Host) checkWritten(L *lua.LState) []byte {
	content := h.checkBytes(L, 2)
	content = content[:min(max(optInt(L, 3, len(content)), 0), len(content))]
	h.state.Allocate(len(content))
	return []byte(content)
}

func (h *Host) fileWrite(L *lua.LState) int {
	f, content := checkFile(L), h.checkWritten(L)
	if f.mode < fileWriting {
		return pushRefusal(L, "File is not opened for writing.")
	}
	err := h.changeSaved(f.name, func(save saveFolder, name string) error {
		if f.mode == fileAppending {
			return save.AppendFile(name, content)
		}
		file, err := save.OpenFile(name, os.O_WRONLY)
		if err != nil {
			return err
		}
		if _, err = file.Seek(int64(f.position), io.SeekStart); err == nil {
			_, err = file.Write(content)
		}
		return errors.Join(err, file.Close())
	})
	if err != nil {
		return pushFailure(L, err)
	}
	f.position += len(content)
	return pushBool(L, true)
}

func fileSeek(L *lua.LState) int {
	f, position := checkFile(L), checkInt(L, 2)
	ok := f.mode != fileClosed && position >= 0
	if ok {
		f.position = position
	}
	return pushBool(L, ok)
}

// pushLines goes through the file from its start, unless it is already at its end, and then closes it.
func (h *Host) pushLines(L *lua.LState, f *gameFile) int {
	if f.mode != fileReading {
		f.close()
		must(L, h.openFile(f, fileReading))
	}
	rest := f.content
	if f.position >= len(rest) {
		rest = ""
	}
	return push(L, L.NewFunction(func(L *lua.LState) int {
		if rest == "" {
			f.close()
			return 0
		}
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		return pushString(L, strings.TrimSuffix(line, "\r"))
	}))
}
