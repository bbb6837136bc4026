package dialect

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"
	"syscall"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

const maxOpenFiles = 200

// Files is all that io, dofile, loadfile, os.remove and os.rename can reach. Names come as the mod wrote them.
type Files interface {
	// OpenFile takes the flags of os.OpenFile. The file is an io.Writer too, if they ask for that.
	OpenFile(name string, flag int) (io.ReadSeekCloser, error)
	Remove(name string) error
	Rename(from, to string) error
}

// SetFiles gives the state its files. It starts with none.
func (s *State) SetFiles(files Files) { s.io.files = files }

type noFiles struct{}

var errNoFiles = errors.New("there are no files here")

func (noFiles) OpenFile(string, int) (io.ReadSeekCloser, error) { return nil, errNoFiles }
func (noFiles) Remove(string) error                             { return errNoFiles }
func (noFiles) Rename(string, string) error                     { return errNoFiles }

// ioLibrary is the state of io.
type ioLibrary struct {
	files         Files
	class         *lua.LTable
	input, output *lua.LUserData
	open          map[*stream]weak.Pointer[lua.LUserData]
}

var openModes = map[string]int{
	"r": os.O_RDONLY, "w": os.O_WRONLY | os.O_CREATE | os.O_TRUNC, "a": os.O_WRONLY | os.O_CREATE | os.O_APPEND,
	"r+": os.O_RDWR, "w+": os.O_RDWR | os.O_CREATE | os.O_TRUNC, "a+": os.O_RDWR | os.O_CREATE | os.O_APPEND,
}

func (s *State) openIO() {
	lib := &s.io
	*lib = ioLibrary{files: noFiles{}, class: s.L.CreateTable(0, 10), open: map[*stream]weak.Pointer[lua.LUserData]{}}
	s.define(lib.class, functions{
		"close":      s.ioClose,
		"flush":      func(L *lua.LState) int { checkStream(L); return push(L, lua.LTrue) },
		"lines":      func(L *lua.LState) int { return push(L, s.lines(checkFile(L), valuesFrom(L, 2), false)) },
		"read":       func(L *lua.LState) int { return checkStream(L).read(L, 2) },
		"seek":       fileSeek,
		"setvbuf":    func(L *lua.LState) int { checkStream(L); return push(L, lua.LTrue) },
		"write":      func(L *lua.LState) int { return checkStream(L).write(L, 2) },
		"__tostring": fileToString,
	})
	lib.class.RawSetString("__index", lib.class)
	lib.input, lib.output = lib.wrap(&stream{source: strings.NewReader("")}), lib.wrap(&stream{sink: s.options.Stdout})

	library := s.library("io", functions{
		"close":   s.ioClose,
		"flush":   func(L *lua.LState) int { usable(L, lib.output); return push(L, lua.LTrue) },
		"input":   func(L *lua.LState) int { return s.redirect(L, &lib.input, "r") },
		"lines":   s.ioLines,
		"open":    s.ioOpen,
		"output":  func(L *lua.LState) int { return s.redirect(L, &lib.output, "w") },
		"popen":   refuse(noPrograms),
		"read":    func(L *lua.LState) int { return usable(L, lib.input).read(L, 1) },
		"tmpfile": refuse("a mod writes only to its save folder: use io.open(os.tmpname(), 'w+')"),
		"type":    ioType,
		"write":   func(L *lua.LState) int { return usable(L, lib.output).write(L, 1) },
	})
	library.RawSetString("stdin", lib.input)
	library.RawSetString("stdout", lib.output)
	library.RawSetString("stderr", lib.wrap(&stream{sink: s.options.Stderr}))
}

func (lib *ioLibrary) wrap(opened *stream) *lua.LUserData {
	return &lua.LUserData{Value: opened, Metatable: lib.class}
}

func (lib *ioLibrary) openFile(name, mode string) (*lua.LUserData, error) {
	flag, ok := openModes[strings.NewReplacer("b", "", "t", "").Replace(mode)]
	if !ok {
		return nil, syscall.EINVAL
	}
	if len(lib.open) >= maxOpenFiles {
		runtime.GC() // Lua code often leaves a file for the collector to close
		lib.closeWhere(func(handle *lua.LUserData) bool { return handle == nil })
		if len(lib.open) >= maxOpenFiles {
			return nil, fmt.Errorf("too many open files (a mod may have %d)", maxOpenFiles)
		}
	}
	file, err := lib.files.OpenFile(name, flag)
	if err != nil {
		return nil, err
	}
	opened := &stream{file: file}
	if flag&os.O_WRONLY == 0 {
		opened.source = file
	}
	if flag != os.O_RDONLY {
		opened.sink, _ = file.(io.Writer)
	}
	handle := lib.wrap(opened)
	lib.open[opened] = weak.Make(handle)
	return handle, nil
}

func (lib *ioLibrary) close(opened *stream) error {
	opened.closed = true
	delete(lib.open, opened)
	return opened.file.Close()
}

func (lib *ioLibrary) closeWhere(chosen func(handle *lua.LUserData) bool) {
	for opened, handle := range lib.open {
		if chosen(handle.Value()) {
			_ = lib.close(opened) // no write is buffered, and nobody is left to tell
		}
	}
}

func (s *State) ioOpen(L *lua.LState) int {
	name := checkString(L, 1)
	file, err := s.io.openFile(name, optString(L, 2, "r"))
	if err != nil {
		return pushOutcome(L, name, err)
	}
	return push(L, file)
}

// mustOpen opens the file that the first argument names.
func (s *State) mustOpen(L *lua.LState, mode string) *lua.LUserData {
	name := checkString(L, 1)
	file, err := s.io.openFile(name, mode)
	if err != nil {
		reason, _ := explainFileError(err)
		L.ArgError(1, name+": "+reason)
	}
	return file
}

func (s *State) ioClose(L *lua.LState) int {
	if L.GetTop() == 0 {
		L.Push(s.io.output)
	}
	opened := checkStream(L)
	if opened.file == nil {
		return push(L, lua.LNil, lua.LString("cannot close standard file"))
	}
	return pushOutcome(L, "", s.io.close(opened))
}

// redirect implements io.input and io.output.
func (s *State) redirect(L *lua.LState, standard **lua.LUserData, mode string) int {
	if lua.LVCanConvToString(L.Get(1)) {
		*standard = s.mustOpen(L, mode)
	} else if L.Get(1) != lua.LNil {
		*standard = checkFile(L)
	}
	return push(L, *standard)
}

func (s *State) ioLines(L *lua.LState) int {
	if L.Get(1) == lua.LNil {
		return push(L, s.lines(s.io.input, valuesFrom(L, 2), false))
	}
	return push(L, s.lines(s.mustOpen(L, "r"), valuesFrom(L, 2), true))
}

// lines returns an iterator that reads with these formats.
func (s *State) lines(file *lua.LUserData, formats []lua.LValue, closeAtEnd bool) *lua.LFunction {
	return s.L.NewFunction(func(L *lua.LState) int {
		L.SetTop(0)
		push(L, formats...)
		opened := usable(L, file)
		results := opened.read(L, 1)
		if L.Get(-results) != lua.LNil {
			return results
		}
		if results > 1 {
			raisef(L, "%s", L.Get(-2))
		}
		if closeAtEnd {
			_ = s.io.close(opened) // it was only read
		}
		return 0
	})
}

func ioType(L *lua.LState) int {
	switch opened := streamOf(L.CheckAny(1)); {
	case opened == nil:
		return push(L, lua.LNil)
	case opened.closed:
		return push(L, lua.LString("closed file"))
	}
	return push(L, lua.LString("file"))
}

// readSource stops just past the size that Load refuses.
func (s *State) readSource(name string) ([]byte, error) {
	file, err := s.io.files.OpenFile(name, os.O_RDONLY)
	if err != nil {
		return nil, err
	}
	source, err := io.ReadAll(io.LimitReader(file, maxSourceBytes+1))
	return source, errors.Join(err, file.Close())
}

// pushOutcome returns true, or else nil, a message and a number, as Lua's file functions do.
func pushOutcome(L *lua.LState, name string, err error) int {
	if err == nil {
		return push(L, lua.LTrue)
	}
	reason, number := explainFileError(err)
	if name != "" {
		reason = name + ": " + reason
	}
	return push(L, lua.LNil, lua.LString(reason), lua.LNumber(number))
}

// explainFileError words an error as C does, since programs match that, and gives its errno.
func explainFileError(err error) (reason string, number int) {
	const noEntry, denied = 2, 13
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	reason = err.Error()
	if errors.Is(err, fs.ErrNotExist) {
		return "No such file or directory" + strings.TrimPrefix(reason, fs.ErrNotExist.Error()), noEntry
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return strings.ToUpper(reason[:1]) + reason[1:], int(errno)
	}
	return reason, denied
}
